/** Prints, as JSON, the texts of each built pack that a language lacks: `npm run untranslated -- ja`. */
import { englishIn, readDictionary, TRANSLATED_PACKS } from "./build/babele.ts";
import { readPack } from "./build/packs.ts";

const known = new Set(Object.keys(await readDictionary(process.argv[2] ?? "ja")));
const missing: Record<string, string[]> = {};
// An actor's items are listed under their own packs.
for (const { name, path } of TRANSLATED_PACKS.toSorted((a, b) => b.type.localeCompare(a.type))) {
  const texts = englishIn(await readPack(`dist/${path}`)).filter((text) => known.size < known.add(text).size);
  if (texts.length) missing[name] = texts;
}
console.log(JSON.stringify(missing, null, 1));
