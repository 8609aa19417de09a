import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seeded } from "../../src/engine/odds/random.ts";
import { drawPortrait, portraitFile } from "../../src/engine/portrait/draw.ts";
import { LOOK_PARTS, MOODS, PART_NAMES, randomLook, readLook } from "../../src/engine/portrait/look.ts";
import { readPack } from "../../tools/build/packs.ts";

const LOOK = randomLook(seeded(1));

test.each(PART_NAMES)("each choice of %s gives another picture and another file", (part) => {
  const looks = LOOK_PARTS[part].map((choice) => ({ ...LOOK, [part]: choice }));
  const pose = { everyday: part.startsWith("everyday") };
  for (const make of [drawPortrait, portraitFile])
    expect(new Set(looks.map((look) => make(look, pose))).size).toBe(looks.length);
});

test("each mood has its own face, and no face has a hole in it", () => {
  for (let seed = 0; seed < 30; seed++) {
    const faces = MOODS.map((mood) => drawPortrait(randomLook(seeded(seed)), { mood }));
    expect(new Set(faces).size).toBe(MOODS.length);
    expect(faces.join("")).not.toMatch(/undefined|NaN/);
  }
});

test("nothing that a user typed reaches the picture", () => {
  expect(readLook({ ...LOOK, hairColour: '"/><script>' })).toEqual({ ...LOOK, hairColour: LOOK_PARTS.hairColour[0] });
  expect(readLook({})).toBeUndefined();
});

test("no two characters of the compendia have the same picture", async () => {
  const names = readdirSync("dist/packs").filter((name) => /heroines|monsters|knights|avengers|foes/.test(name));
  const actors = (await Promise.all(names.map((name) => readPack(`dist/packs/${name}`)))).flatMap(
    ({ documents }) => documents,
  );
  const pictureOf = ({ img }) => readFileSync(img.replace("systems/magical-heroines", "dist"), "utf8");
  const pictures = actors.map(pictureOf);
  expect(actors.length).toBeGreaterThan(50);
  expect(actors.filter((_, place) => pictures.indexOf(pictures[place]) < place).map(({ name }) => name)).toEqual([]);
});
