/** A heroine or a monster as the battle sees her. Only `values` ever changes, and only through the ledger. */
import type { Entity } from "../../../../engine/ledger.ts";
import type { BaseFighter, Side } from "../../../../engine/state.ts";
import { memoize } from "../../../../engine/util/memo.ts";
import { recordOf } from "../../../../engine/util/records.ts";
import type { ArmourPart } from "../armour.ts";
import type { Attacker, Emotion, Persona } from "../charaloss.ts";
import { type Bonus, type Build, type Numbers, numbersOf } from "../numbers.ts";
import * as words from "../vocabulary.ts";

/** A weapon, spell, ability or trap, reduced to what it does. */
export interface Move {
  id: string;
  /** The same for every copy of an entry. */
  slug: string;
  name: string;
  img: string;
  source: "weapon" | "spell" | "ability" | "trap";
  timing: words.Timing;
  cost: number;
  reach: words.Reach;
  target: words.Target;
  effects: words.Effect[];
  stowed?: boolean;
  special?: words.Special;
  stage?: words.Stage;
}

export interface Act {
  id: string;
  name: string;
  img: string;
  cp: number;
  sp: number;
  track: words.Track;
  needs: words.Prerequisite;
  /** Where its use is kept among her values, if not under its id. */
  key?: `act.${string}`;
}

export interface Lasting {
  name: string;
  to: words.BonusKey;
  value: number;
  lasts: words.Duration;
}

/** What holds for one battle only. An action is spent when its number has reached the round's. */
export type CombatState = {
  lane: number;
  full: number;
  half: number;
  waited: number;
  fled: boolean;
  opened: string[];
  /** The last round in which it was given its second turn. */
  again: number;
  /** Its phases, summons and weak points that have happened, her finisher, or its being purified by one. */
  spent: string[];
  windUp: WindUp;
};

/** A move that has been announced, with the monster's HP and standing allies at the time. `item` is blank for none. */
export type WindUp = { item: string; hp: number; allies: number; ready: boolean };

export const NO_WIND_UP: WindUp = { item: "", hp: 0, allies: 0, ready: false };

export const FRESH_COMBAT_STATE: CombatState = {
  ...{ lane: 0, full: 0, half: 0, waited: 0, fled: false, opened: [] },
  ...{ again: 0, spent: [], windUp: NO_WIND_UP },
};

export type FighterValues = CombatState & {
  hp: number;
  mp: number;
  cp: number;
  earned: number;
  row: words.Row;
  allegiance: words.Allegiance;
  fate: words.Fate;
  felledBy: Attacker | null;
  markedBy: string;
  /** How many charaloss rolls she has made. */
  defeats: number;
  /** Names the session that her CP and her Acts belong to. */
  session?: string;
  waiting?: boolean;
  transformed?: boolean;
  /** Whom a dark heroine serves. */
  master?: Persona | null;
  [track: `sp.${string}`]: number;
  [armourAndPart: `ap.${string}`]: number;
  [status: `status.${string}`]: boolean;
  [item: `act.${string}`]: boolean;
  [key: `lasting.${string}`]: Lasting | null;
};

export interface Fighter extends BaseFighter {
  kind: "heroine" | "monster";
  /** Without statuses and lasting bonuses, which are among the values. */
  build: Build;
  moves: Move[];
  acts: Act[];
  emotions: Emotion[];
  seals: words.Track[];
  /** The id of the armour that she wears. */
  armour: string;
  /** The full AP of every set that she owns, by the key of its value. */
  fullAp: Record<string, number>;
  attacker: Attacker;
  boss: boolean;
  /** The GM's limit on the MP that she recovers. */
  mpRecovery: number | null;
  /** Made for this battle, and cleared away after it. */
  copy: boolean;
  /** Her name in the shape that she is not in. */
  otherName?: string;
  /** She has a player, to whom she returns from the dark. */
  played?: boolean;
  /** Her player's standing orders. */
  orders?: words.Orders;
  values: FighterValues;
  /** Only the forecast keeps one. */
  cache?: Entity["cache"] & { acts: number; derived: DerivedStats };
}

/** All that follows from her build, her statuses and her lasting bonuses. */
export interface DerivedStats {
  build: Build;
  numbers: Numbers;
  /** The keys of those bonuses. */
  lasting: `lasting.${string}`[];
}

export const sideOf = ({ values }: Fighter): Side => (values.allegiance === "dark" ? "enemy" : "party");

export const PURIFIED = "purified";

export const isDown = ({ values }: Fighter): boolean => values.hp <= 0;

export const canAct = (fighter: Fighter): boolean =>
  !isDown(fighter) && !fighter.values.fled && !fighter.values.waiting && fighter.presence !== "out";

/** Holds a row and can be attacked. */
export const isStanding = (fighter: Fighter): boolean => canAct(fighter) && fighter.presence === "here";

export const STATUS_KEYS = recordOf(words.STATUSES, (status) => `status.${status}` as const);

export const statusesOf = (fighter: Fighter): readonly words.Status[] => buildOf(fighter).statuses;

export function keysOf<Group extends string>({ values }: Fighter, group: Group): `${Group}.${string}`[] {
  return Object.keys(values).filter((key): key is `${Group}.${string}` => key.startsWith(`${group}.`));
}

export const LASTING_LINE = "MH.Crisis.Line.lasting";

export function lastingBonus({ name, to, value }: Lasting): Bonus {
  return { key: LASTING_LINE, name, to, value };
}

export const lastingOf = (fighter: Fighter): Lasting[] =>
  keysOf(fighter, "lasting").flatMap((key) => fighter.values[key] ?? []);

export function deriveStats(fighter: Fighter): DerivedStats {
  const statuses = words.STATUSES.filter((status) => fighter.values[STATUS_KEYS[status]]);
  const bonuses = [...fighter.build.bonuses, ...lastingOf(fighter).map(lastingBonus)];
  const build = { ...fighter.build, statuses, bonuses };
  return { build, numbers: numbersOf(build), lasting: keysOf(fighter, "lasting").filter((key) => fighter.values[key]) };
}

export const derivedStatsOf = (fighter: Fighter): DerivedStats => fighter.cache?.derived ?? deriveStats(fighter);

export const buildOf = (fighter: Fighter): Build => derivedStatsOf(fighter).build;

export const numbersFor = (fighter: Fighter): Numbers => derivedStatsOf(fighter).numbers;

export const apKey = (armour: string, part: words.Part): `ap.${string}` => `ap.${armour}.${part}`;

/** The parts of the armour that she wears. */
export const slotsOf = memoize(
  ({ armour, fullAp }: Fighter) =>
    words.PARTS.map((part) => ({ part, key: apKey(armour, part), max: fullAp[apKey(armour, part)] ?? 0 })).filter(
      ({ max }) => max > 0,
    ),
  ({ fullAp }) => fullAp,
);

export const partsOf = (fighter: Fighter): ArmourPart[] =>
  slotsOf(fighter).map(({ part, key, max }) => ({ part, ap: fighter.values[key] ?? 0, max }));

export const apLeft = (fighter: Fighter): number =>
  slotsOf(fighter).reduce((left, { key }) => left + (fighter.values[key] ?? 0), 0);

export const SP_KEYS = recordOf(words.TRACKS, (track) => `sp.${track}` as const);

export const totalSp = ({ values }: Fighter): number =>
  words.TRACKS.reduce((total, track) => total + (values[SP_KEYS[track]] ?? 0), 0);

export function actCount(fighter: Fighter): number {
  return fighter.cache?.acts ?? keysOf(fighter, "act").filter((key) => fighter.values[key]).length;
}

const byTiming = memoize((moves: Move[]) =>
  recordOf(words.MOVE_TIMINGS, (timing) => moves.filter((move) => move.timing === timing && !move.stowed)),
);

export const movesAt = ({ moves }: Fighter, timing: words.Timing): Move[] => byTiming(moves)[timing];
