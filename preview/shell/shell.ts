/** The page around the system: the banner, the table and the sidebar. */
import { currentUser } from "../foundry/documents/document.ts";
import type { User } from "../foundry/documents/user.ts";
import { h, icon } from "../foundry/elements.ts";
import { Hooks } from "../foundry/hooks.ts";
import { worldCollection } from "../foundry/session.ts";
import { chatPanel } from "./chat-log.ts";
import { compendiaPanel } from "./compendia.ts";
import { directoryPanel, entryRow } from "./directory.ts";
import { registerEffectSheet } from "./effect-sheet.ts";
import { hotbar } from "./hotbar.ts";
import { registerJournalSheets } from "./journal-sheets.ts";
import { bindKeys } from "./keybindings.ts";
import { registerMacroSheet } from "./macro-sheet.ts";
import { mapPanel } from "./map.ts";
import { applyTheme, settingsPanel } from "./settings-panel.ts";
import { watchTooltips } from "./tooltips.ts";
import { tracker, trackerPanel } from "./tracker.ts";

function banner(): HTMLElement {
  const seats = h("nav", { ariaLabel: "Seats" });
  const draw = (): void => {
    const links = worldCollection<User>("User").map((user) => {
      if (user === currentUser()) return h("strong", {}, `You: ${user.name}`);
      const title = `${user.active ? "Online" : "Offline"}. Opens this seat in a new tab.`;
      const address = new URL(location.href);
      address.searchParams.set("user", user.seat);
      return h(
        "a",
        { href: address.search, target: "_blank", title, className: user.active ? "online" : "" },
        user.name,
      );
    });
    seats.replaceChildren(...links);
  };
  draw();
  Hooks.on("userConnected", draw);
  return h(
    "header",
    { id: "banner" },
    h("p", {}, h("b", {}, "Preview"), " This is a stand-in, not Foundry VTT. The world is kept in this browser."),
    seats,
  );
}

function table(): HTMLElement {
  const { isGM } = currentUser();
  const documentName = isGM ? "JournalEntry" : "Actor";
  const list = h("ul", { className: "directory-list" });
  const draw = (): void => {
    const own = worldCollection(documentName).filter(({ isOwner }) => isOwner);
    list.replaceChildren(...own.map((entry) => entryRow(entry)));
  };
  draw();
  for (const action of ["create", "update", "delete"]) Hooks.on(`${action}${documentName}`, draw);
  const advice = isGM
    ? "Open a starter adventure and follow its links. Open a player's seat from the bar above to watch both sides."
    : "Open a character and click a stat to roll. Drag spells, powers and items onto her sheet from the Compendia tab.";
  return h(
    "main",
    { id: "table" },
    h("header", { id: "ui-top" }),
    h("h1", {}, "Magical Heroines"),
    h("p", {}, advice),
    list,
    mapPanel(),
    hotbar(),
  );
}

/** Chat stays in view below the other tabs, where Foundry would pop a notification up. */
function sidebar(chat: HTMLElement): HTMLElement {
  const panels: [string, string, HTMLElement | null][] = [
    ["Chat", "comments", null],
    ["Combat", "hand-fist", trackerPanel],
    ["Scenes", "map", directoryPanel("Scene")],
    ["Actors", "user", directoryPanel("Actor")],
    ["Items", "suitcase", directoryPanel("Item")],
    ["Journal", "book-open", directoryPanel("JournalEntry")],
    ["Macros", "code", directoryPanel("Macro")],
    ["Compendia", "book-atlas", compendiaPanel()],
    ["Settings", "gears", settingsPanel()],
  ];
  const show = (chosen: number): void => {
    panels.forEach(([, , panel], index) => {
      (buttons[index] as HTMLElement).ariaPressed = String(index === chosen);
      if (panel) panel.hidden = index !== chosen;
    });
  };
  const buttons = panels.map(([label, symbol], index) =>
    h("button", { type: "button", onclick: show.bind(null, index) }, icon(symbol), label),
  );
  show(3);
  tracker.render();
  return h(
    "aside",
    { id: "sidebar" },
    h("nav", { ariaLabel: "Sidebar" }, ...buttons),
    ...panels.map(([, , panel]) => panel),
    chat,
  );
}

export async function buildShell(): Promise<void> {
  document.title = `${currentUser().name} · ${document.title}`;
  applyTheme();
  registerEffectSheet();
  registerJournalSheets();
  registerMacroSheet();
  watchTooltips();
  document.body.prepend(banner(), table(), sidebar(await chatPanel()));
  bindKeys();
}
