/** What each kind of card remembers. Stored messages hold these shapes. */
import type { DatedRecord } from "../../../../engine/card.ts";
import type { RolledPlan } from "../../../../engine/odds/d6-plan.ts";
import type { BaseRow } from "../../../../engine/targets.ts";
import type { Line } from "../../../../engine/util/lines.ts";
import type { Attacker } from "../charaloss.ts";
import type { Part } from "../vocabulary.ts";
import type { Move } from "./fighter.ts";

export type HitPlace = Part | "hp";

export interface Amount {
  kind: "damage" | "reduce" | "heal" | "repair";
  /** It is for the user, not for her targets. */
  self: boolean;
  roll: RolledPlan;
}

export interface TargetRow extends BaseRow {
  /** The row of what the move does to its own user. */
  self: boolean;
  /** False until a GM agrees to what a player could not do to this target alone. */
  cleared: boolean;
  cover: string;
  guard: { by: string; name: string; roll: RolledPlan } | null;
  take: HitPlace | "";
  /** How it left her HP and armour. Once they have changed again, its result is no longer open to a late answer. */
  left: number;
  /** How often whoever takes it had fallen when it was aimed at her. */
  falls?: number;
  /** The dice for its random statuses, so that choosing again is no reroll. */
  drawn?: number[];
  /** `acts` is how many Acts she had used when it landed, which tells whether she has reacted since. */
  hit: { direct: boolean; damage: number; place: HitPlace; broke: boolean; felled: boolean; acts: number } | null;
}

export interface UseRecord extends DatedRecord {
  kind: "use";
  move: Move;
  /** Who answers for it in a charaloss roll and for a mark: its user, or whoever set the trap. */
  attacker: Attacker;
  culprit: string;
  /** Only a monster's own attack can be direct. */
  monster: boolean;
  amounts: Amount[];
  rows: TargetRow[];
  /** A finisher has them. */
  gifts?: Gift[];
}

/** The CP that the row's heroine has given to a finisher. */
export interface Gift extends BaseRow {
  cp: number;
}

/** A finisher that has yet to strike. */
export interface FinisherRecord extends DatedRecord {
  kind: "finisher";
  target: string;
  rows: Gift[];
}

export interface CallRecord extends DatedRecord {
  kind: "callBack";
  target: string;
  needed: number;
  roll: RolledPlan;
}

export interface RoundRecord extends DatedRecord {
  kind: "round";
  wear: { trap: string; roll: RolledPlan }[];
  /** Those whose recovery the GM has cut. */
  limited: string[];
}

export interface FleeRecord extends DatedRecord {
  kind: "flee";
  roll: RolledPlan;
  opponent: string;
  against: RolledPlan;
}

export interface CharalossRecord extends DatedRecord {
  kind: "charaloss";
  attacker: string;
  pool: Line[];
  roll: RolledPlan;
  sp: number;
}

export interface ProbeRecord extends DatedRecord {
  kind: "probe";
  target: string;
  item: { id: string; name: string; img: string };
  /** It is about a wind-up, and not a weak point. */
  stops: boolean;
  needed: number;
  /** There is none when the GM says that it has been found. */
  roll: RolledPlan | null;
  amounts: Amount[] | null;
}

export interface WindUpRecord extends DatedRecord {
  kind: "windUp";
  move: Move;
}

/** A card that tells no more than its title and its changes. `item` is what was used, if anything was. */
export interface SimpleAction extends DatedRecord {
  kind:
    | "act"
    | "boost"
    | "move"
    | "shake"
    | "wait"
    | "other"
    | "rest"
    | "partyRest"
    | "turnDark"
    | "finish"
    | "transform"
    | "revert";
  item: { id: string; name: string; img: string } | null;
  /** An Act that waits for the GM's yes, and has changed nothing so far. */
  held?: boolean;
}

export type CrisisRecord =
  | UseRecord
  | RoundRecord
  | FleeRecord
  | CharalossRecord
  | ProbeRecord
  | WindUpRecord
  | FinisherRecord
  | CallRecord
  | SimpleAction;

export const takerOf = (row: TargetRow): string => row.cover || row.target;

export function othersOn(record: CrisisRecord): string[] {
  const givers = (gifts: Gift[] = []): string[] => gifts.map(({ target }) => target);
  if (record.kind === "use")
    return [...record.rows.flatMap((row) => [row.cover, row.guard?.by ?? ""]), ...givers(record.gifts)];
  if (record.kind === "finisher") return [record.target, ...givers(record.rows)];
  if (record.kind === "round") return [...record.limited, ...record.wear.map(({ trap }) => trap)];
  if (record.kind === "probe" || record.kind === "callBack") return [record.target];
  return record.kind === "flee" ? [record.opponent] : [];
}
