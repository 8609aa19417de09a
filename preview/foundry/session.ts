/** This tab's own state, which the rest of the stand-in shares. */
import type { DocumentTypes, World } from "../server/protocol.ts";
import type { CompendiumPack } from "./documents/compendium.ts";
import type { Document } from "./documents/document.ts";
import { Collection } from "./documents/collection.ts";

export interface Manifest {
  id: string;
  title: string;
  version: string;
  socket?: boolean;
  primaryTokenAttribute: string;
  secondaryTokenAttribute: string;
  esmodules: string[];
  styles: { src: string }[];
  languages: { lang: string; path: string }[];
  documentTypes: DocumentTypes;
  packs: { name: string; label: string; type: string; ownership: Record<string, string> }[];
}

export const session = {
  userId: "",
  /** This tab's copy of the server's data. */
  world: {} as World,
  active: [] as string[],
  documentTypes: {} as DocumentTypes,
  /** What the manifest names for the two bars of a token. */
  tokenAttributes: [] as string[],
  packs: new Collection<CompendiumPack>(),
};

const collections = new Map<string, Collection<Document>>();

export function worldCollection<Member extends Document = Document>(documentName: string): Collection<Member> {
  if (!collections.has(documentName)) collections.set(documentName, new Collection());
  return collections.get(documentName) as Collection<Member>;
}
