import { runChatCommand } from "../foundry/chat-commands.ts";
import { CONFIG } from "../foundry/config.ts";
import type { ChatMessage } from "../foundry/documents/chat-message.ts";
import { h, select } from "../foundry/elements.ts";
import { Hooks } from "../foundry/hooks.ts";
import { i18n } from "../foundry/i18n.ts";
import { notifications } from "../foundry/notifications.ts";
import { worldCollection } from "../foundry/session.ts";
import { settings } from "../foundry/settings.ts";
import { escapeHTML } from "../foundry/utils.ts";

/** A log opens with its latest messages only. Here the older ones cannot be scrolled to. */
const BATCH = 100;

function chatForm(): HTMLElement {
  const modes = Object.entries(CONFIG.ChatMessage.modes).map(([mode, { label }]): [string, string] => [
    mode,
    i18n.localize(label),
  ]);
  const mode = select(
    "Message mode",
    modes,
    String(settings.get("core", "messageMode")),
    (value) => void settings.set("core", "messageMode", value),
  );
  const input = h("input", {
    id: "chat-message",
    ariaLabel: "Chat message",
    placeholder: "Say something, or /pool 6",
    autocomplete: "off",
  });
  const form = h("form", { className: "toolbar" }, input, mode);
  form.onsubmit = (event): void => {
    event.preventDefault();
    const typed = input.value.trim();
    input.value = "";
    if (!typed) return;
    runChatCommand(typed).catch((error: unknown) => {
      input.value = typed;
      notifications.warn(escapeHTML((error as Error).message));
    });
  };
  return form;
}

export async function chatPanel(): Promise<HTMLElement> {
  // Foundry's chat log is light even when the interface is dark.
  const log = h("ol", { className: "chat-log themed theme-light" });
  const scroller = h("div", { className: "chat-scroll", tabIndex: 0 }, log);
  let queue = Promise.resolve();

  function draw(changed: unknown): Promise<void> {
    const message = changed as ChatMessage;
    const step = async (): Promise<void> => {
      const shown = worldCollection("ChatMessage").has(message.id) && message.visible;
      const elements = shown ? [await message.renderHTML()] : [];
      const previous = log.querySelector(`[data-message-id="${message.id}"]`);
      if (previous) previous.replaceWith(...elements);
      else if (elements.length) {
        // It scrolls from the bottom. Someone who has gone back a long way is reading, and is left there.
        const follows = -scroller.scrollTop < 2 * scroller.clientHeight;
        log.append(...elements);
        if (follows) scroller.scrollTop = 0;
      }
    };
    return (queue = queue.then(step).catch(reportError));
  }

  for (const action of ["create", "update", "delete"]) Hooks.on(`${action}ChatMessage`, draw);
  await Promise.all(worldCollection("ChatMessage").contents.slice(-BATCH).map(draw));
  return h("section", { id: "chat" }, scroller, chatForm());
}
