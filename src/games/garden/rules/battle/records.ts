/** What each kind of card remembers. Stored messages hold these shapes. */
import type { DatedRecord } from "../../../../engine/card.ts";
import type { BaseRow } from "../../../../engine/targets.ts";
import type { Line } from "../../../../engine/util/lines.ts";
import type { State } from "../health.ts";
import type { Raise } from "../vocabulary.ts";

/** An action that has targets. A `strike` is a Drive attack. */
export interface Move {
  effect: "strike" | "beam" | "barrage" | "heal" | "healAll" | "raise" | "bind";
  /** The power's. Older cards have none. */
  id?: string;
  /** Both are blank for a strike. */
  name: string;
  img: string;
  cost: number;
  raises: Raise;
}

export interface PoolRoll {
  lines: Line[];
  faces: number[];
}

export interface TargetRow extends BaseRow {
  shield: { by: string; name: string; reflects: boolean; roll: PoolRoll } | null;
  /** Her Drive against an attack, or her Heart against Bonds. */
  guard: PoolRoll | null;
  /** How it left her. Once her HP has changed again, it is no longer open to a late shield. */
  left: { hp: number; state: State } | null;
}

export interface UseRecord extends DatedRecord {
  kind: "use";
  move: Move;
  hostile: boolean;
  /** It was a held action. */
  held: boolean;
  roll: PoolRoll | null;
  /** Successes that need no dice: Heart Step's, or the Heart of a healer. */
  sure: number;
  rows: TargetRow[];
  /** Those who have had Raising Heart's dice against it. */
  boosted: string[];
  /** Who has stepped in with a held action. Until it goes on, it has cost and done nothing. */
  interrupter: string;
  /** Her range to each target when she was interrupted. */
  ranges?: number[];
  passed?: string[];
}

export interface RoundRecord extends DatedRecord {
  kind: "round";
  order: { id: string; initiative: number }[];
}

/** A card that tells no more than its title and its changes. */
export interface SimpleAction extends DatedRecord {
  kind:
    | "transform"
    | "revert"
    | "move"
    | "teleport"
    | "charge"
    | "hold"
    | "other"
    | "rest"
    | "partyRest"
    | "harm"
    | "summon";
  /** The power that was used, or the shape that she took. */
  name: string;
  img: string;
  /** An action that can be interrupted has the choice with which it would go on. */
  choice?: { item: string; targets: string[]; ranges: number[] };
  interrupter?: string;
  /** Holders who have let it pass. */
  passed?: string[];
}

export type GardenRecord = UseRecord | RoundRecord | SimpleAction;

export const isAttack = ({ effect }: Move): boolean => ["strike", "beam", "barrage"].includes(effect);

export const isHostile = (move: Move): boolean => isAttack(move) || move.effect === "bind";

export const interrupterOf = (record: GardenRecord): string =>
  record.kind === "round" ? "" : (record.interrupter ?? "");

export const isInterruptible = (record: GardenRecord | null): record is UseRecord | SimpleAction =>
  record?.kind === "use" || (record !== null && record.kind !== "round" && record.choice !== undefined);

export function othersOn(record: GardenRecord): string[] {
  if (record.kind === "round") return record.order.map(({ id }) => id);
  return [interrupterOf(record), ...(record.kind === "use" ? record.rows.map((row) => row.shield?.by ?? "") : [])];
}
