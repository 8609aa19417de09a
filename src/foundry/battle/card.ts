import { type ActionRecord, type Card, isRoundOf } from "../../engine/card.ts";
import type { BattleEvent } from "../../engine/events.ts";
import type { Change } from "../../engine/ledger.ts";
import { looseFields, looseList } from "../../engine/util/loose.ts";
import { cardPath, fromStoredCard } from "../data/stored-names.ts";
import { documentAt, sourceOf } from "../helpers/boundary.ts";
import type { Scope } from "./adapter.ts";
import { messagesAfter, messagesOfBattle, messagesWhere } from "./message-order.ts";

/** What a step's chat message stores. data/stored-names.ts has the names that it stores them under. */
export interface CardFields<Recorded extends ActionRecord = ActionRecord> extends Pick<
  Card<Recorded>,
  "record" | "history" | "dice"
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
  /** The autopilot began it for a foe. */
  automatic?: boolean;
  /** Her own words as they were then. An older card has none. */
  words?: { title?: string; call?: string };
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
  return isStepCard(message) && sourceOf(message, `${cardPath("record")}.by`) === id && !stored(message).undone;
}

/** The card as the engine takes it. */
export function forEngine<Recorded extends ActionRecord>(
  { id, record, history, dice, last }: StoredCard<Recorded>,
  latest = false,
): Card<Recorded> {
  // A card from before changes were numbered, or dice remembered, has neither.
  const numbered = history.map((change) => ({ step: last.stamp, ...change }));
  const step = Math.max(last.stamp, ...numbered.map((change) => change.step));
  return { id, record, history: numbered, latest, step, dice: dice?.used ? dice : undefined };
}

export const isLatest = ({ message, record }: StoredCard): boolean =>
  !messagesAfter(message).some((each) => isActionOf(each, record.by));

/** A GM takes a player's word only for what that player owns. */
export function vouched(card: StoredCard): StoredCard {
  const { author } = card.message;
  const owned = ({ who }: Change): boolean => Boolean(author && documentAt(who)?.testUserPermission(author, "OWNER"));
  return isTrusted(card.message) ? card : { ...card, history: card.history.filter(owned) };
}

export const mayRead = ({ readers }: CardFields): boolean => !readers.length || readers.includes(game.user.id);

/** Those of one battle that may be waiting for somebody, and all of the turn that `moment` names. A card's author may have edited it into anything. */
export function openCardsIn(battle: string, moment?: string): StoredCard[] {
  const isOpen = ({ record, undone }: CardFields): boolean => {
    const { battle: hers, rows, interrupter, moment: made } = looseFields(record);
    const targets = looseList(rows).map(looseFields);
    const unaimed = Array.isArray(rows) && targets.every(({ self }) => self);
    const waits = targets.some(({ state }) => state === "open" || state === "held");
    return (
      hers === battle &&
      !undone &&
      (Boolean(interrupter) || unaimed || waits || (moment !== undefined && made === moment))
    );
  };
  return messagesOfBattle(battle)
    .filter((each) => isStepCard(each) && isOpen(stored(each)))
    .flatMap((each) => cardOf(each) ?? []);
}

export function roundCardIn(battle: string): StoredCard[] {
  const isRound = (each: ChatMessage.Implementation): boolean =>
    isStepCard(each) && isTrusted(each) && !stored(each).undone && isRoundOf(stored(each).record, battle);
  return messagesOfBattle(battle)
    .filter(isRound)
    .slice(-1)
    .flatMap((each) => cardOf(each) ?? []);
}

/** All that undoing this card can reach, oldest first: itself, its battle's, and those that have had a step since it began. */
export function cardsSince(card: StoredCard): StoredCard[] {
  const first = Math.min(card.last.stamp, ...card.history.map(({ step = Infinity }) => step));
  const isSince = (each: ChatMessage.Implementation): boolean => {
    const { game: id, undone, last, history, record } = stored(each);
    const steps = [last.stamp, ...history.map(({ step = 0 }) => step)];
    const isAlongside = record.battle !== "" && record.battle === card.record.battle;
    return id === card.game && !undone && (isAlongside || Math.max(...steps) >= Math.floor(first));
  };
  return messagesWhere((each) => isStepCard(each) && isSince(each)).flatMap((each) => {
    const other = each === card.message ? card : cardOf(each);
    const trusted = other && vouched(other);
    // Of a card that a player wrote, only the changes can be checked.
    return trusted && (other === card || isTrusted(each) || trusted.history.length) ? trusted : [];
  });
}
