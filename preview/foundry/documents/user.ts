import { type Data, GM_ROLE } from "../../server/protocol.ts";
import { targets, type Token } from "../canvas.ts";
import { type DataField, NumberField, ObjectField } from "../data/fields.ts";
import { session, worldCollection } from "../session.ts";
import { notModelled } from "../strict.ts";
import type { Actor } from "./actor.ts";
import { Document, idField, nameField, textField } from "./document.ts";

export class User extends Document {
  static override documentName = "User";

  declare hotbar: Record<number, string | undefined>;
  declare role: number;
  declare seat: string;
  declare character: Actor | null;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...super.defineSchema(),
      name: nameField(),
      role: new NumberField(),
      seat: textField(),
      character: idField(),
      hotbar: new ObjectField(),
    };
  }

  /** Stored as an id and read as the actor. */
  override load(data: Data): void {
    const character = (): Actor | null => worldCollection<Actor>("Actor").get(String(this._source.character)) ?? null;
    Object.defineProperty(this, "character", { get: character, set: () => undefined, configurable: true });
    super.load(data);
  }

  /** By Foundry's default permissions. */
  can(permission: string): boolean {
    if (permission !== "ACTOR_CREATE") throw notModelled(`the permission ${permission}`);
    return this.isGM;
  }

  assignHotbarMacro(macro: Document, slot: number): Promise<unknown> {
    return this.update({ hotbar: { [slot]: macro.id } });
  }

  get isGM(): boolean {
    return this.role >= GM_ROLE;
  }

  get active(): boolean {
    return session.active.includes(this.id);
  }

  /** True in every tab that this user has open. */
  get isActiveGM(): boolean {
    return activeGM() === this;
  }

  get targets(): Set<Token> {
    return this.id === session.userId ? targets : new Set();
  }
}

export function activeGM(): User | null {
  return worldCollection<User>("User").find((user) => user.active && user.isGM) ?? null;
}
