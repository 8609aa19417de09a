import { debounce } from "../foundry/utils.ts";
import { DialogV2 } from "../foundry/applications/dialog.ts";
import { getDragEventData } from "../foundry/applications/text-editor.ts";
import { configOf } from "../foundry/config.ts";
import type { Item } from "../foundry/documents/actor.ts";
import { fromCompendium } from "../foundry/documents/compendium.ts";
import { currentUser, type Document } from "../foundry/documents/document.ts";
import { fromUuid } from "../foundry/documents/lookup.ts";
import { activeScene, Scene } from "../foundry/documents/scene.ts";
import type { User } from "../foundry/documents/user.ts";
import { h, icon, select } from "../foundry/elements.ts";
import { Hooks } from "../foundry/hooks.ts";
import { worldCollection } from "../foundry/session.ts";
import { strict } from "../foundry/strict.ts";
import { escapeHTML } from "../foundry/utils.ts";
import { type Data, OWNER, ownershipLevel } from "../server/protocol.ts";

const SYMBOLS: Record<string, string | undefined> = { Scene: "map", Macro: "code" };

/** What a new document starts with, for the kinds that have no types to choose from. */
const BLANKS: Record<string, Data | undefined> = {
  Scene: { name: "Scene", width: 2000, height: 1400 },
  JournalEntry: { name: "Journal" },
  Macro: { name: "Macro", type: "script" },
};

export function entryRow(entry: Document, ...controls: HTMLElement[]): HTMLElement {
  const { img } = entry._source;
  const image =
    typeof img === "string" && img
      ? h("img", { src: img, alt: "", draggable: false })
      : icon(SYMBOLS[entry.documentName] ?? "book-open");
  const name = h("a", { className: "entry-name", href: "#", draggable: false }, image, h("span", {}, entry.name));
  name.onclick = (event): void => {
    event.preventDefault();
    (entry instanceof Scene ? entry.view() : entry.sheet?.render({ force: true }))?.catch(reportError);
  };
  const row = h("li", { className: "directory-item", draggable: true }, name, ...controls);
  row.dataset.uuid = entry.uuid;
  row.ondragstart = ({ dataTransfer }): void => {
    dataTransfer?.setData("text/plain", JSON.stringify(entry.toDragData()));
  };
  return row;
}

function gmControls(entry: Document): HTMLElement[] {
  const players = worldCollection<User>("User").filter((user) => !user.isGM);
  const owner = players.find(({ id }) => ownershipLevel(entry._source, id) === OWNER);
  const owners = select(
    `Owner of ${entry.name}`,
    [["", "GM"], ...players.map(({ id, name }): [string, string] => [id, name])],
    owner?.id ?? "",
    (chosen) => {
      const others = ownershipLevel(entry._source, "default");
      void entry.update({
        ownership: Object.fromEntries(players.map(({ id }) => [id, id === chosen ? OWNER : others])),
      });
    },
  );
  const remove = async (): Promise<void> => {
    if (await DialogV2.confirm({ window: { title: "Delete" }, content: `<p>Delete ${escapeHTML(entry.name)}?</p>` }))
      await entry.delete();
  };
  return [
    entry instanceof Scene
      ? h(
          "button",
          { type: "button", disabled: entry === activeScene(), onclick: () => void entry.activate() },
          "Activate",
        )
      : owners,
    h("button", { type: "button", ariaLabel: `Delete ${entry.name}`, onclick: () => void remove() }, icon("trash")),
  ];
}

function creator(documentName: string): HTMLElement {
  const [kind, blank] = [configOf(documentName).documentClass, BLANKS[documentName]];
  const onclick = (): void =>
    void (blank ? kind.create(blank, { renderSheet: true }) : (kind as typeof Item).createDialog());
  return h(
    "div",
    { className: "toolbar" },
    h("button", { type: "button", onclick }, icon("plus"), `Create ${documentName.replace("Entry", "")}`),
  );
}

export function directoryPanel(documentName: string): HTMLElement {
  const { isGM } = currentUser();
  const list = h("ul", { className: "directory-list" });
  const panel = h(
    "section",
    { id: `${documentName.toLowerCase()}s`, className: "panel" },
    h("header", {}, isGM && creator(documentName), h("div", { className: "header-actions" })),
    list,
  );
  Hooks.callAll(`render${documentName}Directory`, strict(`${documentName}Directory`, {}), panel);
  const draw = (): void => {
    const entries = worldCollection(documentName).filter((entry) => entry.visible);
    list.replaceChildren(...entries.map((entry) => entryRow(entry, ...(isGM ? gmControls(entry) : []))));
  };
  draw();
  const soon = debounce(draw, 0);
  for (const action of ["create", "delete"]) Hooks.on(`${action}${documentName}`, soon);
  Hooks.on(`update${documentName}`, (_entry, changed) => {
    if (Object.keys(changed as object).some((key) => /name|img|ownership/.test(key))) soon();
  });
  if (!isGM) return panel;

  panel.ondragover = (event): void => {
    event.preventDefault();
  };
  panel.ondrop = async (event): Promise<void> => {
    const dropped = await fromUuid(String(getDragEventData(event).uuid));
    if (dropped?.pack && dropped.documentName === documentName)
      await configOf(documentName).documentClass.create(fromCompendium(dropped));
  };
  return panel;
}
