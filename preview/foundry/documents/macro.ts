import { type Data, OWNER } from "../../server/protocol.ts";
import { type DataField, ObjectField } from "../data/fields.ts";
import { runChatCommand } from "../chat-commands.ts";
import { canvas, speakingActor } from "../canvas.ts";
import { Document, nameField, textField } from "./document.ts";
import type { User } from "./user.ts";

type Script = (...scope: unknown[]) => Promise<unknown>;

export class Macro extends Document {
  static override documentName = "Macro";

  declare command: string;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...super.defineSchema(),
      name: nameField(),
      type: textField("chat"),
      img: textField(),
      command: textField(),
      ownership: new ObjectField(),
    };
  }

  override _preCreate(_data: Data, _options: Data, user: User): Promise<unknown> {
    this.updateSource({ ownership: { [user.id]: OWNER } });
    return Promise.resolve();
  }

  /** A script may await, and is given the selected token and its actor. */
  async execute(): Promise<unknown> {
    if (this.type !== "script") return runChatCommand(this.command);
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- running a script is what a macro is for
    const script = new Function("actor", "token", `return (async () => {${this.command}\n})()`) as Script;
    return script(speakingActor(), canvas.tokens?.controlled[0]);
  }
}
