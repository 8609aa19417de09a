import { type Data, ownershipLevel } from "../../server/protocol.ts";
import { askForType } from "../applications/dialog.ts";
import { canvas } from "../canvas.ts";
import { CONFIG } from "../config.ts";
import { ArrayField, BooleanField, DataField, NumberField, ObjectField, SchemaField } from "../data/fields.ts";
import { i18n } from "../i18n.ts";
import { session, worldCollection } from "../session.ts";
import { notModelled } from "../strict.ts";
import { getProperty, mergeObject, setProperty } from "../utils.ts";
import type { Collection } from "./collection.ts";
import { Document, idField, nameField, textField } from "./document.ts";
import type { User } from "./user.ts";

function commonFields(): Record<string, DataField> {
  return {
    name: nameField(),
    type: nameField(),
    img: textField(),
    system: new ObjectField(),
    sort: new NumberField({ initial: 0 }),
    folder: idField(),
    ownership: new ObjectField({ initial: { default: 0 } }),
  };
}

interface Change {
  key: string;
  type: string;
  value: unknown;
  phase: string;
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";

  declare disabled: boolean;
  declare img: string;
  declare statuses: Set<string>;

  static override defineSchema(): Record<string, DataField> {
    const change = new SchemaField({
      key: textField(),
      type: textField("add"),
      value: new DataField(),
      phase: textField("initial"),
    });
    return {
      ...super.defineSchema(),
      name: nameField(),
      type: textField("base"),
      img: textField(),
      system: new SchemaField({ changes: new ArrayField(change) }),
      disabled: new BooleanField(),
      statuses: new ArrayField(textField()),
      description: textField(),
      showIcon: new NumberField({ initial: 1 }),
      duration: new ObjectField(),
    };
  }

  override load(data: Data): void {
    super.load(data);
    this.statuses = new Set(this._source.statuses as string[]);
  }

  get isSuppressed(): boolean {
    return Boolean(getProperty(this._source, "duration.expired"));
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get changeList(): Change[] {
    return getProperty(this._source, "system.changes") as Change[];
  }
}

/** In Foundry's default order of priority. */
const CHANGE_TYPES: Record<string, (current: number, value: number) => number> = {
  multiply: (current, value) => current * value,
  add: (current, value) => current + value,
  subtract: (current, value) => current - value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, value) => value,
};

/** An actor or an item: a document of several types, which a dialog creates. */
class TypedDocument extends Document {
  static get TYPES(): string[] {
    return Object.keys(session.documentTypes[this.documentName] ?? {});
  }

  static async createDialog(_data = {}, _creation = {}, { types = this.TYPES } = {}): Promise<unknown> {
    const label = (type: string): string => i18n.localize(`TYPES.${this.documentName}.${type}`);
    const type = await askForType(
      `Create ${this.documentName}`,
      types.map((each) => [each, label(each)]),
    );
    return this.create({ type, name: label(type) }, { renderSheet: true });
  }
}

export class Item extends TypedDocument {
  static override documentName = "Item";
  static override embedded = ["ActiveEffect"];

  declare img: string;
  declare sort: number;
  declare effects: Collection<ActiveEffect>;

  static override defineSchema(): Record<string, DataField> {
    return { ...super.defineSchema(), ...commonFields() };
  }

  static getDefaultArtwork(_data: Data): Data {
    return { img: "icons/svg/item-bag.svg" };
  }

  static override clean(data: Data, type?: unknown, partial = false): Data {
    return super.clean(partial ? data : { img: this.getDefaultArtwork(data).img, ...data }, type, partial);
  }

  get actor(): Document | null {
    return this.parent;
  }
}

export class Actor extends TypedDocument {
  static override documentName = "Actor";
  static override embedded = ["Item", "ActiveEffect"];

  declare img: string;
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare statuses: Set<string>;
  declare prototypeToken: Data;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...super.defineSchema(),
      ...commonFields(),
      prototypeToken: new ObjectField({ initial: { actorLink: false } }),
    };
  }

  static getDefaultArtwork(_data: Data): Data {
    return { img: "icons/svg/mystery-man.svg" };
  }

  static override clean(data: Data, type?: unknown, partial = false): Data {
    return super.clean(partial ? data : { img: this.getDefaultArtwork(data).img, ...data }, type, partial);
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): Document | null {
    return this.parent;
  }

  get hasPlayerOwner(): boolean {
    return worldCollection<User>("User").some((user) => !user.isGM && ownershipLevel(this._source, user.id) === 3);
  }

  getRollData(): object {
    return this.system;
  }

  /** On the scene that is being viewed. */
  getActiveTokens(): unknown[] {
    return (canvas.scene?.tokens.contents ?? []).flatMap(({ actor, object }) => (actor === this && object) || []);
  }

  /** An unsaved token, made from her prototype. */
  getTokenDocument(data: Data = {}): Promise<Document> {
    const usual = { name: this.name, texture: { src: this.img }, ...(this.toObject().prototypeToken as Data) };
    const Token = CONFIG.Token.documentClass;
    return Promise.resolve(new Token(mergeObject({ ...usual, actorId: this.id }, data)));
  }

  override prepareData(): void {
    this.statuses = new Set();
    super.prepareData();
    this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects("initial");
  }

  allApplicableEffects(): Iterable<ActiveEffect> {
    return [...this.effects, ...this.items.contents.flatMap((item) => item.effects.contents)].values();
  }

  applyActiveEffects(phase: string): void {
    const effects = [...this.allApplicableEffects()].filter((each) => each.active);
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects.flatMap((effect) => effect.changeList).filter((change) => change.phase === phase);
    const order = Object.keys(CHANGE_TYPES);
    for (const { key, type, value } of changes.sort((a, b) => order.indexOf(a.type) - order.indexOf(b.type))) {
      const current = getProperty(this, key);
      const apply = CHANGE_TYPES[type];
      if (!apply) throw notModelled(`the effect change type "${type}"`);
      if (typeof current === "number" && Number.isFinite(Number(value)))
        setProperty(this, key, apply(current, Number(value)));
    }
  }

  modifyTokenAttribute(attribute: string, value: number, isDelta = false): Promise<unknown> {
    const bar = getProperty(this, `system.${attribute}`) as { value: number; max: number };
    const wanted = isDelta ? bar.value + value : value;
    return this.update({ [`system.${attribute}.value`]: Math.min(Math.max(wanted, 0), bar.max) });
  }

  async toggleStatusEffect(id: string, { active }: { active?: boolean } = {}): Promise<unknown> {
    const status = CONFIG.statusEffects.find((each) => each.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}".`);
    const existing = this.effects.filter((effect) => (status._id ? effect.id === status._id : effect.statuses.has(id)));
    if (existing.length) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        existing.map((effect) => effect.id),
      );
      return false;
    }
    if (active === false) return undefined;
    const { hud: _hud, ...entry } = status;
    const data = { ...entry, name: i18n.localize(status.name), statuses: [id] };
    return (await this.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true }))[0];
  }
}
