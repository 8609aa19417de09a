/** Sets a battle of Heaven's Garden up for the forecast. */
import {
  type Entrant,
  sealedState,
  simulate,
  type Simulation,
  withReserves,
} from "../../../engine/simulation/battle-runner.ts";
import { canAct, type Fighter, FRESH_COMBAT_STATE, stateOf } from "../rules/battle/fighter.ts";
import { pairIn } from "../rules/battle/ranges.ts";
import type { Battle, BattleState } from "../rules/battle/state.ts";
import type { GardenChoice } from "../rules/choices.ts";
import { engine } from "../rules/engine.ts";
import { SCORING } from "./scoring.ts";

/** A battle that is under way goes on from its present turn and ranges. Otherwise the knights start transformed. */
export type Terms = Battle["values"] | null;

export function simulationOf(entrants: readonly Entrant<Fighter>[], terms: Terms = null): Simulation {
  const given = withReserves(entrants);
  const fighters = given.map((fighter) => ({
    ...fighter,
    values: { ...fighter.values, ...(!terms && { ...FRESH_COMBAT_STATE, transformed: true }) },
  }));
  const { clock, ...ranges } = terms ?? {};
  const placeOf = (id: string): number => given.findIndex((each) => each.id === id);
  const placed = Object.entries(ranges).map(
    ([key, range]) => [`range ${pairIn(key).map(placeOf).join(" ")}`, range] as const,
  );
  return simulate<BattleState, GardenChoice>({
    engine,
    scoring: SCORING,
    start: sealedState(fighters, Object.fromEntries(placed), clock),
    fateOf: (fighter) => (canAct(fighter) || fighter.values.waiting ? 0 : stateOf(fighter) === "detransformed" ? 2 : 1),
    carry: ({ values }, { hp, transformed }) => void Object.assign(values, { hp, transformed }),
  });
}
