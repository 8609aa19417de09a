/** What the system adds to the sidebar's tabs, and hides in them. */
import { gamesOff, gamesOn } from "../../games/registry.ts";
import { keepKeys, parseElement } from "../../helpers/dom.ts";
import { SYSTEM_ID } from "../../helpers/system.ts";
import { attempt, escapeHtml, t } from "../../helpers/text.ts";
import { openParty } from "../party/open.ts";

export function launcher(label: string, icon: string, open: () => unknown): HTMLElement {
  const button = parseElement(
    `<button type="button" class="mh-button mh-button--main"><i class="fa-solid ${icon}" inert></i>${escapeHtml(t(label))}</button>`,
  );
  button.addEventListener("click", (event) => void (event.detail <= 1 && attempt(open)));
  return button;
}

/** One game's buttons, under its name where the world has several. */
export function toolsOf(id: string, ...buttons: HTMLElement[]): HTMLElement {
  const name = escapeHtml(t(`MH.Game.${id}`));
  const caption = gamesOn().length > 1 ? `<span aria-hidden="true">${name}</span>` : "";
  const tools = parseElement(
    `<div class="${SYSTEM_ID} mh-${id} mh-tools" role="group" aria-label="${name}">${caption}</div>`,
  );
  tools.append(...buttons);
  return keepKeys(tools);
}

export function decorateDirectory(_directory: unknown, element: HTMLElement): void {
  const rows = gamesOn().map(({ id, launchers }) =>
    toolsOf(
      id,
      ...launchers
        .filter(({ gmOnly }) => !gmOnly || game.user.isGM)
        .map(({ label, icon, open }) => launcher(label, icon, open)),
      ...(game.user.isGM
        ? [
            launcher("MH.Party.Title", "fa-users", () => openParty(id)),
            launcher("MH.Season.Title", "fa-tv", async () => (await import("../season/window.ts")).openSeason(id)),
          ]
        : []),
      launcher("MH.Browser.Open", "fa-magnifying-glass", async () =>
        (await import("../browser/window.ts")).openBrowser(id),
      ),
    ),
  );
  for (const old of element.querySelectorAll(".mh-tools")) old.remove();
  element.querySelector(".header-actions")?.after(...rows.filter((row) => row.querySelector("button")));
}

/** If Foundry marks its rows in another way, the packs merely stay in view. */
export function hideIdlePacks(_directory: unknown, element: HTMLElement): void {
  for (const { id } of gamesOff()) {
    for (const row of element.querySelectorAll(`[data-pack^="${SYSTEM_ID}.${id}-"]`)) {
      const folder = row.closest(".folder");
      row.remove();
      if (!folder?.querySelector("[data-pack], .folder")) folder?.remove();
    }
  }
}
