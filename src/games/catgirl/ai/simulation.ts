/** Sets a brawl up for the forecast. */
import { Ledger } from "../../../engine/ledger.ts";
import { sealedState, simulate, type Simulation } from "../../../engine/simulation/battle-runner.ts";
import { WORLD } from "../../../engine/state.ts";
import type { TurnState } from "../../../engine/turn-state.ts";
import type { Avenger } from "../rules/avenger.ts";
import { type BattleState, limitsOf } from "../rules/battle/state.ts";
import type { CheckRules } from "../rules/checks.ts";
import type { CatgirlChoice } from "../rules/choices.ts";
import { engine } from "../rules/engine.ts";
import { canAct, isDead, recover } from "../rules/health.ts";
import { SCORING } from "./scoring.ts";

export interface Terms {
  realistic: boolean;
  checks: CheckRules;
  /** A brawl that is under way goes on from its present turn. */
  clock?: TurnState;
}

export function simulationOf(given: readonly Avenger[], { realistic, checks, clock }: Terms): Simulation {
  // It holds the battle's id, which is another here.
  const actedIn = ({ values: { acted } }: Avenger): string =>
    clock && acted.endsWith(`:${clock.round}`) ? `battle:${clock.round}` : "";
  const fighters = given.map((each) => ({
    ...each,
    rollsOwn: false,
    values: { ...each.values, acted: actedIn(each) },
  }));
  const scene = { id: WORLD, name: "", formerly: "", minutes: 0, rolls: 0, values: { scene: "" } };
  return simulate<BattleState, CatgirlChoice>({
    engine,
    scoring: SCORING,
    start: { ...sealedState(fighters, {}, clock), scenery: [scene], realistic, checks },
    fateOf: (avenger) => (canAct(avenger) ? 0 : isDead(avenger) && avenger.kind !== "cannonFodder" ? 2 : 1),
    // Each battle of an episode is a scene of its own.
    carry(avenger, before) {
      Object.assign(avenger.values, before, { acted: "" });
      recover({ ledger: new Ledger({ fighters: [avenger], scenery: [], battle: null }, limitsOf), realistic }, avenger);
    },
  });
}
