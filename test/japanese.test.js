import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { englishIn, readDictionary, TRANSLATED_PACKS } from "../tools/build/babele.ts";
import { readPack } from "../tools/build/packs.ts";

const read = (path) => JSON.parse(readFileSync(`dist/lang/${path}.json`, "utf8"));
const flatten = (value, path) =>
  typeof value === "string"
    ? [[path, value]]
    : Object.entries(value).flatMap(([key, each]) => flatten(each, path ? `${path}.${key}` : key));

const allEnglish = new Map(flatten(read("en")));
/** Japanese has no singular. */
const english = [...allEnglish].filter(
  ([key]) => !(key.endsWith(".one") && allEnglish.has(key.replace(/one$/, "other"))),
);
const japanese = new Map(flatten(read("ja")));

test("every phrase is translated, with the same placeholders", () => {
  expect([...japanese.keys()].sort()).toEqual(english.map(([key]) => key).sort());
  const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join();
  expect(
    english.filter(([key, text]) => placeholders(text) !== placeholders(japanese.get(key))).map(([key]) => key),
  ).toEqual([]);
});

test("the glossary's terms are kept to", () => {
  const terms = [...readFileSync("docs/dev/japanese.md", "utf8").matchAll(/^\| ([A-Za-z -]+) \| ([^ a-z、]+) \|$/gm)];
  expect(terms.length).toBeGreaterThan(15);
  const strays = english.flatMap(([key, text]) =>
    terms.flatMap(([, term, wanted]) =>
      new RegExp(`\\b${term}\\b`, "i").test(text.replace(/\{\w+\}/g, "")) && !japanese.get(key)?.includes(wanted)
        ? `${key}: ${term}`
        : [],
    ),
  );
  expect(strays).toEqual([]);
});

test("every text of the characters, spells, items and foes is translated, and no translation is left over", async () => {
  const packs = await Promise.all(TRANSLATED_PACKS.map(({ path }) => readPack(`dist/${path}`)));
  const [texts, dictionary] = [new Set(packs.flatMap(englishIn)), await readDictionary("ja")];
  expect([...texts].filter((text) => !dictionary[text])).toEqual([]);
  expect(Object.keys(dictionary).filter((text) => !texts.has(text))).toEqual([]);
});

test("Babele's files name each entry by its id, and only by keys that are mapped", async () => {
  const { documents } = await readPack("dist/packs/crisis-monsters");
  const [{ entries }, mappings] = [read("babele/ja/magical-heroines.crisis-monsters"), read("babele/mappings")];
  const { _id, items } = documents.find(({ name }) => name === "The Hollow Duchess");
  expect(entries[_id].name).toBe("うつろの公爵夫人");
  expect(Object.keys(entries[_id].items)).toEqual(items.map((item) => item._id));
  expect(Object.keys(mappings.Actor)).toEqual(expect.arrayContaining(Object.keys(entries[_id])));
  expect([mappings.Actor.description, mappings.Item.description]).toEqual(["system.biography", "system.description"]);
});
