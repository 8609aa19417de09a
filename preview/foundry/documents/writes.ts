/** The requesting tab's half of a write: cleaning, validation and the `_pre` methods, before the server hears of it. */
import DOMPurify from "dompurify";
import { applyDifference } from "../../server/operations.ts";
import {
  type Data,
  EMBEDDED_FIELDS,
  type Operation,
  type Source,
  viaJson,
  WORLD_DOCUMENTS,
} from "../../server/protocol.ts";
import { configOf } from "../config.ts";
import { ask } from "../connection.ts";
import { Hooks } from "../hooks.ts";
import { notifications } from "../notifications.ts";
import { session, worldCollection } from "../session.ts";
import { notModelled, onlyOptions } from "../strict.ts";
import { differenceFrom, expandObject, getProperty, randomID, setProperty } from "../utils.ts";
import type { Document } from "./document.ts";
import { receive } from "./receive.ts";
import type { User } from "./user.ts";

const OPTIONS =
  "chatBubble combatTurn diff direction keepId messageMode recursive renderSheet turnEvents worldTime".split(" ");

const requester = (): User => worldCollection<User>("User").get(session.userId) as User;

/** The server's job in Foundry, done here because a worker has no DOM. Only fields that the manifest lists are cleaned. */
function sanitise(documentName: string, type: unknown, data: Data): void {
  const listed = session.documentTypes[documentName]?.[String(type)]?.htmlFields?.map((path) => `system.${path}`) ?? [];
  for (const path of documentName === "ChatMessage" ? ["content", "flavor", ...listed] : listed) {
    const html = getProperty(data, path);
    if (typeof html === "string") setProperty(data, path, DOMPurify.sanitize(html, { USE_PROFILES: { html: true } }));
  }
}

/** An operation that is ready to send. `whole` is false when part of it was cancelled or invalid. */
interface Prepared {
  operation: Operation;
  whole: boolean;
}

function prepared(operation: Omit<Operation, "parentUuid">, parent: Document | null, whole: boolean): Prepared {
  onlyOptions("a document operation", operation.options, OPTIONS);
  if (parent?.pack) throw new Error(`The compendium ${parent.pack} is locked.`);
  return { operation: { ...operation, parentUuid: parent?.uuid ?? null }, whole };
}

async function send(...all: Prepared[]): Promise<Document[][]> {
  const operations = all.map(({ operation }) => operation).filter(({ data }) => data.length);
  if (!operations.length) return [];
  return ask({ type: "write", operations }, ({ written = [] }) => written.map((each) => receive(each, session.userId)));
}

/** Invalid data shows an error and is skipped, rather than rejecting: of the two possibilities it is the easier to miss. */
function orNotify<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    notifications.error(DOMPurify.sanitize((error as Error).message));
    return undefined;
  }
}

async function prepareCreation(
  documentName: string,
  given: Data[],
  parent: Document | null,
  options: Data,
): Promise<Prepared> {
  const kind = configOf(documentName).documentClass;
  const data: Source[] = [];
  for (const each of given) {
    const input = expandObject(viaJson(each));
    for (const name of kind.embedded) {
      for (const child of (input[EMBEDDED_FIELDS[name] as string] ?? []) as Data[]) child._id ??= randomID();
    }
    const draft = orNotify(() => new kind({ ...input, _id: null }, { parent }));
    if (!draft || (await draft._preCreate(input, options, requester())) === false) continue;
    if (!Hooks.call(`preCreate${documentName}`, draft, input, options, session.userId)) continue;
    const source = {
      ...draft.toObject(),
      _id: options.keepId && typeof input._id === "string" ? input._id : randomID(),
    };
    if (!/^[A-Za-z0-9]{16}$/.test(source._id)) throw new Error(`"${source._id}" is not a valid 16-character id.`);
    sanitise(documentName, draft._source.type, source);
    data.push(source);
  }
  return prepared({ action: "create", documentName, data, options }, parent, data.length === given.length);
}

/** What an update would store, or nothing if it is invalid. With `recursive: false` each field is replaced whole. */
function differenceOf(document: Document, changes: Data, { diff = true, recursive = true }: Data): Data | undefined {
  const { documentName } = document;
  const kind = configOf(documentName).documentClass;
  const { type } = document._source;
  return orNotify(() => {
    const cleaned = recursive ? kind.clean(changes, type, true) : kind.clean({ ...document.toObject(), ...changes });
    sanitise(documentName, type, cleaned);
    kind.validate(recursive ? applyDifference(document.toObject(), cleaned) : cleaned);
    return diff && recursive ? differenceFrom(document._source, cleaned) : cleaned;
  });
}

async function prepareUpdate(first: Document, pairs: [Document, Data][], options: Data): Promise<Prepared> {
  if (first.pack) throw new Error(`The compendium ${first.pack} is locked.`);
  const { documentName } = first;
  const data: Source[] = [];
  let whole = true;
  for (const [document, given] of pairs) {
    const changes = expandObject(viaJson(given));
    const allowed =
      (await document._preUpdate(changes, options, requester())) !== false &&
      Hooks.call(`preUpdate${documentName}`, document, changes, options, session.userId);
    const difference = allowed ? differenceOf(document, changes, options) : undefined;
    whole &&= difference !== undefined;
    if (difference && Object.keys(difference).length) data.push({ ...difference, _id: document.id });
  }
  return prepared({ action: "update", documentName, data, options }, first.parent, whole);
}

async function prepareDeletion(
  documentName: string,
  ids: string[],
  parent: Document | null,
  options: Data,
): Promise<Prepared> {
  const siblings = parent?.getEmbeddedCollection(documentName) ?? worldCollection(documentName);
  const data: Source[] = [];
  for (const _id of ids) {
    const document = siblings.get(_id);
    if ((await document?._preDelete(options, requester())) === false) continue;
    if (!document || Hooks.call(`preDelete${documentName}`, document, options, session.userId)) data.push({ _id });
  }
  return prepared({ action: "delete", documentName, data, options }, parent, data.length === ids.length);
}

export async function createDocuments(...request: Parameters<typeof prepareCreation>): Promise<Document[]> {
  return (await send(await prepareCreation(...request))).flat();
}

export async function updateDocuments(pairs: [Document, Data][], options: Data): Promise<Document[]> {
  return pairs[0] ? (await send(await prepareUpdate(pairs[0][0], pairs, options))).flat() : [];
}

export async function deleteDocuments(...request: Parameters<typeof prepareDeletion>): Promise<Document[]> {
  return (await send(await prepareDeletion(...request))).flat();
}

interface BatchEntry extends Data {
  action: Operation["action"];
  documentName: string;
  parent?: Document | null;
  data?: Data[];
  updates?: Source[];
  ids?: string[];
}

async function prepareEntry(entry: BatchEntry): Promise<Prepared> {
  const { action, documentName, parent = null, data = [], updates = [], ids = [], ...options } = entry;
  if (!parent && !WORLD_DOCUMENTS.some((name) => name === documentName))
    throw new Error(`An operation on ${documentName} documents must name their parent.`);
  if (parent?.uuid.includes(".Token.")) throw notModelled("a batch on an unlinked token");
  if (!(data.length + updates.length + ids.length)) throw notModelled("an empty operation in a batch");
  if (action === "create") return prepareCreation(documentName, data, parent, options);
  if (action === "delete") return prepareDeletion(documentName, ids, parent, options);
  const siblings = parent?.getEmbeddedCollection(documentName) ?? worldCollection(documentName);
  const pairs = updates.map((each): [Document, Data] => {
    const document = siblings.get(each._id);
    if (!document) throw new Error(`${documentName} "${each._id}" does not exist.`);
    return [document, each];
  });
  return prepareUpdate(pairs[0]?.[0] as Document, pairs, options);
}

export async function modifyBatch(entries: BatchEntry[]): Promise<Document[][]> {
  const all = await Promise.all(entries.map(prepareEntry));
  return all.every(({ whole }) => whole) ? send(...all) : [];
}
