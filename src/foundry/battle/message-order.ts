/** Which message came first. A message's `timestamp` cannot say, because it is from its author's clock. */
import { memoize } from "../../engine/util/memo.ts";
import { cardPath } from "../data/stored-names.ts";
import { sourceOf } from "../helpers/boundary.ts";
import { flagPath } from "../helpers/system.ts";
import { hostLog } from "./step-log.ts";

type Message = ChatMessage.Implementation;

/** The host's count of steps as its author saw it, then its place among the messages posted at that count. */
type Position = readonly [step: number, place: number];

export const POSITION = flagPath("order");

/** Messages from before there was a count come first, in the order that they had then. */
const positionOf = memoize((message: Message): Position => {
  const stored = sourceOf(message, POSITION);
  return Array.isArray(stored) ? [Number(stored[0]) || 0, Number(stored[1]) || 0] : [-1, message.timestamp];
});

export function compareMessages(first: Message, second: Message): number {
  const [a, b] = [positionOf(first), positionOf(second)];
  return a[0] - b[0] || a[1] - b[1];
}

/** The log in order, and each battle's cards in it. A long campaign's is too big to be searched at every step. */
let index: { all: Message[]; byBattle: Map<unknown, Message[]> } | undefined;

const BATTLE = `${cardPath("record")}.battle`;

function insert(list: Message[], message: Message): void {
  list.splice(list.findLastIndex((each) => compareMessages(each, message) <= 0) + 1, 0, message);
}

function addTo({ all, byBattle }: NonNullable<typeof index>, message: Message): void {
  const battle = sourceOf(message, BATTLE);
  insert(all, message);
  if (battle) insert(byBattle.get(battle) ?? byBattle.set(battle, []).get(battle) ?? [], message);
}

function indexed(): NonNullable<typeof index> {
  if (index?.all.length === game.messages.size) return index;
  const messages: Message[] = game.messages.contents;
  index = { all: [], byBattle: new Map() };
  for (const message of messages.toSorted(compareMessages)) addTo(index, message);
  return index;
}

export function followMessages(): void {
  Hooks.on("createChatMessage", (message) => {
    if (index?.all.length === game.messages.size - 1) addTo(index, message);
  });
  Hooks.on("deleteChatMessage", () => (index = undefined));
}

/** Oldest first, like the three below. */
export const messagesWhere = (wanted: (message: Message) => boolean): Message[] => indexed().all.filter(wanted);

export const latestMessages = (count: number): Message[] => indexed().all.slice(-count);

export const messagesOfBattle = (battle: string): readonly Message[] => indexed().byBattle.get(battle) ?? [];

export function messagesAfter(message: Message): Message[] {
  const { all } = indexed();
  return all.slice(all.findLastIndex((each) => compareMessages(each, message) <= 0) + 1);
}

export function nextPosition(): Position {
  const { count } = hostLog.value;
  const latest = indexed().all.findLast((each) => positionOf(each)[0] <= count);
  return [count, latest && positionOf(latest)[0] === count ? positionOf(latest)[1] + 1 : 0];
}
