import { expect, test } from "vitest";
import { seeded } from "../../../src/engine/odds/random.ts";
import { abilitiesIn, draftNotes, readDraft, surpriseAll } from "../../../src/games/catgirl/rules/draft.ts";
import { readPack } from "../../../tools/build/packs.ts";

const packs = await Promise.all(["talents", "gadgets"].map((name) => readPack(`dist/packs/catgirl-${name}`)));
const catalogue = packs
  .flatMap(({ documents }) => documents)
  .map(({ name, type, system }) => ({ talent: "", ...system, id: system.slug, name, type }));

test("a surprise is always a whole avenger who can attack, and use her gadgets", () => {
  for (let seed = 0; seed < 200; seed++) {
    const [draft, random] = [readDraft(), seeded(seed)];
    surpriseAll(draft, catalogue, { random, names: ["Tab"], abouts: [] });
    expect([seed, draftNotes(draft, catalogue), readDraft(draft)]).toEqual([seed, [], draft]);
  }
});

test("a surprise keeps what she has chosen", () => {
  const draft = readDraft({ name: "Mine", talents: ["sneak"], scores: { bod: 9, wits: 5, nerve: 5 } });
  surpriseAll(draft, catalogue, { random: seeded(1), names: ["Tab"], abouts: [] });
  expect([draft.name, draft.talents[0], draft.talents.length, draft.scores.bod]).toEqual(["Mine", "sneak", 3, 9]);
});

test("talents are rated in her order, armour keeps its own, and a draft that was tampered with is refused", () => {
  const draft = readDraft({ name: "Tab", talents: ["sneak", "nigh-invulnerable", "pounce", "clobber"] });
  expect(abilitiesIn(draft, catalogue).map(({ rating }) => rating)).toEqual([8, 2, 6]);
  const forged = readDraft({ name: " ", scores: { bod: 99 }, talents: ["ray-gun", "pounce", "pounce"] });
  expect(draftNotes(forged, catalogue).map(({ key }) => key)).toEqual(["name", "points", "talents"]);
});
