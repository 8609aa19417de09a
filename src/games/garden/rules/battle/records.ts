/** What each kind of card remembers. Stored messages hold these shapes. */
import type { Choice } from "../../../../engine/choice.ts";
import type { DatedRecord, Ruling } from "../../../../engine/step.ts";
import { momentAt } from "../../../../engine/turns.ts";
import type { State } from "../health.ts";
import type { Raise } from "../vocabulary.ts";
import type { PoolRoll } from "./pools.ts";
import { type BattleContext, type BattleState, roundOf } from "./state.ts";

/** An action that has targets. A `strike` is a Drive attack. */
export interface Move {
  effect: "strike" | "beam" | "barrage" | "heal" | "healAll" | "raise" | "bind";
  /** Both are blank for a strike. */
  name: string;
  img: string;
  cost: number;
  raises: Raise;
}

export interface TargetRow {
  target: string;
  /** `open` waits for the defender and `held` for the GM. */
  state: "open" | "held" | "landed";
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
}

export interface RoundRecord extends DatedRecord {
  kind: "round";
  order: { id: string; initiative: number }[];
}

/** A card that tells no more than its title and its changes. */
export interface SimpleAction extends DatedRecord {
  kind: "transform" | "revert" | "move" | "teleport" | "charge" | "hold" | "other" | "rest" | "partyRest" | "harm";
  /** The power that was used, or the shape that she took. */
  name: string;
  img: string;
}

export type GardenRecord = UseRecord | RoundRecord | SimpleAction;

export type Rule = (context: BattleContext, choice: Choice, record: GardenRecord | null) => Ruling<GardenRecord>;

export const momentIn = ({ battle }: BattleState): string => momentAt(battle?.values.clock);

export function newRecord({ state }: BattleContext, by: string): Omit<DatedRecord, "kind"> {
  const when = { battle: state.battle?.id ?? "", round: roundOf(state), moment: momentIn(state) };
  return { by, ...when, undoable: true, discreet: false };
}

export function simpleAction(
  context: BattleContext,
  kind: SimpleAction["kind"],
  by: string,
  { name, img } = { name: "", img: "" },
): SimpleAction {
  return { ...newRecord(context, by), kind, name, img };
}

export const isAttack = ({ effect }: Move): boolean => ["strike", "beam", "barrage"].includes(effect);

export const isHostile = (move: Move): boolean => isAttack(move) || move.effect === "bind";

/** Whether a late answer can still change the card: in its own turn, and until its user goes on to something else. */
export const isFresh = (context: BattleContext, { moment }: DatedRecord): boolean =>
  moment === momentIn(context.state) && context.latest;

export function participantsOf(record: GardenRecord): string[] {
  if (record.kind === "round") return record.order.map(({ id }) => id);
  return record.kind === "use"
    ? [record.interrupter, ...record.rows.flatMap((row) => [row.target, row.shield?.by ?? ""])]
    : [];
}
