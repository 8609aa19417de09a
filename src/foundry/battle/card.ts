import type { ActionRecord, Card } from "../../engine/card.ts";
import type { BattleEvent } from "../../engine/events.ts";
import type { Change } from "../../engine/ledger.ts";
import { looseFields, looseList } from "../../engine/util/loose.ts";
import { fromStoredCard } from "../data/stored-names.ts";
import { sourceOf } from "../helpers/boundary.ts";
import type { Scope } from "./adapter.ts";
import { messagesAfter, messagesWhere } from "./message-order.ts";

/** What a step's chat message stores. data/stored-names.ts has the names that it stores them under. */
export interface CardFields<Recorded extends ActionRecord = ActionRecord> extends Pick<
  Card<Recorded>,
  "record" | "history"
> {
  game: string;
  /** Names as they were, for those who are later renamed or deleted. */
  participants: { id: string; name: string }[];
  /** What has happened on it, in order, each with the stamp of its step. */
  events: (BattleEvent & { stamp: number })[];
  /** Its latest step, with the host's count at the time. */
  last: { stamp: number; changes: Change[] };
  /** The users who may see its dice and results. With none, everyone may. */
  readers: string[];
  undone: "" | "undo" | "veto";
}

export interface StoredCard<Recorded extends ActionRecord = ActionRecord> extends CardFields<Recorded> {
  id: string;
  message: ChatMessage.Implementation;
}

export const STEP_CARD = "step";

export const isStepCard = ({ type }: { type: string }): boolean => type === STEP_CARD;

const stored = <Recorded extends ActionRecord>(message: ChatMessage.Implementation): CardFields<Recorded> =>
  fromStoredCard(looseFields(sourceOf(message, "system"))) as CardFields<Recorded>;

/** A copy, which the rules are free to alter. */
export function cardOf<Recorded extends ActionRecord = ActionRecord>(
  message: ChatMessage.Implementation | undefined,
): StoredCard<Recorded> | null {
  return message?.id && isStepCard(message)
    ? { ...structuredClone(stored<Recorded>(message)), id: message.id, message }
    : null;
}

/** A player can edit her own messages, so only a GM's are acted on with a GM's rights. */
export const isTrusted = (message: ChatMessage.Implementation): boolean => message.author?.isGM === true;

export function scopeOf({ record, participants }: CardFields): Scope {
  return { ids: [record.by, ...participants.map(({ id }) => id)], battle: record.battle };
}

/** Whether this message is a card that she began and that still stands. */
export function isActionOf(message: ChatMessage.Implementation, id: string): boolean {
  return isStepCard(message) && stored(message).record.by === id && !stored(message).undone;
}

/** The card as the engine takes it. */
export function forEngine<Recorded extends ActionRecord>({
  id,
  record,
  history,
  message,
}: StoredCard<Recorded>): Card<Recorded> {
  return { id, record, history, latest: !messagesAfter(message).some((each) => isActionOf(each, record.by)) };
}

export const mayRead = ({ readers }: CardFields): boolean => !readers.length || readers.includes(game.user.id);

/** Those of one battle that may be waiting for somebody. A card's author may have edited it into anything. */
export function openCardsIn(battle: string): StoredCard[] {
  const isOpen = ({ record, undone }: CardFields): boolean => {
    const { battle: hers, rows, interrupter } = looseFields(record);
    const states = looseList(rows).map((row) => looseFields(row).state);
    return hers === battle && !undone && (Boolean(interrupter) || states.includes("open") || states.includes("held"));
  };
  return messagesWhere((each) => isStepCard(each) && isOpen(stored(each))).flatMap((each) => cardOf(each) ?? []);
}

/** Those whose history an undo of this one may have to alter. */
export const cardsAfter = ({ message, last }: StoredCard): StoredCard[] =>
  messagesAfter(message)
    .flatMap((each) => (each.isOwner && isTrusted(each) && cardOf(each)) || [])
    .filter((each) => each.last.stamp >= last.stamp);
