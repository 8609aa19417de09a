import { type DataField, NumberField, ObjectField } from "../data/fields.ts";
import type { Collection } from "./collection.ts";
import { Document, nameField, textField } from "./document.ts";

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  declare sort: number;
  declare text: { content?: string };

  static override defineSchema(): Record<string, DataField> {
    const sort = new NumberField({ initial: 0 });
    return { ...super.defineSchema(), name: nameField(), type: textField("text"), sort, text: new ObjectField() };
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  static override embedded = ["JournalEntryPage"];

  declare pages: Collection<JournalEntryPage>;

  static override defineSchema(): Record<string, DataField> {
    return { ...super.defineSchema(), name: nameField(), ownership: new ObjectField() };
  }
}
