import { applyDifference } from "../../server/operations.ts";
import {
  type Data,
  EMBEDDED_FIELDS,
  GM_ROLE,
  isData,
  ownershipLevel,
  type Source,
  viaJson,
} from "../../server/protocol.ts";
import { configOf, CONST } from "../config.ts";
import { schemaOf, type TypeDataModel } from "../data/data-model.ts";
import { type DataField, ObjectField, StringField } from "../data/fields.ts";
import { session, worldCollection } from "../session.ts";
import { strictClass } from "../strict.ts";
import { expandObject } from "../utils.ts";
import { Collection } from "./collection.ts";
import type { User } from "./user.ts";
import { createDocuments, deleteDocuments, updateDocuments } from "./writes.ts";

export interface Context {
  parent?: Document | null;
  pack?: string | null;
}

/** A window that shows a document, and is redrawn when that changes. */
export interface Viewer {
  render(options?: Data): Promise<unknown>;
  close(): Promise<unknown>;
}

export const sheetClasses = new Map<string, new (options: { document: Document }) => Viewer>();

export function currentUser(): User {
  return worldCollection<User>("User").get(session.userId) as User;
}

export const textField = (initial = ""): DataField => new StringField({ required: true, initial });
export const nameField = (): DataField => new StringField({ required: true, blank: false });
export const idField = (): DataField => new StringField({ required: true, nullable: true, initial: null });

/** Brings a collection into line with stored data, keeping the documents that are already there. */
function syncCollection(collection: Collection<Document>, name: string, sources: Source[], context: Context): void {
  const documents = sources.map((source) => {
    const existing = collection.get(source._id);
    existing?.load(source);
    return existing ?? new (configOf(name).documentClass)(source, context);
  });
  collection.clear();
  for (const each of documents) collection.set(each.id, each);
}

export class Document {
  static documentName = "";
  /** The names of the kinds of document that this one holds. */
  static embedded: string[] = [];

  // Declared only: a real field would be initialised after the base constructor, and wipe what that has set.
  declare _source: Source;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, Viewer>;
  declare name: string;
  declare type: string;
  declare system: TypeDataModel;
  declare private cachedSheet: Viewer | null;

  static defineSchema(): Record<string, DataField> {
    return { _id: idField(), flags: new ObjectField(), _stats: new ObjectField() };
  }

  static get implementation(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  static modelFor(type: unknown): typeof TypeDataModel | undefined {
    return configOf(this.documentName).dataModels[String(type)];
  }

  /** `type` is given for an update, whose data is partial. */
  static clean(data: Data, type?: unknown, partial = false): Data {
    const cleaned = schemaOf(this).clean(data, partial) as Data;
    const model = this.modelFor(type ?? cleaned.type);
    if (model && isData(cleaned.system)) cleaned.system = model.clean(cleaned.system, partial);
    for (const name of partial ? [] : this.embedded) {
      const field = EMBEDDED_FIELDS[name] as string;
      cleaned[field] = ((data[field] ?? []) as Data[]).map((child) => configOf(name).documentClass.clean(child));
    }
    return cleaned;
  }

  static validate(source: Data): void {
    schemaOf(this).validate(source, "");
    const model = this.modelFor(source.type);
    if (model) schemaOf(model).validate(source.system, "system");
  }

  static async create(data: Data, options: Data = {}): Promise<Document | undefined> {
    return (await this.createDocuments([data], options))[0];
  }

  static createDocuments(data: Data[], { parent = null, ...options }: Context & Data = {}): Promise<Document[]> {
    return createDocuments(this.documentName, data, parent, options);
  }

  static deleteDocuments(ids: string[], { parent = null, ...options }: Data & Context = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, parent, options);
  }

  constructor(data: Data, { parent = null, pack = parent?.pack ?? null }: Context = {}) {
    Object.defineProperties(this, { parent: { value: parent }, pack: { value: pack }, apps: { value: {} } });
    this.cachedSheet = null;
    for (const name of new.target.embedded)
      Object.assign(this, { [EMBEDDED_FIELDS[name] as string]: new Collection() });
    this.load(expandObject(viaJson(data)));
    if (!parent) this.prepareData();
  }

  protected get kind(): typeof Document {
    return this.constructor as typeof Document;
  }

  /** Rebuilds every property from stored data. The outermost document then prepares itself and its children. */
  load(data: Data): void {
    const { kind } = this;
    const source = kind.clean(viaJson(data)) as Source;
    kind.validate(source);
    this._source = source;
    Object.assign(this, schemaOf(kind).initialize(source));
    const Model = kind.modelFor(source.type);
    if (Model) this.system = new Model(source.system as Data, { parent: this });
    for (const name of kind.embedded) {
      syncCollection(this.getEmbeddedCollection(name), name, source[EMBEDDED_FIELDS[name] as string] as Source[], {
        parent: this,
      });
    }
  }

  get id(): string {
    return this._source._id;
  }

  get documentName(): string {
    return this.kind.documentName;
  }

  get uuid(): string {
    const home = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${home ? `${home}.` : ""}${this.documentName}.${this.id}`;
  }

  getEmbeddedCollection(name: string): Collection<Document> {
    return (this as unknown as Record<string, Collection<Document>>)[
      EMBEDDED_FIELDS[name] ?? name
    ] as Collection<Document>;
  }

  get descendants(): Document[] {
    const children = this.kind.embedded.flatMap((name) => this.getEmbeddedCollection(name).contents);
    return children.flatMap((child) => [child, ...child.descendants]);
  }

  private get model(): TypeDataModel | undefined {
    return this.kind.modelFor(this._source.type) && this.system;
  }

  prepareData(): void {
    this.model?.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.model?.prepareDerivedData();
  }

  prepareEmbeddedDocuments(): void {
    for (const name of this.kind.embedded) for (const child of this.getEmbeddedCollection(name)) child.prepareData();
  }

  protected levelOf(user: User): number {
    if (this.pack) return session.packs.get(this.pack)?.levelOf(user) ?? 0;
    return this.parent && this.documentName !== "Actor"
      ? this.parent.levelOf(user)
      : ownershipLevel(this._source, user.id);
  }

  private permits(user: User): number {
    return user.role >= GM_ROLE ? CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER : this.levelOf(user);
  }

  testUserPermission(user: User, level: keyof typeof CONST.DOCUMENT_OWNERSHIP_LEVELS): boolean {
    return this.permits(user) >= CONST.DOCUMENT_OWNERSHIP_LEVELS[level];
  }

  get isOwner(): boolean {
    return this.testUserPermission(currentUser(), "OWNER");
  }

  get visible(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED");
  }

  get limited(): boolean {
    return this.permits(currentUser()) === CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED;
  }

  get sheet(): Viewer | null {
    const Sheet = sheetClasses.get(`${this.documentName}.${(this._source.type as string | undefined) ?? "base"}`);
    return (this.cachedSheet ??= Sheet ? new Sheet({ document: this }) : null);
  }

  toObject(): Source {
    return viaJson(this._source);
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  updateSource(changes: Data): void {
    this.load(applyDifference(this.toObject(), this.kind.clean(expandObject(changes), this._source.type, true)));
    this.prepareData();
  }

  async update(changes: Data, options: Data = {}): Promise<Document | undefined> {
    return (await updateDocuments([[this, changes]], options))[0];
  }

  async delete(): Promise<Document | undefined> {
    return (await this.kind.deleteDocuments([this.id], { parent: this.parent }))[0];
  }

  createEmbeddedDocuments(name: string, data: Data[], options: Data = {}): Promise<Document[]> {
    return configOf(name).documentClass.createDocuments(data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(name: string, changes: Source[], options: Data = {}): Promise<Document[]> {
    const pairs = changes.map((each): [Document, Data] => {
      const child = this.getEmbeddedCollection(name).get(each._id);
      if (!child) throw new Error(`${name} "${each._id}" does not exist.`);
      return [child, each];
    });
    return updateDocuments(pairs, options);
  }

  deleteEmbeddedDocuments(name: string, ids: string[]): Promise<Document[]> {
    return configOf(name).documentClass.deleteDocuments(ids, { parent: this });
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return this.model?._preCreate(data, options, user);
  }

  _preUpdate(_changes: Data, _options: Data, _user: User): Promise<unknown> {
    return Promise.resolve();
  }

  _preDelete(_options: Data, _user: User): Promise<unknown> {
    return Promise.resolve();
  }

  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
}
strictClass(Document);
