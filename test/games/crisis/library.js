// The compiled compendia, read by the system's own readers into the rules' plain data.
import { modelOf } from "../../../tools/build/models.ts";
import { readPack } from "../../../tools/build/packs.ts";

// The readers need the data models, which need the stand-in's fields to be in place first.
await modelOf("crisis", "Item", "spell");
const { entryOf } = await import("../../../src/games/crisis/data/read-entry.ts");
export const { moveFrom } = await import("../../../src/games/crisis/data/read-fighter.ts");

const withId = (document) => ({ ...document, id: document._id, items: document.items?.map(withId) });
export const pack = async (name) => (await readPack(`dist/packs/crisis-${name}`)).documents.map(withId);

export const items = (
  await Promise.all(["specialties", "spells", "abilities", "acts", "equipment", "seals"].map(pack))
).flat();
export const itemsOfType = (...types) => items.filter(({ type }) => types.includes(type));
export const catalogue = items.map((item) => entryOf(item));
export const named = (name) => catalogue.find((entry) => entry.name === name);

export const profileOf = ({ system: { level, stats, attributes, emotions }, items }) => ({
  ...{ level, stats, attributes, emotions: Object.values(emotions) },
  entries: items.map((item) => entryOf(item)),
});

/** Chance that gives the same results for the same seed. */
export function luckOf(seed) {
  let state = (seed * 2654435761) % 2147483647 || 1;
  const ideas = { name: ["Ada"], ideals: ["Hope", "Truth"], affection: ["Bea", "Cy"], hostility: ["Queen", "Imp"] };
  return { ideas, random: () => (state = (state * 48271) % 2147483647) / 2147483647 };
}
