/** Sets a battle of Heroine Crisis up for the forecast. */
import { Bout, type Simulation } from "../../../engine/simulation/battle-runner.ts";
import { NOT_BEGUN } from "../../../engine/turn-state.ts";
import { recordOf } from "../../../engine/util/records.ts";
import { lastingKey } from "../rules/battle/effects.ts";
import {
  apKey,
  type Fighter,
  type FighterValues,
  FRESH_COMBAT_STATE,
  isDown,
  isStanding,
  keysOf,
  partsOf,
  type Side,
  sideOf,
  STATUS_KEYS,
} from "../rules/battle/fighter.ts";
import { type Battle, type BattleState, entitiesOf, fighterOf, limitsOf } from "../rules/battle/state.ts";
import { rule } from "../rules/engine.ts";
import type { Field } from "./field.ts";
import { Memory } from "./memory.ts";
import { recoil } from "./reactions.ts";
import { openRound, takeTurn } from "./tactics.ts";
import { optionsOf } from "./worth.ts";

export interface Terms {
  compareDice: boolean;
  acts: boolean;
  /** Keeps the rows that they are in, instead of putting those who fight best at range behind the others. */
  placed: boolean;
}

const WORN = "worn";
const SIDES: readonly Side[] = ["party", "enemy"];

/** Her own copy, whose armour and Acts have the same keys as everyone's. */
function entrant(fighter: Fighter, index: number, all: readonly Fighter[]): Fighter {
  const values: Record<string, unknown> = Object.fromEntries(
    Object.entries(fighter.values).filter(([key]) => !/^a(p|ct)\./.test(key)),
  );
  const marker = all.findIndex(({ id }) => id === fighter.values.markedBy);
  values.markedBy = marker < 0 ? "" : String(marker);
  const parts = partsOf(fighter);
  for (const { part, ap } of parts) values[apKey(WORN, part)] = ap;
  const acts = fighter.acts.map((act, place) => ({ ...act, key: `act.${place}` as const }));
  for (const { id, key } of acts) values[key] = fighter.values[`act.${id}`] === true;
  const fullAp = Object.fromEntries(parts.map(({ part, max }) => [apKey(WORN, part), max]));
  const { kind, name, img, build, moves, emotions, seals, attacker, boss, mpRecovery } = fighter;
  // Written out whole, so that all fighters have one shape.
  return {
    kind,
    id: String(index),
    name,
    img,
    build,
    moves,
    acts,
    emotions,
    seals,
    armour: WORN,
    fullAp,
    attacker,
    boss,
    mpRecovery,
    presence: "here",
    copy: true,
    memory: undefined,
    values: { ...(values as FighterValues), ...FRESH_COMBAT_STATE },
  };
}

function formUp(side: Fighter[]): void {
  for (const fighter of side) {
    const [best] = optionsOf(fighter).full.toSorted((a, b) => b.damage - a.damage);
    fighter.values.row = best?.move.reach === "ranged" ? "back" : "front";
  }
}

/** A fighter's id in the log, and her place in the fates, is her place in `given`. */
export function simulationOf(given: readonly Fighter[], { compareDice, acts, placed }: Terms): Simulation {
  const bonuses = given.flatMap((fighter) => [
    ...keysOf(fighter, "lasting"),
    ...fighter.moves.flatMap((move) =>
      move.effects.filter(({ kind }) => kind === "bonus").map((effect) => lastingKey(move, effect)),
    ),
  ]);
  const passing = [...Object.values(STATUS_KEYS), ...new Set(bonuses)];
  const fighters = given.map(entrant);
  const sides = recordOf(SIDES, (side) => fighters.filter((each) => sideOf(each) === side));
  if (!placed) Object.values(sides).forEach(formUp);
  const helps = (side: Side, timing: "roll" | "defence" | "comeback"): Fighter[] =>
    sides[side].filter((each) => optionsOf(each)[timing].some(({ move }) => move.target !== "self"));
  const helpers = recordOf(SIDES, (side) => recordOf(["roll", "defence", "comeback"], (timing) => helps(side, timing)));
  // With one set of keys for all, the engine reads their values several times as fast.
  const keys = [...passing, ...fighters.flatMap(({ values }) => Object.keys(values))];
  const blank = Object.fromEntries(keys.map((key) => [key, null]));
  const starts = fighters.map((fighter) => {
    // By way of JSON, whose objects the engine lays out compactly however many keys they have.
    const values = (fighter.values = JSON.parse(JSON.stringify({ ...blank, ...fighter.values })) as FighterValues);
    return { fighter, values, memory: (fighter.memory = new Memory(fighter)) };
  });
  const battle: Battle = {
    kind: "battle",
    id: "battle",
    name: "",
    members: fighters.map(({ id }) => id),
    values: { clock: NOT_BEGUN, lanes: 1, split: false },
  };
  const state: BattleState = {
    fighters,
    traps: [],
    battle,
    check: null,
    options: { compareDice, confirm: false },
    sealed: true,
  };
  const entities = entitiesOf(state);
  const fallen = fighters.filter(isDown);
  const verdict = (): boolean | null => (sides.party.some(isStanding) ? !sides.enemy.some(isStanding) || null : false);

  return (random, log) => {
    for (const { fighter, values, memory } of starts) {
      fighter.values = { ...values };
      memory.reset();
    }
    battle.values.clock = NOT_BEGUN;
    const bout = new Bout({ rule, limitsOf }, state, entities, battle.values, random, log);
    const field: Field = { bout, sides, helpers, acts, fates: new Map() };
    const { won, rounds, turns } = bout.fight({
      verdict,
      begin: () => fallen.forEach((fighter) => recoil(field, fighter)),
      openRound: () => openRound(field),
      takeTurn: (id) => takeTurn(field, fighterOf(state, id)),
    });
    return { won, rounds, turns, fates: fighters.map(({ id }) => field.fates.get(id) ?? 0) };
  };
}
