import type { Data } from "../server/protocol.ts";
import { speakingActor } from "./canvas.ts";
import { Roll } from "./dice/roll.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Hooks } from "./hooks.ts";
import { session } from "./session.ts";
import { settings } from "./settings.ts";
import { escapeHTML } from "./utils.ts";

export async function runChatCommand(typed: string): Promise<void> {
  // v14's chat input is a rich-text editor, so the hook gets HTML.
  const content = `<p>${escapeHTML(typed)}</p>`;
  const speaker = ChatMessage.getSpeaker();
  if (!Hooks.call("chatMessage", null, content, { speaker, user: session.userId })) return;
  const options = { messageMode: settings.get("core", "messageMode") };
  const [, command, formula = ""] = /^\/(\S*)\s*(.*)/.exec(typed) ?? [];
  if (command === undefined) await ChatMessage.implementation.create({ content, speaker }, options);
  else if (command === "r" || command === "roll")
    await new Roll(formula, speakingActor()?.getRollData() as Data).toMessage({ speaker }, options);
  else throw new Error(`/${command} is not a valid chat command.`);
}
