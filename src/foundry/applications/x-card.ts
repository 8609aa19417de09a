/** A way for anyone to stop the game without saying why. Nothing is saved, and nothing shown says who raised it. */
import { keepKeys, parseElement } from "../helpers/dom.ts";
import { SYSTEM_ID } from "../helpers/system.ts";
import { escapeHtml, t } from "../helpers/text.ts";
import { allPages } from "../helpers/windows.ts";

const CHANNEL = `system.${SYSTEM_ID}`;

const say = (key: string): string => escapeHtml(t(`MH.XCard.${key}`));

function show(): void {
  if (document.querySelector(".mh-x-card")) return;
  const cards = allPages().map((page) =>
    page.body.appendChild(
      parseElement(
        `<div class="${SYSTEM_ID} mh-x-card" role="alertdialog" aria-label="${say("Title")}"><i class="fa-solid fa-xmark" inert></i><h2>${say("Title")}</h2><p>${say("Text")}</p><button type="button" class="mh-button mh-button--main">${say("Close")}</button></div>`,
      ),
    ),
  );
  const close = (): void => cards.forEach((card) => card.remove());
  for (const card of cards) keepKeys(card).querySelector("button")?.addEventListener("click", close);
}

export function raiseXCard(): void {
  game.socket.emit(CHANNEL, { type: "xCard" });
  show();
}

export function offerXCard(): void {
  game.socket.on(CHANNEL, (packet: { type?: string } | null) => void (packet?.type === "xCard" && show()));
  const button = parseElement(
    `<div class="${SYSTEM_ID} mh-x-button"><button type="button" aria-label="${say("Raise")}" data-tooltip-text="${say("Raise")}"><i class="fa-solid fa-xmark" inert></i></button></div>`,
  );
  button.addEventListener("click", raiseXCard);
  document.querySelector("#ui-top")?.append(keepKeys(button));
}
