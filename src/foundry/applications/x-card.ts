/** A way for anyone to stop the game without saying why. Nothing is saved, and nothing shown says who raised it. */
import { keepKeys, parseElement } from "../helpers/dom.ts";
import { Keybinding } from "../helpers/keybinding.ts";
import { SYSTEM_ID } from "../helpers/system.ts";
import { escapeHtml, t } from "../helpers/text.ts";
import { allPages } from "../helpers/windows.ts";

const CHANNEL = `system.${SYSTEM_ID}`;

const say = (key: string): string => escapeHtml(t(`MH.XCard.${key}`));

function showOn(page: Document): HTMLDialogElement {
  const card = parseElement(
    `<dialog class="${SYSTEM_ID} mh-x-card" role="alertdialog" tabindex="-1" aria-label="${say("Title")}" aria-describedby="mh-x-card-text"><i class="fa-solid fa-xmark" inert></i><h2>${say("Title")}</h2><p id="mh-x-card-text">${say("Text")}</p><button type="button" class="mh-button mh-button--main">${say("Close")}</button></dialog>`,
  ) as HTMLDialogElement;
  // Escape closes the card, and not the window under it too.
  card.addEventListener("keydown", (event) => event.stopPropagation());
  card.querySelector("button")?.addEventListener("click", () => card.close());
  page.body.append(keepKeys(card));
  // A modal one is above Foundry's own dialogs as well.
  card.showModal();
  // On the button, the next space of someone who was typing would dismiss it unread.
  card.focus();
  return card;
}

function show(): void {
  if (document.querySelector(".mh-x-card[open]")) return;
  const cards = allPages().map(showOn);
  for (const card of cards) card.addEventListener("close", () => cards.forEach((each) => each.remove()));
}

export function raiseXCard(): void {
  game.socket.emit(CHANNEL, { type: "xCard" });
  show();
}

export const xCardKey = new Keybinding("xCard", { key: "KeyX", modifiers: ["ALT"] });

export function offerXCard(): void {
  game.socket.on(CHANNEL, (packet: { type?: string } | null) => void (packet?.type === "xCard" && show()));
  xCardKey.onPress(raiseXCard);
  const button = parseElement(
    `<div class="${SYSTEM_ID} mh-x-button"><button type="button" aria-label="${say("Raise")}" data-tooltip-text="${say("Raise")}"><i class="fa-solid fa-xmark" inert></i>${say("Title")}</button></div>`,
  );
  button.addEventListener("click", raiseXCard);
  document.body.append(keepKeys(button));
}
