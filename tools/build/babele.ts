/**
 * Translations of the compendia, for the module Babele. `lang/babele/<language>/<pack>.yml` gives each English text its
 * translation, so a text that changes is missed, and one that several entries share is translated once.
 */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setProperty } from "../../preview/foundry/utils.ts";
import { type Data, isData, type Source } from "../../preview/server/protocol.ts";
import manifest from "../../system.json" with { type: "json" };
import { readYaml, writeText, yamlFiles } from "./files.ts";
import { readPack } from "./packs.ts";
import type { Filed } from "./folders.ts";

export const TRANSLATED_PACKS = manifest.packs.filter(({ type }) => type === "Actor" || type === "Item");
export const OTHER_LANGUAGES = manifest.languages.map(({ lang }) => lang).filter((lang) => lang !== "en");

/** The rules find a parent power, a gadget's talent and a summoned foe by an English name, so those stay as they are. */
const TEXT = /^(system\.)?([\w-]+\.)*(name|description|biography|tactics|title|phrase|call|cue|flower|jewel|costume)$/;

type Dictionary = Record<string, string | undefined>;

/** Each of its own texts, by its path. */
function textsOf(data: Data, prefix = ""): [path: string, text: string][] {
  return Object.entries(data).flatMap(([key, value]): [string, string][] => {
    if (isData(value)) return textsOf(value, `${prefix}${key}.`);
    return typeof value === "string" && value && TEXT.test(prefix + key) ? [[prefix + key, value]] : [];
  });
}

const itemsOf = (document: Source): Source[] => (document.items ?? []) as Source[];

/** A text of several paragraphs is translated a paragraph at a time. */
const partsOf = (text: string): string[] => text.split(/<\/?p>/).filter(Boolean);

export function englishIn({ documents, folders }: Filed): string[] {
  const all = [...folders, ...documents.flatMap((each) => [each, ...itemsOf(each)])];
  return [...new Set(all.flatMap((each) => textsOf(each)).flatMap(([, text]) => partsOf(text)))];
}

export async function readDictionary(lang: string): Promise<Dictionary> {
  const folder = `lang/babele/${lang}`;
  const files = existsSync(folder) ? await Promise.all((await yamlFiles(folder)).map(readYaml)) : [];
  return Object.assign({}, ...files) as Dictionary;
}

const translated = (text: string, dictionary: Dictionary): string =>
  text.replace(/(^|<p>)([^<]+)/g, (_, tag: string, part: string) => tag + (dictionary[part] ?? part));

function translatedDocument(document: Source, dictionary: Dictionary): Source {
  const copy = structuredClone(document);
  for (const each of [copy, ...itemsOf(copy)])
    for (const [path, text] of textsOf(each)) setProperty(each, path, translated(text, dictionary));
  return copy;
}

/** What Babele makes of the packs, for the preview. An episode's cast is translated, and its story is not. */
export function translatedPacks(packs: Record<string, Filed>, dictionary: Dictionary): Record<string, Filed> {
  const all = (documents: unknown): Source[] =>
    (documents as Source[]).map((each) => translatedDocument(each, dictionary));
  const entries = Object.entries(packs).map(([name, { documents, folders }]): [string, Filed] =>
    TRANSLATED_PACKS.some((pack) => pack.name === name)
      ? [name, { documents: all(documents), folders: all(folders) }]
      : [
          name,
          { folders, documents: documents.map((each) => (each.actors ? { ...each, actors: all(each.actors) } : each)) },
        ],
  );
  return Object.fromEntries(entries);
}

/** Babele's own mapping has these two names, for another system's paths. */
const keyOf = (path: string): string =>
  /^system\.(description|biography)$/.test(path) ? "description" : path.replaceAll(".", "_");

export async function writeBabele(system: string, lang: string, labelOf: (key: string) => unknown): Promise<void> {
  const dictionary = await readDictionary(lang);
  const items = { path: "items", converter: "document", documentType: "Item", cardinality: "many" };
  const mappings: Record<string, Data> = { Item: {}, Actor: { items } };
  function entryOf(document: Source, kind: string): Data {
    const texts = textsOf(document);
    Object.assign(mappings[kind] ?? {}, Object.fromEntries(texts.map(([path]) => [keyOf(path), path])));
    const own = itemsOf(document).map((item) => [item._id, entryOf(item, "Item")] as const);
    return {
      ...Object.fromEntries(texts.map(([path, text]) => [keyOf(path), translated(text, dictionary)])),
      ...(own.length > 0 && { items: Object.fromEntries(own) }),
    };
  }
  const castOf = ({ actors }: Source): Data => ({
    actors: Object.fromEntries((actors as Source[]).map((actor) => [actor._id, entryOf(actor, "Actor")])),
  });
  for (const { name, path, type, label } of [
    ...TRANSLATED_PACKS,
    ...manifest.packs.filter((pack) => pack.type === "Adventure"),
  ]) {
    const { documents, folders } = await readPack(join(system, path));
    const file = {
      label: labelOf(label),
      folders: Object.fromEntries(
        folders.map((folder) => [String(folder.name), translated(String(folder.name), dictionary)]),
      ),
      entries: Object.fromEntries(
        documents.map((each) => [each._id, type === "Adventure" ? castOf(each) : entryOf(each, type)]),
      ),
    };
    await writeText(join(system, `lang/babele/${lang}/${manifest.id}.${name}.json`), JSON.stringify(file));
  }
  await writeText(join(system, "lang/babele/mappings.json"), JSON.stringify(mappings));
}
