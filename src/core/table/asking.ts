import { currentMessageMode, type MessageMode } from "../foundry/boundary.ts";
import { confirm, t } from "../foundry/text.ts";
import type { Choice } from "../steps/choice.ts";
import { Refusal } from "../values/refusal.ts";
import { submit } from "./requests.ts";

/**
 * Has a choice carried out, and gives its card if it has one. It throws the reason for a refusal, except that a GM is
 * asked whether to overrule an objection.
 */
export async function ask(
  gameId: string,
  choice: Partial<Choice>,
  mode: MessageMode = currentMessageMode(),
): Promise<ChatMessage.Implementation | null> {
  let reply = await submit({ game: gameId, choice, mode });
  if ("key" in reply && reply.overridable) {
    if (!(await confirm("MH.Table.OverruleTitle", t("MH.Table.Overrule", { reason: t(reply.key, reply.words) }))))
      return null;
    reply = await submit({ game: gameId, choice, mode, force: true });
  }
  if ("key" in reply) throw new Refusal(reply.key, reply.words);
  return game.messages.get(reply.card) ?? null;
}

/** Has an errand run, and gives its result. It throws the reason for a refusal. */
export async function sendErrand(
  gameId: string,
  name: string,
  data: unknown,
  { repeatable = false } = {},
): Promise<string> {
  // With an id of its own, it is not taken for the second half of a double click.
  const id = repeatable ? foundry.utils.randomID() : "";
  const reply = await submit({ id, game: gameId, choice: {}, errand: { name, data }, mode: "public" });
  if ("key" in reply) throw new Refusal(reply.key, reply.words);
  return reply.card;
}
