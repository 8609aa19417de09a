/**
 * A target's way through a card. Her row is `open` while she must answer, `held` while the GM must, and `landed` once
 * its changes are made. A late answer reopens it. A row of a move that failed is `void`.
 */
import type { ActionRecord, Card } from "./card.ts";
import type { Decision, SharedChoice } from "./choice.ts";
import type { Entity } from "./ledger.ts";
import type { RuleContext } from "./rule.ts";
import { inBattle } from "./state.ts";
import { cannot } from "./util/refusal.ts";

export interface BaseRow {
  target: string;
  state: "open" | "held" | "landed" | "void";
}

/** The record of any action that has targets. */
interface UseRecord extends ActionRecord {
  kind: "use";
  rows: BaseRow[];
}

const isUse = (record: ActionRecord): record is UseRecord => record.kind === "use";

export const rowsOf = (record: ActionRecord): BaseRow[] => (isUse(record) ? record.rows : []);

export const isWaiting = ({ state }: BaseRow): boolean => state === "open" || state === "held";

export function useRecord<Recorded extends ActionRecord>(record: Recorded | null): Extract<Recorded, UseRecord> {
  if (!record || !isUse(record)) throw cannot("card");
  return record as Extract<Recorded, UseRecord>;
}

/** Whether her changes wait for the GM, as they do when a player acts on someone whom she cannot see. */
export const mustHold = ({ state, writable, unseen }: RuleContext, target: Entity): boolean =>
  state.confirm || !writable(target.id) || (!inBattle(state, target) && unseen?.(target.id) === true);

/** The changes that `affect` makes carry the row's tag, so that they can be taken back apart from the card's others. */
export function landRow({ ledger }: RuleContext, row: BaseRow, tag: string, affect: () => void): void {
  ledger.tagged(tag, affect);
  row.state = "landed";
}

export function reopenRow({ ledger, events }: RuleContext, row: BaseRow, tag: string, target = row.target): void {
  if (row.state === "landed") events.push({ kind: "reopened", target });
  ledger.reverse(tag);
  row.state = "open";
}

/** Who must answer a row that waits, unless the one whom it would land on has gone. */
export function rowDecisions(card: Card, row: number, taker: Entity | undefined): Decision[] {
  const state = taker && rowsOf(card.record)[row]?.state;
  if (state === "open" && taker) return [{ kind: "defend", by: taker.id, card: card.id, row }];
  return state === "held" ? [{ kind: "confirm", by: "", card: card.id, row }] : [];
}

/** The ways to give a card one more target. */
export function aimChoices({ id, record }: Card, by: string, candidates: readonly Entity[]): SharedChoice[] {
  return candidates.map((each) => ({ kind: "aim", card: id, by, row: rowsOf(record).length, targets: [each.id] }));
}
