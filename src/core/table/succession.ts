/** What an undo leaves to the later cards that did the same thing again, such as giving one status twice. */
import { type Change, handOver, same } from "../steps/ledger.ts";
import { type Card, cardOf, isTrusted } from "./card.ts";
import { messagesAfter } from "./message-order.ts";
import { withLedger } from "./posting.ts";
import type { CardWrite } from "./step-log.ts";

export interface Succession {
  /** What is left for the undo to reverse. */
  record: Change[];
  heirs: CardWrite[];
}

export function successionOf(card: Card): Succession {
  const heirs: CardWrite[] = [];
  let record = card.ledger;
  for (const message of messagesAfter(card.message).filter((each) => each.isOwner && isTrusted(each))) {
    const heir = cardOf(message);
    if (!heir || heir.last.stamp < card.last.stamp) continue;
    const { undone, later } = handOver(record, heir.ledger);
    record = undone;
    if (!same(later, heir.ledger)) heirs.push(withLedger(heir, later));
  }
  return { record, heirs };
}
