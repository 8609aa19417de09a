import type { Data } from "../../server/protocol.ts";
import { speakingActor } from "../canvas.ts";
import { CONFIG } from "../config.ts";
import { ArrayField, BooleanField, type DataField, NumberField, ObjectField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { h } from "../elements.ts";
import { Hooks } from "../hooks.ts";
import { session, worldCollection } from "../session.ts";
import type { Actor } from "./actor.ts";
import { currentUser, Document, idField, textField } from "./document.ts";
import type { User } from "./user.ts";

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";

  declare author: User | null;
  declare content: string;
  declare flavor: string;
  declare speaker: { alias?: string };
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare timestamp: number;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...super.defineSchema(),
      type: textField("base"),
      system: new ObjectField(),
      author: textField(),
      timestamp: new NumberField(),
      content: textField(),
      flavor: textField(),
      speaker: new ObjectField(),
      whisper: new ArrayField(textField()),
      blind: new BooleanField(),
      rolls: new ArrayField(textField()),
      sound: idField(),
    };
  }

  static override clean(data: Data, type?: unknown, partial = false): Data {
    return super.clean(partial ? data : { author: session.userId, timestamp: Date.now(), ...data }, type, partial);
  }

  static getSpeaker({ actor = speakingActor() }: { actor?: Actor | null } = {}): Data {
    const token = actor?.token;
    return {
      scene: token?.parent?.id ?? null,
      token: token?.id ?? null,
      actor: actor?.id ?? null,
      alias: actor?.name ?? currentUser().name,
    };
  }

  static applyMode(data: Data, mode: string): Data {
    if (!CONFIG.ChatMessage.modes[mode]) throw new Error(`"${mode}" is not a v14 message mode.`);
    const given = (data.whisper ?? []) as string[];
    const gms = given.length
      ? given
      : worldCollection<User>("User")
          .filter((user) => user.isGM)
          .map((user) => user.id);
    const whisper = { gm: gms, blind: gms, self: [session.userId] }[mode] ?? [];
    return Object.assign(data, { whisper, blind: mode === "blind" });
  }

  /** A mode applies only when it is passed: the user's choice in the chat log is not read here. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if (typeof options.messageMode === "string")
      this.updateSource(ChatMessage.applyMode({ whisper: this.whisper }, options.messageMode));
    return super._preCreate(data, options, user);
  }

  override load(data: Data): void {
    super.load(data);
    this.author = worldCollection<User>("User").get(String(this._source.author)) ?? null;
    this.rolls = (this._source.rolls as string[]).flatMap((json) => {
      try {
        return Roll.fromData(JSON.parse(json) as Data);
      } catch (error) {
        // A roll that cannot be rebuilt is dropped, and the message stays.
        console.error(error);
        return [];
      }
    });
  }

  protected override levelOf(user: User): number {
    return user === this.author ? 3 : 0;
  }

  get isAuthor(): boolean {
    return this.author === currentUser();
  }

  get isContentVisible(): boolean {
    return !this.whisper.length || this.whisper.includes(session.userId) || (this.isAuthor && !this.blind);
  }

  /** Everyone sees that a private roll was made. */
  override get visible(): boolean {
    return this.rolls.length > 0 || this.isContentVisible || this.isAuthor;
  }

  async renderHTML(): Promise<HTMLElement> {
    const isPrivate = !this.isContentVisible;
    const content = h("div", { className: "message-content" });
    const drawsRolls = this.rolls.length > 0 && (isPrivate || !this.content.includes("<"));
    content.innerHTML = drawsRolls
      ? (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate })))).join("")
      : this.content;
    const recipients = this.whisper.map((id) => worldCollection("User").get(id)?.name).join(", ");
    const remove = h("button", {
      className: "message-delete fa-solid fa-trash",
      ariaLabel: "Delete message",
      onclick: () => void this.delete(),
    });
    const element = h(
      "li",
      { className: `chat-message message${recipients ? " whisper" : ""}${this.blind ? " blind" : ""}` },
      h(
        "header",
        { className: "message-header" },
        h(
          "h4",
          { className: "message-sender" },
          (isPrivate ? undefined : this.speaker.alias) ?? this.author?.name ?? "",
        ),
        h("span", { className: "message-metadata" }, recipients && `To: ${recipients}`, currentUser().isGM && remove),
      ),
      content,
    );
    element.dataset.messageId = this.id;
    Hooks.callAll("renderChatMessageHTML", this, element);
    return element;
  }
}
