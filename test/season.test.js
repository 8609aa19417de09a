// What every season, episode and plot must have. test/browser/season.test.js follows their links.
import { describe, expect, test } from "vitest";
import { PLOT_PARTS, seedsFrom, writePlot } from "../src/foundry/season/plot.ts";
import { awardFor } from "../src/games/crisis/rules/career/advance.ts";
import { reachedBetween } from "../src/games/garden/rules/doomsday.ts";
import { GAMES, seasonOf } from "../tools/balance/seasons.ts";
import { readPack } from "../tools/build/packs.ts";
import { readPlotTables, SAMPLE_CAST } from "../tools/build/plots.ts";

const SIZES = { crisis: [10, "monsters", 60], garden: [6, "foes", 24], catgirl: [4, "foes", 20] };

describe.each(GAMES)("%s", async (game) => {
  const [length, pack, least] = SIZES[game];
  const [season, tables] = [await seasonOf(game), await readPlotTables(game)];
  const foes = (await readPack(`dist/packs/${game}-${pack}`)).documents.filter(({ type }) => type !== "heroine");

  test("has its episodes in order, and foes that each have a line on how to play them", () => {
    expect(season.map(({ number }) => number)).toEqual(Array.from({ length }, (_, place) => place + 1));
    expect(foes.length).toBeGreaterThanOrEqual(least);
    expect(foes.filter(({ system }) => !system.tactics).map(({ name }) => name)).toEqual([]);
  });

  test.each(season)(
    "$name is whole, and brings every foe that it stages",
    ({ story, battles, routes, cast, number, name }) => {
      expect(story.replace(/\[\[.*?\]\]/g, "").split(/\s+/).length).toBeGreaterThan(1500);
      for (const part of [`[[/title ${game} ${number}: ${name}]]`, `[[/season ${game}]]`, "\n> ", "## Next week"])
        expect(story).toContain(part);
      expect(routes.length).toBeGreaterThan(0);
      expect(battles).toEqual(expect.arrayContaining(routes.flat()));
      const staged = battles.flatMap((list) => list.split(",").map((each) => each.trim().replace(/^\d+ /, "")));
      expect(cast.map((each) => each.split("/")[1])).toEqual(expect.arrayContaining(staged));
    },
  );

  test("twenty plots in a row share no part, and any row can follow any other", () => {
    const plots = Array.from({ length: 20 }, (_, seed) => writePlot(tables, SAMPLE_CAST, seedsFrom(777 + seed)).texts);
    for (const part of PLOT_PARTS) expect(new Set(plots.map((texts) => texts[part])).size, part).toBe(20);
    for (const part of PLOT_PARTS.filter((each) => each !== "stake"))
      expect(new Set(tables[part].map(({ words }) => Object.keys(words).sort().join())).size, part).toBe(1);
    for (let seed = 0; seed < 40; seed++) {
      const { texts, words } = writePlot(tables, { heroes: ["Ada"], bonds: [] }, seedsFrom(seed));
      expect(JSON.stringify([texts, words])).not.toMatch(/#|\uE000|Ada and Ada/);
    }
  });

  test("a name is never read as a rule", () => {
    const name = "#victim# [x:y] ((z)) \\ $&";
    const cast = { heroes: [name], bonds: SAMPLE_CAST.bonds.map((bond) => ({ ...bond, hero: name })) };
    expect(writePlot(tables, cast, seedsFrom(0)).texts.stake).toContain(name);
  });
});

test("Heroine Crisis has a boss for every level, and an episode's award grows with what a level costs", async () => {
  const bosses = (await readPack("dist/packs/crisis-monsters")).documents.filter(({ system }) => system.boss);
  expect(new Set(bosses.map(({ system }) => system.level)).size).toBe(10);
  expect([awardFor(1), awardFor(9) - awardFor(8)]).toEqual([0, 5]);
});

test("the clock reaches the events after where it was, up to where it is, in order", () => {
  const events = ["10:00", "9:00", "9:30", "10:01"].map((time) => ({ time }));
  expect(reachedBetween(events, 540, 600)).toEqual([{ time: "9:30" }, { time: "10:00" }]);
  expect(reachedBetween(events, 600, 500)).toEqual([]);
});
