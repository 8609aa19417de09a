import { ArrayField, type DataField, ObjectField } from "../data/fields.ts";
import { Document, nameField } from "./document.ts";

/** Only for reading from a pack, with `toObject`. */
export class RollTable extends Document {
  static override documentName = "RollTable";

  static override defineSchema(): Record<string, DataField> {
    return { ...super.defineSchema(), name: nameField(), results: new ArrayField(new ObjectField()) };
  }
}
