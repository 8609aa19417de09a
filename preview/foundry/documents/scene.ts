import { syntheticActor } from "../../server/operations.ts";
import type { Data } from "../../server/protocol.ts";
import { canvas, DEFAULT_LEVEL, draw, forgetUndrawn, placeableOf, type Token } from "../canvas.ts";
import { configOf } from "../config.ts";
import { ArrayField, BooleanField, type DataField, NumberField, ObjectField } from "../data/fields.ts";
import { Hooks } from "../hooks.ts";
import { session, worldCollection } from "../session.ts";
import { settings } from "../settings.ts";
import { strict } from "../strict.ts";
import { getProperty } from "../utils.ts";
import type { Actor } from "./actor.ts";
import type { Collection } from "./collection.ts";
import { type Combat, type Combatant, viewedCombat } from "./combat.ts";
import { Document, idField, nameField, textField } from "./document.ts";
import type { User } from "./user.ts";

const synthetics = new WeakMap<TokenDocument, Actor>();

const number = (initial: number): DataField => new NumberField({ required: true, nullable: false, initial });
const pixels = (initial: number): DataField =>
  new NumberField({ required: true, nullable: false, integer: true, initial });

export interface Bar {
  type: "bar";
  attribute: string;
  value: number;
  max: number;
}

export class TokenDocument extends Document {
  static override documentName = "Token";

  declare actorId: string;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare disposition: number;
  declare displayBars: number;
  declare texture: { src?: string };
  declare sight: { enabled: boolean };

  static override defineSchema(): Record<string, DataField> {
    const [first, second] = session.tokenAttributes;
    return {
      ...super.defineSchema(),
      name: textField(),
      actorId: idField(),
      actorLink: new BooleanField(),
      texture: new ObjectField(),
      delta: new ObjectField(),
      x: pixels(0),
      y: pixels(0),
      width: number(1),
      height: number(1),
      level: textField(DEFAULT_LEVEL),
      hidden: new BooleanField(),
      disposition: number(-1),
      displayBars: number(0),
      sight: new ObjectField({ initial: { enabled: false } }),
      bar1: new ObjectField({ initial: { attribute: first } }),
      bar2: new ObjectField({ initial: { attribute: second } }),
    };
  }

  /** Foundry's combat toggle. The tokens join the encounter that the tracker shows, or a new one of their scene. */
  static async createCombatants(tokens: TokenDocument[], { combat }: { combat?: Combat } = {}): Promise<Document[]> {
    const joined =
      combat ??
      viewedCombat() ??
      (await configOf("Combat").documentClass.create({ scene: canvas.scene?.id, active: true }));
    const data = tokens
      .filter((token) => !token.inCombat)
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
    return joined?.createEmbeddedDocuments("Combatant", data) ?? [];
  }

  override prepareData(): void {
    const source = this.actorLink || !this.parent ? undefined : syntheticActor(session.world, this._source);
    if (!source) {
      synthetics.delete(this);
      return;
    }
    const actor = synthetics.get(this) ?? (new (configOf("Actor").documentClass)(source, { parent: this }) as Actor);
    synthetics.set(this, actor);
    actor.load(source);
    actor.prepareData();
  }

  /** An unlinked token's actor shares its id with the base actor, and is not in `game.actors`. */
  get actor(): Actor | null {
    return (this.actorLink ? worldCollection<Actor>("Actor").get(this.actorId) : synthetics.get(this)) ?? null;
  }

  get object(): Token | null {
    return placeableOf(this);
  }

  get combatant(): Combatant | null {
    return viewedCombat()?.combatants.find(({ token }) => token === this) ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  async toggleCombatant(): Promise<void> {
    await (this.combatant?.delete() ?? (this.kind as typeof TokenDocument).createCombatants([this]));
  }

  /** `null` when the actor has no such pool. */
  getBarAttribute(name: string): Bar | null {
    const attribute = String(getProperty(this._source, `${name}.attribute`));
    const pool = getProperty(this.actor?.system, attribute) as Bar | undefined;
    return typeof pool?.max === "number" ? { type: "bar", attribute, value: pool.value, max: pool.max } : null;
  }

  /** A combatant goes with its token. */
  override _onDelete(_options: Data, userId: string): void {
    forgetUndrawn();
    if (userId !== session.userId) return;
    for (const combat of worldCollection<Combat>("Combat")) {
      const tied = combat.combatants.filter(({ tokenId }) => tokenId === this.id).map(({ id }) => id);
      if (tied.length) combat.deleteEmbeddedDocuments("Combatant", tied).catch(reportError);
    }
  }
}

type Dimensions = Record<"size" | "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight", number>;

export class Scene extends Document {
  static override documentName = "Scene";
  static override embedded = ["Token"];

  declare tokens: Collection<TokenDocument>;
  declare active: boolean;
  declare tokenVision: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare levels: { background: { src: string } }[];
  declare grid: { size: number };

  static override defineSchema(): Record<string, DataField> {
    return {
      ...super.defineSchema(),
      name: nameField(),
      active: new BooleanField(),
      width: pixels(4000),
      height: pixels(3000),
      padding: number(0.25),
      grid: new ObjectField({ initial: { size: 100 } }),
      tokenVision: new BooleanField({ initial: true }),
      levels: new ArrayField(new ObjectField()),
    };
  }

  protected override levelOf(_user: User): number {
    return this === activeScene() ? 2 : 0;
  }

  /** The scene lies inside a margin, and a token's place is measured from the margin's corner. */
  getDimensions(): Dimensions {
    const { size } = this.grid;
    const margin = (length: number): number => Math.ceil((this.padding * length) / size) * size;
    const [sceneWidth, sceneHeight] = [this.width, this.height];
    return strict("SceneDimensions", {
      size,
      sceneX: margin(sceneWidth),
      sceneY: margin(sceneHeight),
      sceneWidth,
      sceneHeight,
    });
  }

  view(): Promise<this> {
    if (!settings.get("core", "noCanvas")) draw(this);
    return Promise.resolve(this);
  }

  async activate(): Promise<void> {
    const others = worldCollection<Scene>("Scene").filter((each) => each.active && each !== this);
    await this.update({ active: true });
    for (const other of others) await other.update({ active: false });
  }
}

/** Foundry activates the first scene that a world gets. */
export function activeScene(): Scene | undefined {
  const scenes = worldCollection<Scene>("Scene");
  return scenes.find(({ active }) => active) ?? scenes.contents[0];
}

/** Everyone is taken to a scene when it becomes the active one. */
export function followActiveScene(): void {
  let followed: Scene | undefined;
  const follow = (): void => {
    const gone = canvas.scene && !worldCollection("Scene").has(canvas.scene.id);
    if (followed === activeScene() && !gone) return;
    followed = activeScene();
    if (followed) void followed.view();
    else draw(null);
  };
  follow();
  for (const action of ["create", "update", "delete"]) Hooks.on(`${action}Scene`, follow);
}
