import manifest from "../../system.json" with { type: "json" };
import { ApplicationV2 } from "../foundry/applications/application.ts";
import type { CompendiumPack } from "../foundry/documents/compendium.ts";
import { Scene } from "../foundry/documents/scene.ts";
import { h, icon } from "../foundry/elements.ts";
import { Hooks } from "../foundry/hooks.ts";
import { i18n } from "../foundry/i18n.ts";
import { session } from "../foundry/session.ts";
import { strict } from "../foundry/strict.ts";
import type { Source } from "../server/protocol.ts";
import { entryRow } from "./directory.ts";
import { rollTable } from "./roll-table.ts";

function sceneRow({ _id, ...source }: Source): HTMLElement {
  const onclick = async (): Promise<void> => ((await Scene.create(source)) as Scene).activate();
  return h(
    "li",
    {},
    h(
      "button",
      { type: "button", onclick: () => void onclick() },
      icon("map"),
      `Import and view: ${String(source.name)}`,
    ),
  );
}

class PackWindow extends ApplicationV2 {
  override async _renderHTML(): Promise<HTMLElement> {
    const pack = this.options.pack as CompendiumPack;
    if (pack.documentName === "RollTable") return h("div", {}, ...pack.content.documents.map(rollTable));
    if (pack.documentName === "Scene")
      return h("ul", { className: "pack-list" }, ...pack.content.documents.map(sceneRow));
    const entries = (await pack.getDocuments()).sort((a, b) => a.name.localeCompare(b.name));
    const list = (folder: string | null): HTMLElement => {
      const rows = entries.filter(({ _source }) => (_source.folder ?? null) === folder).map((entry) => entryRow(entry));
      return h("ul", { className: "directory-list" }, ...rows);
    };
    const folders = pack.content.folders
      .toSorted((a, b) => Number(a.sort) - Number(b.sort))
      .map(({ _id, name }) => h("details", { open: true }, h("summary", {}, String(name)), list(_id)));
    return h("div", {}, ...folders, list(null));
  }
}

let shown: PackWindow | undefined;

export function openPack(pack: CompendiumPack): void {
  void shown?.close();
  const window = { title: pack.metadata.label, icon: "fa-solid fa-book-atlas" };
  shown = new PackWindow({
    pack,
    window,
    classes: ["compendium-directory"],
    position: { width: 300, left: -12, top: 56 },
  });
  shown.render({ force: true }).catch(reportError);
}

function packRow(pack: CompendiumPack): HTMLElement {
  const label = i18n.localize(pack.metadata.label);
  const row = h(
    "li",
    {},
    h("button", { type: "button", onclick: openPack.bind(null, pack) }, icon("book-atlas"), label),
  );
  row.dataset.pack = pack.collection;
  return row;
}

export function compendiaPanel(): HTMLElement {
  const folders = manifest.packFolders.map(({ name, packs }) => {
    const held = session.packs.filter(
      (pack) => pack.visible && packs.some((each) => pack.collection.endsWith(`.${each}`)),
    );
    const list = h("ul", { className: "pack-list" }, ...held.map(packRow));
    return h("details", { className: "folder", open: true }, h("summary", {}, name), list);
  });
  const panel = h("section", { id: "compendium", className: "panel" }, ...folders);
  Hooks.callAll("renderCompendiumDirectory", strict("CompendiumDirectory", {}), panel);
  return panel;
}
