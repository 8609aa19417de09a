/** The stored record of a card that the rules go on with, step by step. */
import type { Change } from "../../engine/ledger.ts";
import type { ActionRecord } from "../../engine/step.ts";
import { looseFields } from "../../engine/util/loose.ts";
import { fromStoredCard } from "../data/stored-names.ts";
import { documentAt, sourceOf } from "../helpers/boundary.ts";
import type { Caller, Scope } from "./adapter.ts";
import { messagesAfter, messagesWhere } from "./message-order.ts";

export interface CardFields<Told extends ActionRecord = ActionRecord> {
  game: string;
  record: Told;
  /** Names as they were, for those who are later deleted. */
  participants: { id: string; name: string }[];
  /** All that an undo would give back. */
  history: Change[];
  /** Its latest step, with the host's count at the time. */
  last: { stamp: number; changes: Change[] };
  /** The users who may see its dice and results. With none, everyone may. */
  readers: string[];
  undone: "" | "undo" | "veto";
}

export interface Card<Told extends ActionRecord = ActionRecord> extends CardFields<Told> {
  id: string;
  message: ChatMessage.Implementation;
}

export const STEP_CARD = "step";

export const isStepCard = ({ type }: { type: string }): boolean => type === STEP_CARD;

const stored = <Told extends ActionRecord>(message: ChatMessage.Implementation): CardFields<Told> =>
  fromStoredCard(looseFields(sourceOf(message, "system"))) as CardFields<Told>;

/** A copy, which the rules are free to alter. */
export function cardOf<Told extends ActionRecord = ActionRecord>(
  message: ChatMessage.Implementation | undefined,
): Card<Told> | null {
  return message?.id && isStepCard(message)
    ? { ...structuredClone(stored<Told>(message)), id: message.id, message }
    : null;
}

/** A player can edit her own messages, so only a GM's are acted on with a GM's rights. */
export const isTrusted = (message: ChatMessage.Implementation): boolean => message.author?.isGM === true;

export function scopeOf({ record, participants, history }: CardFields): Scope {
  return { ids: [record.by, ...participants.map(({ id }) => id)], battle: record.battle, history };
}

/** Whether this message is a card that she began and that still stands. */
export function isActionOf(message: ChatMessage.Implementation, id: string): boolean {
  return isStepCard(message) && stored(message).record.by === id && !stored(message).undone;
}

/** What a user's request may draw on, short of dice. */
export function callerOf(user: User.Implementation, card?: Card | null): Caller {
  return {
    gm: user.isGM,
    controls: (id) => user.isGM || (documentAt(id)?.testUserPermission(user, "OWNER") ?? false),
    writable: (id) => game.user.isGM || (!id.startsWith("Combat.") && (documentAt(id)?.isOwner ?? false)),
    latest: !card || !messagesAfter(card.message).some((each) => isActionOf(each, card.record.by)),
    roll() {
      throw new Error("Dice were asked for outside a step.");
    },
  };
}

/** A player takes back her own cards, the latest first. Anything else is the GM's to undo. */
export function mayUndo({ record, undone }: Card, caller: Caller): boolean {
  return !undone && (caller.gm || (record.undoable && caller.latest && caller.controls(record.by)));
}

export const mayRead = ({ readers }: CardFields): boolean => !readers.length || readers.includes(game.user.id);

/** Those of one battle that still stand. */
export function cardsIn<Told extends ActionRecord>(battle: string): Card<Told>[] {
  return messagesWhere(
    (message) => isStepCard(message) && stored(message).record.battle === battle && !stored(message).undone,
  ).flatMap((message) => cardOf<Told>(message) ?? []);
}
