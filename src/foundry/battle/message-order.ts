/** Which message came first. A message's `timestamp` cannot say, because it is from its author's clock. */
import { memoize } from "../../engine/util/memo.ts";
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

const allMessages = (): Message[] => game.messages.contents;

/** Oldest first. */
export const messagesWhere = (wanted: (message: Message) => boolean): Message[] =>
  allMessages().filter(wanted).sort(compareMessages);

export const messagesAfter = (message: Message): Message[] =>
  messagesWhere((each) => compareMessages(each, message) > 0);

export function nextPosition(): Position {
  const { count } = hostLog.value;
  const latest = messagesWhere((each) => positionOf(each)[0] === count).at(-1);
  return [count, latest ? positionOf(latest)[1] + 1 : 0];
}
