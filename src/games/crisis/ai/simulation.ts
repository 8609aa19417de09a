/** Sets a battle of Heroine Crisis up for the forecast. */
import type { Entity } from "../../../engine/ledger.ts";
import {
  type Entrant,
  sealedState,
  simulate,
  type Simulation,
  type SimulationSetup,
  withReserves,
} from "../../../engine/simulation/battle-runner.ts";
import type { TurnState } from "../../../engine/turn-state.ts";
import { owesCharaloss } from "../rules/battle/aftermath.ts";
import { lastingKey } from "../rules/battle/effects.ts";
import {
  apKey,
  type Fighter,
  type FighterValues,
  FRESH_COMBAT_STATE,
  isDown,
  keysOf,
  numbersFor,
  partsOf,
  STATUS_KEYS,
} from "../rules/battle/fighter.ts";
import type { BattleState } from "../rules/battle/state.ts";
import type { CrisisChoice } from "../rules/choices.ts";
import { engine } from "../rules/engine.ts";
import { scoringWith } from "./scoring.ts";
import { StatsCache } from "./stats-cache.ts";
import { bestRow } from "./worth.ts";

export interface Terms {
  compareDice: boolean;
  asWritten?: boolean;
  acts: boolean;
  /** Keeps the rows that they are in, instead of putting those who fight best at range behind the others. */
  placed: boolean;
  /** A battle that is under way goes on from its present turn. */
  clock?: TurnState;
}

const WORN = "worn";

/** Her own copy, whose armour and Acts have the same keys as everyone's. */
function entrant(fighter: Fighter, all: readonly Fighter[], begun: boolean): Fighter {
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
  const { kind, name, img, build, moves, emotions, seals, attacker, boss, mpRecovery, id, temperament, reserve } =
    fighter;
  // Written out whole, so that all fighters have one shape.
  return {
    kind,
    id,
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
    temperament,
    reserve,
    played: fighter.played,
    presence: "here",
    copy: true,
    cache: undefined,
    values: { ...(values as FighterValues), ...(!begun && FRESH_COMBAT_STATE), lane: 0 },
  };
}

/** A heroine has not fallen for good until her charaloss roll. */
const fateOf = (fighter: Fighter): number =>
  !isDown(fighter) || owesCharaloss(fighter) ? 0 : fighter.values.fate === "fell" ? 2 : 1;

const CARRIED = /^(hp|cp|earned|fate|defeats|(sp|ap|act)\..*)$/;

/** AP and HP do not come back. One who has resisted charaloss has 1 HP after the battle. */
function carry(fighter: Fighter, before: Entity["values"]): void {
  const values: Entity["values"] = fighter.values;
  for (const key in before) {
    if (!CARRIED.test(key) || values[key] === before[key]) continue;
    fighter.cache?.replaced(fighter, key, before[key]);
    values[key] = before[key];
  }
  fighter.values.hp = Math.min(fighter.values.hp, numbersFor(fighter).maxHp.total);
  if (isDown(fighter) && fighter.values.fate === "resisted") Object.assign(values, { hp: 1, fate: "none" });
}

/** `own` is for a tool that plays it in another way, or watches it. */
export function simulationOf(
  entrants: readonly Entrant<Fighter>[],
  { compareDice, asWritten, acts, placed, clock }: Terms,
  own: Partial<SimulationSetup<BattleState, CrisisChoice>> = {},
): Simulation {
  const given = withReserves(entrants);
  const bonuses = given.flatMap((fighter) => [
    ...keysOf(fighter, "lasting"),
    ...fighter.moves.flatMap((move) =>
      move.effects.filter(({ kind }) => kind === "bonus").map((effect) => lastingKey(move, effect)),
    ),
  ]);
  const passing = [...Object.values(STATUS_KEYS), ...new Set(bonuses)];
  const start = sealedState(
    given.map((each) => entrant(each, given, clock !== undefined)),
    { lanes: 1, split: false },
    clock,
  );
  const { fighters } = start;
  if (!placed) for (const fighter of fighters) fighter.values.row = bestRow(fighter);
  // With one set of keys for all, JavaScript reads their values several times as fast.
  const keys = [...passing, ...fighters.flatMap(({ values }) => Object.keys(values))];
  const blank = Object.fromEntries(keys.map((key) => [key, null]));
  for (const fighter of fighters) {
    // By way of JSON, whose objects are laid out compactly however many keys they have.
    fighter.values = JSON.parse(JSON.stringify({ ...blank, ...fighter.values })) as FighterValues;
    fighter.cache = StatsCache.of(fighter);
  }
  return simulate<BattleState, CrisisChoice>({
    engine,
    scoring: scoringWith({ acts }),
    start: { ...start, check: null, compareDice, asWritten },
    fateOf,
    carry,
    ...own,
  });
}
