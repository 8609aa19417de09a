import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compilePacks, readPack } from "../../tools/build/packs.ts";
import { scratch } from "./scratch.js";

const manifest = JSON.parse(readFileSync("dist/system.json", "utf8"));

test("the built packs hold every declared type, each entry with its picture and a full core version", async () => {
  const typed = manifest.packs.filter(({ type }) => ["Actor", "Item"].includes(type));
  const packs = await Promise.all(typed.map(({ path }) => readPack(join("dist", path))));
  const entries = packs.flatMap(({ documents }) => documents);
  const { Actor, Item } = manifest.documentTypes;
  expect(new Set(entries.map(({ type }) => type))).toEqual(new Set(Object.keys({ ...Actor, ...Item })));
  for (const { img, _stats, name } of entries.flatMap((entry) => [entry, ...(entry.items ?? [])])) {
    expect(existsSync(img.replace("systems/magical-heroines", "dist")), name).toBe(true);
    expect(_stats.coreVersion).toBe(manifest.compatibility.minimum);
  }
  expect(entries.find(({ name }) => name === "Comet Lance")._id).toBe("6d718af944015afe");
  expect(manifest.compatibility).not.toHaveProperty("verified");
});

test.each([
  ["spells/comet-lance", "cost: 4", "costs: 4", "system.costs is not a field"],
  ["spells/comet-lance", "cost: 4", "cost: -4", "system.cost: -4 is out of range"],
  ["spells/comet-lance", "stat: magic", "stat: luck", '"luck" is not a valid choice'],
  ["spells/comet-lance", "type: spell", "type: monster", '"monster" is not a type of Item'],
  ["spells/comet-lance", "comet-spark", "no-such-glyph", 'no icon "no-such-glyph"'],
  ["heroines/akari-dawnblade", "spells/rallying-chime", "spells/grey-skies", 'no entry "spells/grey-skies"'],
])("a fault in %s (%s to %s) stops the build and is named", async (file, from, to, reason) => {
  const folder = scratch();
  cpSync("packs", join(folder, "packs"), { recursive: true });
  const path = join(folder, "packs/crisis", `${file}.yml`);
  writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  await expect(compilePacks(join(folder, "packs"), join(folder, "dist"))).rejects.toThrow(reason);
});
