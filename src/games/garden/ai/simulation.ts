import { sealedState, simulate, type Simulation } from "../../../engine/simulation/battle-runner.ts";
import { canAct, type Fighter, FRESH_COMBAT_STATE, stateOf } from "../rules/battle/fighter.ts";
import type { BattleState } from "../rules/battle/state.ts";
import type { GardenChoice } from "../rules/choices.ts";
import { engine } from "../rules/engine.ts";
import { SCORING } from "./scoring.ts";

/** Sets a battle of Heaven's Garden up for the forecast. Knights start transformed. */
export function simulationOf(given: readonly Fighter[]): Simulation {
  const fighters = given.map((fighter) => ({
    ...fighter,
    values: { ...fighter.values, ...FRESH_COMBAT_STATE, transformed: true },
  }));
  return simulate<BattleState, GardenChoice>({
    engine,
    scoring: SCORING,
    start: sealedState(fighters, {}),
    fateOf: (fighter) => (canAct(fighter) ? 0 : stateOf(fighter) === "detransformed" ? 2 : 1),
  });
}
