/** The stored record of a card that the rules go on with, step by step. */
import { documentAt, sourceOf } from "../foundry/boundary.ts";
import type { Change } from "../steps/ledger.ts";
import type { Story } from "../steps/step.ts";
import { messagesAfter, messagesWhere } from "./message-order.ts";
import type { Means, Scope } from "./rulebook.ts";

export interface CardRecord<Told extends Story = Story> {
  game: string;
  story: Told;
  /** Names as they were, for those who are later deleted. */
  cast: { id: string; name: string }[];
  /** All that an undo would give back. */
  ledger: Change[];
  /** Its latest step, with the host's count at the time. */
  last: { stamp: number; changes: Change[] };
  /** The users who may see its dice and results. With none, everyone may. */
  readers: string[];
  undone: "" | "undo" | "veto";
}

export interface Card<Told extends Story = Story> extends CardRecord<Told> {
  id: string;
  message: ChatMessage.Implementation;
}

export const STEP_CARD = "step";

export const isStepCard = ({ type }: { type: string }): boolean => type === STEP_CARD;

const stored = <Told extends Story>(message: ChatMessage.Implementation): CardRecord<Told> =>
  sourceOf(message, "system") as CardRecord<Told>;

/** A copy, which the rules are free to alter. */
export function cardOf<Told extends Story = Story>(message: ChatMessage.Implementation | undefined): Card<Told> | null {
  return message?.id && isStepCard(message)
    ? { ...structuredClone(stored<Told>(message)), id: message.id, message }
    : null;
}

/** A player can edit her own messages, so only a GM's are acted on with a GM's rights. */
export const isTrusted = (message: ChatMessage.Implementation): boolean => message.author?.isGM === true;

export function scopeOf({ story, cast, ledger }: CardRecord): Scope {
  return { ids: [story.by, ...cast.map(({ id }) => id)], battle: story.battle, record: ledger };
}

/** Whether this message is a card that she began and that still stands. */
export function isDeedOf(message: ChatMessage.Implementation, id: string): boolean {
  return isStepCard(message) && stored(message).story.by === id && !stored(message).undone;
}

/** What a user's request may draw on, short of dice. */
export function meansOf(user: User.Implementation, card?: Card | null): Means {
  return {
    gm: user.isGM,
    controls: (id) => user.isGM || (documentAt(id)?.testUserPermission(user, "OWNER") ?? false),
    writable: (id) => game.user.isGM || (!id.startsWith("Combat.") && (documentAt(id)?.isOwner ?? false)),
    latest: !card || !messagesAfter(card.message).some((each) => isDeedOf(each, card.story.by)),
    roll() {
      throw new Error("Dice were asked for outside a step.");
    },
  };
}

/** A player takes back her own cards, the latest first. Anything else is the GM's to undo. */
export function mayUndo({ story, undone }: Card, means: Means): boolean {
  return !undone && (means.gm || (story.undoable && means.latest && means.controls(story.by)));
}

export const mayRead = ({ readers }: CardRecord): boolean => !readers.length || readers.includes(game.user.id);

/** Those of one battle that still stand. */
export function cardsIn<Told extends Story>(battle: string): Card<Told>[] {
  return messagesWhere(
    (message) => isStepCard(message) && stored(message).story.battle === battle && !stored(message).undone,
  ).flatMap((message) => cardOf<Told>(message) ?? []);
}
