/** What an undo leaves to the later cards that did the same thing again, such as giving one status twice. */
import { type Change, rebaseChanges, same } from "../../engine/ledger.ts";
import { type Card, cardOf, isTrusted } from "./card.ts";
import { messagesAfter } from "./message-order.ts";
import { withHistory } from "./posting.ts";
import type { CardWrite } from "./step-log.ts";

export interface Rebase {
  /** What is left for the undo to reverse. */
  history: Change[];
  rebased: CardWrite[];
}

export function rebaseUndo(card: Card): Rebase {
  const rebased: CardWrite[] = [];
  let history = card.history;
  for (const message of messagesAfter(card.message).filter((each) => each.isOwner && isTrusted(each))) {
    const laterCard = cardOf(message);
    if (!laterCard || laterCard.last.stamp < card.last.stamp) continue;
    const { undone, later } = rebaseChanges(history, laterCard.history);
    history = undone;
    if (!same(later, laterCard.history)) rebased.push(withHistory(laterCard, later));
  }
  return { history, rebased };
}
