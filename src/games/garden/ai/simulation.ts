/** Sets a battle of Heaven's Garden up for the forecast. */
import { Bout, type Simulation } from "../../../engine/simulation/battle-runner.ts";
import { NOT_BEGUN } from "../../../engine/turn-state.ts";
import { canAct, type Fighter, FRESH_COMBAT_STATE, sideOf, stateOf } from "../rules/battle/fighter.ts";
import { type Battle, type BattleState, entitiesOf, fighterOf, limitsOf } from "../rules/battle/state.ts";
import { rule } from "../rules/engine.ts";
import { takeTurn } from "./tactics.ts";

/** A fighter's id in the log, and her place in the fates, is her place in `given`. Knights start transformed. */
export function simulationOf(given: readonly Fighter[]): Simulation {
  const fighters = given.map((fighter, index): Fighter => ({
    ...fighter,
    id: String(index),
    presence: "here",
    battle: "battle",
  }));
  const starts = fighters.map((fighter) => ({
    fighter,
    values: { ...fighter.values, ...FRESH_COMBAT_STATE, transformed: true },
  }));
  const sides = {
    party: fighters.filter((each) => sideOf(each) === "party"),
    enemy: fighters.filter((each) => sideOf(each) === "enemy"),
  };
  const battle: Battle = {
    kind: "battle",
    id: "battle",
    name: "",
    members: fighters.map(({ id }) => id),
    values: { clock: NOT_BEGUN },
  };
  const state: BattleState = { fighters, battle, confirm: false, sealed: true };
  const entities = entitiesOf(state);

  return (random, log) => {
    for (const { fighter, values } of starts) fighter.values = { ...values };
    battle.values = { clock: NOT_BEGUN };
    const bout = new Bout({ rule, limitsOf }, state, entities, battle.values, random, log);
    const fates = fighters.map(() => 0);
    const verdict = (): boolean | null => {
      fighters.forEach((each, index) => {
        if (!canAct(each)) fates[index] = stateOf(each) === "detransformed" ? 2 : 1;
      });
      return sides.party.some(canAct) ? !sides.enemy.some(canAct) || null : false;
    };
    const { won, rounds, turns } = bout.fight({
      verdict,
      takeTurn: (id) => takeTurn({ bout, sides }, fighterOf(state, id)),
    });
    return { won, rounds, turns, fates };
  };
}
