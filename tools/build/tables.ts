import { getProperty } from "../../preview/foundry/utils.ts";
import { type Data, isData, type Source } from "../../preview/server/protocol.ts";
import { common, type Entry, flagsOf, idOf, type Library, paragraphs, STATS, uuidOf } from "./entries.ts";
import { plotRows } from "./plots.ts";
import { readLanguage } from "./languages.ts";

/** One result for each entry of a pack that has the table's `system` values. */
function entryResults(library: Library, path: string, entry: Entry, img: string): Source[] {
  const prefix = `${path.split("/")[0]}/${entry.type}/`;
  const fits = (system: Data = {}): boolean =>
    Object.entries(entry.system ?? {}).every(([key, value]) => system[key] === value);
  return [...library.entries]
    .filter(([each, { system }]) => each.startsWith(prefix) && fits(system))
    .map(([each, { name, description }]) => ({
      _id: idOf(each),
      type: "document",
      name,
      img: img.replace(path, each),
      description: paragraphs(description),
      documentUuid: uuidOf(each, "Item"),
    }));
}

/** The same lines that cards draw from the language file. */
async function lineResults(path: string, { system }: Entry, img: string): Promise<Source[]> {
  const lines = getProperty(await readLanguage("en"), String(system?.lines));
  return Object.entries(isData(lines) ? lines : {}).map(([number, line]) => ({
    _id: idOf(`${path}/${number}`),
    type: "text",
    name: "",
    img,
    description: paragraphs(String(line)),
  }));
}

/** The episode maker reads a row's words from its flags. */
const plotResults = (path: string, entry: Entry, img: string): Source[] =>
  plotRows(entry).map(({ text, words }, index) => ({
    _id: idOf(`${path}/${index}`),
    type: "text",
    name: "",
    img,
    description: paragraphs(text),
    flags: flagsOf({ words }),
  }));

export async function tableDocument(library: Library, path: string, entry: Entry): Promise<Source> {
  const { _id, name, img } = await common(library, path, entry);
  const own = { lines: lineResults, plot: plotResults }[entry.type];
  const listed = own ? await own(path, entry, img) : entryResults(library, path, entry, img);
  if (!listed.length) throw new Error("nothing belongs in this table");
  const results = listed.map((result, index) => ({
    ...result,
    _key: `!tables.results!${_id}.${result._id}`,
    weight: 1,
    range: [index + 1, index + 1],
    drawn: false,
    _stats: STATS,
  }));
  return {
    _id,
    _key: `!tables!${_id}`,
    name,
    img,
    description: paragraphs(entry.description),
    formula: `1d${results.length}`,
    replacement: true,
    displayRoll: true,
    ...(entry.type === "plot" && { flags: flagsOf({ part: path.split("/").at(-1) }) }),
    results,
    _stats: STATS,
  };
}
