import { BooleanField, type DataField } from "../data/fields.ts";
import { Document, nameField } from "./document.ts";

/** It only says whether it is playing. */
export class Playlist extends Document {
  static override documentName = "Playlist";

  static override defineSchema(): Record<string, DataField> {
    return { ...super.defineSchema(), name: nameField(), playing: new BooleanField() };
  }

  playAll(): Promise<unknown> {
    return this.update({ playing: true });
  }

  stopAll(): Promise<unknown> {
    return this.update({ playing: false });
  }
}
