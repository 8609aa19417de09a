import type { Data } from "../../server/protocol.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { canvas } from "../canvas.ts";
import { CONFIG } from "../config.ts";
import { BooleanField, type DataField, NumberField } from "../data/fields.ts";
import { worldCollection } from "../session.ts";
import type { Actor } from "./actor.ts";
import type { Collection } from "./collection.ts";
import { Document, idField } from "./document.ts";
import { fromUuidSync } from "./lookup.ts";
import type { TokenDocument } from "./scene.ts";

const optionalNumber = (): DataField => new NumberField({ required: true, nullable: true, initial: null });

export class Combatant extends Document {
  static override documentName = "Combatant";

  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare defeated: boolean;
  declare hidden: boolean;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...super.defineSchema(),
      actorId: idField(),
      tokenId: idField(),
      sceneId: idField(),
      initiative: optionalNumber(),
      defeated: new BooleanField(),
      hidden: new BooleanField(),
    };
  }

  get token(): TokenDocument | null {
    return this.tokenId ? (fromUuidSync(`Scene.${this.sceneId}.Token.${this.tokenId}`) as TokenDocument | null) : null;
  }

  /** Unconfirmed: one whose token has been deleted is taken to fall back on its base actor. */
  get actor(): Actor | null {
    return (this.token ? this.token.actor : worldCollection<Actor>("Actor").get(this.actorId ?? "")) ?? null;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }
}

/**
 * Foundry's own ways of starting a combat and passing a turn are not modelled, since the system replaces them all.
 * `turn` stays a bare index when combatants come, go or change places, unless the write has a `combatTurn`. That is
 * the least that Foundry may do.
 */
export class Combat extends Document {
  static override documentName = "Combat";
  static override embedded = ["Combatant"];

  declare combatants: Collection<Combatant>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...super.defineSchema(),
      active: new BooleanField(),
      scene: idField(),
      round: new NumberField({ initial: 0 }),
      turn: optionalNumber(),
    };
  }

  get turns(): Combatant[] {
    const rank = ({ initiative }: Combatant): number => initiative ?? -Number.MAX_SAFE_INTEGER;
    return this.combatants.contents.sort((a, b) => rank(b) - rank(a) || (a.id > b.id ? 1 : -1));
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  /** Merely creating an active combat leaves the others active. */
  async activate(): Promise<this> {
    for (const other of worldCollection<Combat>("Combat")) if (other !== this) await other.update({ active: false });
    await this.update({ active: true });
    return this;
  }

  async endCombat(): Promise<this> {
    const question: Data = { window: { title: "End the encounter" }, content: "<p>End this encounter?</p>" };
    await DialogV2.confirm({ ...question, modal: true, yes: { callback: () => this.delete() } });
    return this;
  }
}

/** The one that the tracker shows. A combat that belongs to a scene is listed only there. */
export function viewedCombat(): Combat | null {
  const listed = worldCollection<Combat>("Combat").filter(
    ({ _source: { scene } }) => !scene || scene === canvas.scene?.id,
  );
  return listed.find(({ active }) => active) ?? listed.at(-1) ?? null;
}
