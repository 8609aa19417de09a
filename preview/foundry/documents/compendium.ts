import { type Data, OWNER, type PackContent, type Source } from "../../server/protocol.ts";
import { configOf, CONST } from "../config.ts";
import type { Manifest } from "../session.ts";
import { strictClass } from "../strict.ts";
import { expandObject, getProperty } from "../utils.ts";
import { currentUser, type Document } from "./document.ts";
import type { User } from "./user.ts";

type Metadata = Manifest["packs"][number];

/** A locked pack, holding what the build read back from the compiled database. */
export class CompendiumPack {
  readonly metadata: Metadata & { packageType: string };
  readonly collection: string;
  /** For the preview's own pack window. */
  readonly content: PackContent;
  readonly #sources: Source[];
  readonly #open: (pack: CompendiumPack) => void;
  readonly #loaded = new Map<string, Document>();

  constructor(system: string, metadata: Metadata, content: PackContent, open: (pack: CompendiumPack) => void) {
    this.metadata = { ...metadata, packageType: "system" };
    this.collection = `${system}.${metadata.name}`;
    this.content = content;
    this.#sources = content.documents;
    this.#open = open;
  }

  get documentName(): string {
    return this.metadata.type;
  }

  levelOf(user: User): number {
    const level = this.metadata.ownership[user.isGM ? "ASSISTANT" : "PLAYER"] ?? "NONE";
    return CONST.DOCUMENT_OWNERSHIP_LEVELS[level as "NONE"];
  }

  get visible(): boolean {
    return this.levelOf(currentUser()) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  getDocument(id: string): Promise<Document | undefined> {
    const source = this.#sources.find(({ _id }) => _id === id);
    if (source && !this.#loaded.has(id)) {
      this.#loaded.set(id, new (configOf(this.documentName).documentClass)(source, { pack: this.collection }));
    }
    return Promise.resolve(this.#loaded.get(id));
  }

  getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Data[]> {
    const paths = ["_id", "name", "img", "type", ...fields];
    return Promise.resolve(
      this.#sources.map((source) =>
        expandObject(Object.fromEntries(paths.map((path) => [path, getProperty(source, path)]))),
      ),
    );
  }

  getDocuments(): Promise<Document[]> {
    return Promise.all(this.#sources.map(({ _id }) => this.getDocument(_id) as Promise<Document>));
  }

  render(): void {
    this.#open(this);
  }
}
strictClass(CompendiumPack);

/** The importer becomes its owner, and everyone else may no longer see it. */
export function fromCompendium(document: Document): Data {
  const { _id, sort, folder, ownership, _stats, ...data } = document.toObject();
  return {
    ...data,
    ownership: { default: 0, [currentUser().id]: OWNER },
    _stats: { ...(_stats as Data), compendiumSource: document.uuid },
  };
}
