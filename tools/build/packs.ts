import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { cp, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import type { Source } from "../../preview/server/protocol.ts";
import manifest from "../../system.json" with { type: "json" };
import { actorDocument, asEntry, itemDocument, type Library, macroDocument } from "./entries.ts";
import { inFile, readYaml, writeText, yamlFiles } from "./files.ts";
import { fileAway, type Filed, type FolderPlan } from "./folders.ts";
import { adventureDocument } from "./journals.ts";
import { tableDocument } from "./tables.ts";

export async function withScratch<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "magical-heroines-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** What a compiled pack holds. Opening a database changes its files, so this reads a copy. */
export function readPack(pack: string): Promise<Filed> {
  return withScratch(async (scratch) => {
    const [copy, extracted] = [join(scratch, "pack"), join(scratch, "documents")];
    await cp(pack, copy, { recursive: true });
    await extractPack(copy, extracted, { transformName: ({ _id }) => `${_id}.json` });
    const held: Filed = { documents: [], folders: [] };
    for (const name of (await readdir(extracted)).sort()) {
      const text = await readFile(join(extracted, name), "utf8");
      const source = JSON.parse(text, (key, value: unknown) => (key === "_key" ? undefined : value)) as Source;
      held[text.includes(`"!folders!${source._id}"`) ? "folders" : "documents"].push(source);
    }
    return held;
  });
}

export async function writePack({ documents, folders }: Filed, pack: string): Promise<void> {
  const all = [...documents, ...folders];
  await withScratch(async (scratch) => {
    for (const each of all) await writeText(join(scratch, `${each._id}.json`), JSON.stringify(each));
    await compilePack(scratch, pack);
  });
  // The compiler skips what it does not like, without a word.
  const { length } = Object.values(await readPack(pack)).flat();
  if (length !== all.length) throw new Error(`${pack} holds ${length} of its ${all.length} entries`);
}

/** Compiles each pack of the manifest, such as `crisis-spells`, from its folder, such as `crisis/spells`. */
export async function compilePacks(sources: string, output: string): Promise<void> {
  const library: Library = { entries: new Map(), sources, output };
  const packs = [];
  for (const pack of manifest.packs.filter(({ type }) => !["JournalEntry", "Scene"].includes(type))) {
    const folder = pack.name.replace("-", "/");
    const members = [];
    for (const file of await yamlFiles(join(sources, folder))) {
      const data = await readYaml(file);
      const path = `${folder}/${parse(file).name}`;
      const entry = await inFile(file, () => Promise.resolve(asEntry(data)));
      library.entries.set(path, entry);
      members.push({ file, path, entry });
    }
    packs.push({ ...pack, members });
  }
  const plans = (await readYaml(join(sources, "folders.yml"))) as Record<string, FolderPlan | undefined>;
  for (const pack of packs) {
    const build =
      { Actor: actorDocument, RollTable: tableDocument, Adventure: adventureDocument, Macro: macroDocument }[
        pack.type
      ] ?? itemDocument;
    const documents: Source[] = [];
    for (const { file, path, entry } of pack.members)
      documents.push(await inFile(file, () => build(library, path, entry)));
    await writePack(fileAway(pack, documents, plans[pack.name]), join(output, pack.path));
  }
}
