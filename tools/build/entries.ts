/** Turns the short form of docs/dev/content.md into whole documents. */
import { createHash } from "node:crypto";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { escapeHTML } from "../../preview/foundry/utils.ts";
import { type Data, isData, type Source } from "../../preview/server/protocol.ts";
import { drawPortrait, portraitFile } from "../../src/engine/portrait/draw.ts";
import { type Look, readLook } from "../../src/engine/portrait/look.ts";
import manifest from "../../system.json" with { type: "json" };
import { writeText } from "./files.ts";
import { drawIcon } from "./icons.ts";
import { modelOf, systemData } from "./models.ts";

export interface Entry {
  name: string;
  type: string;
  icon: string;
  description: string;
  system?: Data;
  items?: (string | (Entry & { slug: string }) | (Partial<Entry> & { from: string }))[];
  master?: string;
  /** A macro's script. */
  command?: string;
}

export interface Library {
  /** Every entry, by a path such as `crisis/spells/comet-lance`. */
  entries: Map<string, Entry>;
  sources: string;
  /** The system folder, into which the entries' icons go. */
  output: string;
}

const REQUIRED = ["name", "type", "icon", "description"];
const OPTIONAL = ["system", "items", "master", "slug", "from", "command"];
/** The `icon` of one who is drawn from her `system.look`. */
const FACE = "face";
export const SORT_STEP = 100_000;
export const STATS = { coreVersion: manifest.compatibility.minimum, systemId: manifest.id };

export const flagsOf = (flags: Data): Data => ({ [manifest.id]: flags });

export function asEntry(data: unknown): Entry {
  if (!isData(data)) throw new Error("an entry is a list of keys and values");
  const missing = REQUIRED.find((key) => typeof data[key] !== "string");
  if (missing) throw new Error(`${missing} is missing`);
  const unknown = Object.keys(data).find((key) => ![...REQUIRED, ...OPTIONAL].includes(key));
  if (unknown) throw new Error(`${unknown} is not a key of an entry`);
  return data as unknown as Entry;
}

/** Worlds and macros hold these ids, so the way they are made must never change. */
export function idOf(path: string): string {
  return createHash("sha256").update(path).digest("hex").slice(0, 16);
}

const gameOf = (path: string): string => path.split("/")[0] ?? "";
const slugOf = (path: string): string => path.split("/").at(-1) ?? "";

export function uuidOf(path: string, documentName: string): string {
  return `Compendium.${manifest.id}.${path.split("/", 2).join("-")}.${documentName}.${idOf(path)}`;
}

export function referredTo(library: Library, from: string, reference: string): [string, Entry] {
  const path = `${gameOf(from)}/${reference}`;
  const entry = library.entries.get(path);
  if (!entry) throw new Error(`there is no entry "${reference}"`);
  return [path, entry];
}

export function paragraphs(text: string): string {
  return text
    .trim()
    .split(/\n+/)
    .map((line) => `<p>${escapeHTML(line)}</p>`)
    .join("");
}

export async function common(
  library: Library,
  path: string,
  { name, type, icon }: Entry,
): Promise<Source & { img: string }> {
  const picture = `icons/${path}.svg`;
  if (icon !== FACE) await writeText(join(library.output, picture), drawIcon(icon));
  return { _id: idOf(path), name, type, img: `systems/${manifest.id}/${picture}`, effects: [], _stats: STATS };
}

export async function itemDocument(library: Library, path: string, entry: Entry): Promise<Source> {
  const model = await modelOf(gameOf(path), "Item", entry.type);
  const system = { ...entry.system, slug: slugOf(path), description: paragraphs(entry.description) };
  return { ...(await common(library, path, entry)), _key: `!items!${idOf(path)}`, system: systemData(model, system) };
}

/** An actor's own version of an entry keeps the entry's slug, and whatever else it does not change. */
function ownEntry(library: Library, owner: string, own: Exclude<Entry["items"], undefined>[number]): [string, Entry] {
  if (typeof own === "string") return referredTo(library, owner, own);
  if (!("from" in own)) return [`${owner}/${own.slug}`, asEntry(own)];
  const [path, base] = referredTo(library, owner, own.from);
  return [`${owner}/${slugOf(path)}`, asEntry({ ...base, ...own, system: { ...base.system, ...own.system } })];
}

/** The entry that it can be refreshed from. A talent's rating is her own, and any other difference makes a new entry. */
function referenceOf(own: Exclude<Entry["items"], undefined>[number]): string | undefined {
  if (typeof own === "string") return own;
  return "from" in own && Object.keys(own.system ?? {}).every((key) => key === "rating") && !own.description
    ? own.from
    : undefined;
}

async function ownedItems(library: Library, owner: string, { items = [] }: Entry): Promise<Source[]> {
  const documents: Source[] = [];
  for (const each of items) {
    const [path, entry] = ownEntry(library, owner, each);
    const source = referenceOf(each);
    const item = await itemDocument(library, path, entry);
    const system = item.system as Data;
    documents.push({
      ...item,
      _key: `!actors.items!${idOf(owner)}.${item._id}`,
      sort: (documents.length + 1) * SORT_STEP,
      system: "equipped" in system ? { ...system, equipped: true } : system,
      _stats: { ...STATS, ...(source && { compendiumSource: uuidOf(referredTo(library, owner, source)[0], "Item") }) },
    });
  }
  return documents;
}

function masterOf(library: Library, servant: string, reference: string): Data {
  const [path, { name }] = referredTo(library, servant, reference);
  return { identity: slugOf(path), name, uuid: uuidOf(path, "Actor") };
}

export async function macroDocument(library: Library, path: string, entry: Entry): Promise<Source> {
  const { effects: _effects, ...shared } = await common(library, path, entry);
  return {
    ...shared,
    _key: `!macros!${shared._id}`,
    scope: "global",
    command: `// ${entry.description}\n${entry.command}`,
  };
}

/** Her portrait and token in one shape. Older worlds know the portrait by the `former` path. */
async function drawnShape(
  { output }: Library,
  look: Look,
  everyday: boolean,
  former: string,
): Promise<{ img: string; token: string }> {
  const [img = "", token = ""] = await Promise.all(
    (["square", "token"] as const).map(async (ground) => {
      const picture = `icons/faces/${portraitFile(look, { everyday, ground })}`;
      await writeText(join(output, picture), drawPortrait(look, { everyday, ground }));
      return `systems/${manifest.id}/${picture}`;
    }),
  );
  await writeText(join(output, `icons/${former}.svg`), drawPortrait(look, { everyday }));
  return { img, token };
}

export async function actorDocument(library: Library, path: string, entry: Entry): Promise<Source> {
  const model = await modelOf(gameOf(path), "Actor", entry.type);
  const system = {
    ...entry.system,
    ...(entry.master && { master: masterOf(library, path, entry.master) }),
    identity: slugOf(path),
    biography: paragraphs(entry.description),
  };
  const whole = systemData(model, system);
  const look = readLook(whole.look);
  if (entry.icon === FACE && !isDeepStrictEqual(look, whole.look))
    throw new Error("a face needs every part of a look, each with a known choice");
  const everyday = whole.transformed === false;
  const face = look && (await drawnShape(library, look, everyday, path));
  if (look && isData(whole.other))
    Object.assign(whole.other, await drawnShape(library, look, !everyday, `${path}-other`));
  const shared = { ...(await common(library, path, entry)), ...(face && { img: face.img }) };
  return {
    ...shared,
    _key: `!actors!${shared._id}`,
    system: whole,
    items: await ownedItems(library, path, entry),
    prototypeToken: {
      ...("tokenFor" in model ? model.tokenFor?.(whole) : model.token),
      name: entry.name,
      texture: { src: face?.token ?? shared.img },
    },
  };
}
