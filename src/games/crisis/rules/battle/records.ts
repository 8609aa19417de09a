/** What each kind of card remembers. Stored messages hold these shapes. */
import type { Choice } from "../../../../engine/choice.ts";
import type { RolledPlan } from "../../../../engine/odds/d6-plan.ts";
import type { DatedRecord, Ruling } from "../../../../engine/step.ts";
import type { Line } from "../../../../engine/util/lines.ts";
import type { Attacker } from "../charaloss.ts";
import type { Part } from "../vocabulary.ts";
import type { Move } from "./fighter.ts";
import { type BattleContext, roundOf } from "./state.ts";

export type Place = Part | "hp";

export interface Amount {
  kind: "damage" | "reduce" | "heal" | "repair";
  /** It is for the user, not for her targets. */
  self: boolean;
  roll: RolledPlan;
}

export interface TargetRow {
  target: string;
  /** The row of what the move does to its own user. */
  self: boolean;
  /** `held` waits for the GM and `open` for the defender. */
  state: "held" | "open" | "landed";
  /** False until a GM agrees to what a player could not do to this target alone. */
  cleared: boolean;
  cover: string;
  guard: { by: string; name: string; roll: RolledPlan } | null;
  take: Place | "";
  /** How it left her HP and armour. Once they have changed again, its result is no longer open to a late answer. */
  left: number;
  /** `acts` is how many Acts she had used when it landed, which tells whether she has reacted since. */
  hit: { direct: boolean; damage: number; place: Place; broke: boolean; felled: boolean; acts: number } | null;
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

/** A card that tells no more than its title and its changes. `item` is what was used, if anything was. */
export interface SimpleAction extends DatedRecord {
  kind: "act" | "boost" | "move" | "shake" | "wait" | "other" | "rest" | "partyRest" | "turnDark" | "finish";
  item: { id: string; name: string; img: string } | null;
}

export type CrisisRecord = UseRecord | RoundRecord | FleeRecord | CharalossRecord | SimpleAction;

export type Rule = (context: BattleContext, choice: Choice, record: CrisisRecord | null) => Ruling<CrisisRecord>;

/** Not by spreading, which took a third of the forecast's time. */
export function newRecord<const Own extends Partial<CrisisRecord>>(
  { state }: BattleContext,
  by: string,
  own: Own,
): Omit<DatedRecord, "kind"> & Own {
  return Object.assign(
    { by, battle: state.battle?.id ?? "", round: roundOf(state), moment: "", undoable: true, discreet: false },
    own,
  );
}

export function simpleAction(
  context: BattleContext,
  kind: SimpleAction["kind"],
  by: string,
  used?: SimpleAction["item"],
): SimpleAction {
  return newRecord(context, by, { kind, item: used ? { id: used.id, name: used.name, img: used.img } : null });
}

/** Whether a late answer can still change the card: in its own round, or outside a battle until its user goes on. */
export function isFresh(context: BattleContext, { round }: DatedRecord): boolean {
  return round > 0 ? round === roundOf(context.state) : context.latest;
}

export const takerOf = (row: TargetRow): string => row.cover || row.target;

/** Everyone whom the card names. */
export function participantsOf(record: CrisisRecord): string[] {
  if (record.kind === "use") return record.rows.flatMap((row) => [row.target, row.cover, row.guard?.by ?? ""]);
  if (record.kind === "round") return [...record.limited, ...record.wear.map(({ trap }) => trap)];
  return record.kind === "flee" ? [record.opponent] : [];
}
