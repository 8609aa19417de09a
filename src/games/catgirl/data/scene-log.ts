/** The scene so far. A setting says which it is, and the chat log how long it has run. */
import { WORLD } from "../../../engine/state.ts";
import { isStepCard, isTrusted } from "../../../foundry/battle/card.ts";
import { compareMessages, messagesWhere } from "../../../foundry/battle/message-order.ts";
import { cardPath } from "../../../foundry/data/stored-names.ts";
import { checkOf } from "../../../foundry/dice/contest.ts";
import { sourceOf } from "../../../foundry/helpers/boundary.ts";
import type { SceneLog } from "../rules/battle/records.ts";
import { CATGIRL } from "../rules/vocabulary.ts";
import { scene } from "./settings.ts";

const A_MINUTE = 60_000;

const stands = (message: ChatMessage.Implementation, kind: string): boolean =>
  isStepCard(message) &&
  sourceOf(message, `${cardPath("record")}.kind`) === kind &&
  sourceOf(message, "system.game") === CATGIRL &&
  !sourceOf(message, cardPath("undone"));

/**
 * From its first roll, so that the days between two sessions do not count. Two users' clocks cannot be compared, so it
 * is the longest span that any one user's clock has seen.
 */
function minutesOf(rolls: ChatMessage.Implementation[]): number {
  const spans = rolls.map(({ author, isAuthor, timestamp }) => {
    const latest = isAuthor ? Date.now() : rolls.findLast((each) => each.author === author)?.timestamp;
    return (latest ?? timestamp) - timestamp;
  });
  return Math.round(Math.max(0, ...spans) / A_MINUTE);
}

/** Only with `measured` are its rolls counted and timed, for the card that ends it. */
export function sceneLog(measured = false): SceneLog {
  const needsLog = measured || !scene.value;
  const ending = needsLog
    ? messagesWhere((message) => stands(message, "endScene") && isTrusted(message)).at(-1)
    : undefined;
  const isRoll = (message: ChatMessage.Implementation): boolean =>
    stands(message, "use") || checkOf(message)?.setup.game === CATGIRL;
  const rolls = measured ? messagesWhere((each) => isRoll(each) && (!ending || compareMessages(each, ending) > 0)) : [];
  return {
    id: WORLD,
    name: "",
    values: { scene: scene.value },
    formerly: (!scene.value && ending?.id) || "",
    minutes: minutesOf(rolls),
    rolls: rolls.length,
  };
}
