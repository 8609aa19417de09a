/** The scene so far, read from the chat log. So undoing the end of a scene also takes its clock back. */
import { checkOf } from "../../core/dice/contest.ts";
import { sourceOf } from "../../core/foundry/boundary.ts";
import { isStepCard, isTrusted } from "../../core/table/card.ts";
import { compareMessages, messagesWhere } from "../../core/table/message-order.ts";
import type { SceneLog } from "../rules/scene/world.ts";
import { CATGIRL } from "../rules/vocabulary.ts";

const A_MINUTE = 60_000;

const stands = (message: ChatMessage.Implementation, kind: string): boolean =>
  isStepCard(message) &&
  sourceOf(message, "system.story.kind") === kind &&
  sourceOf(message, "system.game") === CATGIRL &&
  !sourceOf(message, "system.undone");

/** From its first roll, so that the days between two sessions do not count, and by this user's clock alone. */
function minutesOf(rolls: ChatMessage.Implementation[]): number {
  const now = Date.now();
  return Math.round((now - Math.min(now, rolls.find(({ isAuthor }) => isAuthor)?.timestamp ?? now)) / A_MINUTE);
}

/** Only with `measured` are its rolls counted and timed, for the card that ends it. */
export function sceneLog(measured = false): SceneLog {
  const ending = messagesWhere((message) => stands(message, "endScene") && isTrusted(message)).at(-1);
  const isRoll = (message: ChatMessage.Implementation): boolean =>
    stands(message, "use") || checkOf(message)?.setup.game === CATGIRL;
  const rolls = measured ? messagesWhere((each) => isRoll(each) && (!ending || compareMessages(each, ending) > 0)) : [];
  return {
    id: ending?.id ?? "",
    before: ending ? String(sourceOf(ending, "system.story.scene")) : "",
    minutes: minutesOf(rolls),
    rolls: rolls.length,
  };
}
