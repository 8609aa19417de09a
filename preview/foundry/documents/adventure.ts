import type { Data, Source } from "../../server/protocol.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { configOf } from "../config.ts";
import { ArrayField, type DataField, ObjectField } from "../data/fields.ts";
import { Hooks } from "../hooks.ts";
import { worldCollection } from "../session.ts";
import { onlyOptions } from "../strict.ts";
import { Document, nameField, textField } from "./document.ts";

/** The fields that hold documents. The preview has no folders. */
const CONTENT = { actors: "Actor", items: "Item", journal: "JournalEntry", scenes: "Scene", macros: "Macro" };

type Planned = Record<string, Source[]>;

interface ImportOptions extends Data {
  dialog?: boolean;
  preImport?: ((data: Data, options: Data) => Promise<void>)[];
}

export class Adventure extends Document {
  static override documentName = "Adventure";

  static override defineSchema(): Record<string, DataField> {
    const content = Object.keys(CONTENT).map((field) => [field, new ArrayField(new ObjectField())] as const);
    return {
      ...super.defineSchema(),
      name: nameField(),
      img: textField(),
      caption: textField(),
      ...Object.fromEntries(content),
    };
  }

  /** It keeps ids, and replaces earlier copies whole, owners too, after a warning that only counts them. */
  async import(options: ImportOptions = {}): Promise<void> {
    onlyOptions("Adventure#import", options, ["dialog", "preImport"]);
    const [toCreate, toUpdate]: [Planned, Planned] = [{}, {}];
    for (const [field, name] of Object.entries(CONTENT))
      for (const source of this.toObject()[field] as Source[])
        ((worldCollection(name).has(source._id) ? toUpdate : toCreate)[name] ??= []).push(source);
    if (!Hooks.call("preImportAdventure", this, options, toCreate, toUpdate)) return;

    const { length } = Object.values(toUpdate).flat();
    const content = `<p>This replaces ${length} documents that are already in the world.</p>`;
    const warns = Object.keys(toUpdate).length > 0 && options.dialog !== false;
    if (warns && !(await DialogV2.confirm({ window: { title: "Overwrite" }, content }))) return;
    for (const callback of options.preImport ?? []) await callback({ toCreate, toUpdate }, options);

    for (const [name, sources] of Object.entries(toCreate))
      await configOf(name).documentClass.createDocuments(sources, { keepId: true });
    for (const [name, sources] of Object.entries(toUpdate))
      for (const source of sources)
        await worldCollection(name).get(source._id)?.update(source, { diff: false, recursive: false });
    Hooks.callAll("importAdventure", this, options);
  }
}
