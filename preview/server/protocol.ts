/** What passes between the tabs and the stand-in's server. Everything travels as JSON text. */

export type Data = Record<string, unknown>;
export type Source = Data & { _id: string };

export const WORLD_DOCUMENTS = [
  "User",
  "Setting",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "ChatMessage",
  "JournalEntry",
  "Macro",
  "Playlist",
] as const;
export type World = Record<string, Source[]>;

/** The field of its parent in which each embedded document lives. */
export const EMBEDDED_FIELDS: Record<string, string> = {
  Item: "items",
  ActiveEffect: "effects",
  Token: "tokens",
  Combatant: "combatants",
  JournalEntryPage: "pages",
};

export interface Operation {
  action: "create" | "update" | "delete";
  documentName: string;
  parentUuid: string | null;
  /** Whole documents, differences or bare ids, each with its `_id`. */
  data: Source[];
  options: Data;
}

export interface PackContent {
  documents: Source[];
  folders: Source[];
}

/** The document types of the manifest, which is all that the server knows of the system. */
export type DocumentTypes = Record<string, Record<string, { htmlFields?: string[] }>>;

export interface Joining {
  seat: string;
  documentTypes: DocumentTypes;
  /** The socket channel that the manifest opens, if it opens one. */
  channel: string | null;
  /** Used only when no world is stored yet. */
  demo: World;
}

export type Request =
  | ({ type: "join" } & Joining)
  | { type: "write"; operations: Operation[] }
  | { type: "emit"; channel: string; payload: unknown }
  | { type: "leave" }
  | { type: "reset" };

export interface Joined {
  userId: string;
  world: World;
  active: string[];
}

export type Notice =
  | { type: "reply"; id: number; error?: string; joined?: Joined; written?: Operation[] }
  | { type: "written"; operations: Operation[]; userId: string }
  | { type: "emitted"; channel: string; payload: unknown; userId: string }
  | { type: "presence"; active: string[] }
  | { type: "reset" };

export const DELETION = { __operator: "delete" };

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

export function isDeletion(value: unknown): boolean {
  return isData(value) && value.__operator === DELETION.__operator;
}

export function viaJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

export const GM_ROLE = 3;
export const OWNER = 3;

export function ownershipLevel(source: Data, userId: string): number {
  const ownership = (source.ownership ?? {}) as Record<string, number | undefined>;
  return ownership[userId] ?? ownership.default ?? 0;
}

/** Most values are numbers or text, on which `structuredClone` would take a tenth of the preview's time. */
export const cloned = <Value>(value: Value): Value =>
  typeof value === "object" && value ? structuredClone(value) : value;
