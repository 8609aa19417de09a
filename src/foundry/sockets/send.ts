import type { ChoiceRequest } from "../../engine/choice-request.ts";
import { Refusal, type Words } from "../../engine/util/refusal.ts";
import { currentMessageMode, type MessageMode } from "../helpers/boundary.ts";
import { confirm, t } from "../helpers/text.ts";
import { submit } from "./requests.ts";

/**
 * Has a choice carried out, and gives its card if it has one. It throws the reason for a refusal, except that a GM is
 * asked whether to overrule a warning.
 */
export async function sendRequest(
  gameId: string,
  choice: Partial<ChoiceRequest>,
  mode: MessageMode = currentMessageMode(),
  explain = (key: string, words: Words): string | Promise<string> => t(key, words),
): Promise<ChatMessage.Implementation | null> {
  let reply = await submit({ game: gameId, choice, mode });
  if ("key" in reply && reply.overridable) {
    const title = choice.kind === "undo" ? "MH.Table.Undo.undo" : "MH.Table.OverruleTitle";
    if (!(await confirm(title, t("MH.Table.Overrule", { reason: await explain(reply.key, reply.words) })))) return null;
    reply = await submit({ game: gameId, choice, mode, force: true });
  }
  if ("key" in reply) throw new Refusal(reply.key, reply.words);
  return game.messages.get(reply.card) ?? null;
}

export const sendChoice = <Choice>(
  { game: gameId, engine }: { game: string; engine: { toRequest(choice: Choice): Partial<ChoiceRequest> } },
  choice: NoInfer<Choice>,
  mode?: MessageMode,
): Promise<ChatMessage.Implementation | null> => sendRequest(gameId, engine.toRequest(choice), mode);

/** Has a command run, and gives its result. It throws the reason for a refusal. */
export async function sendCommand(
  gameId: string,
  name: string,
  data: unknown,
  { repeatable = false } = {},
): Promise<string> {
  // With an id of its own, it is not taken for the second half of a double click.
  const id = repeatable ? foundry.utils.randomID() : "";
  const reply = await submit({ id, game: gameId, choice: {}, command: { name, data }, mode: "public" });
  if ("key" in reply) throw new Refusal(reply.key, reply.words);
  return reply.card;
}
