// Fitting a battle, making a foe, and taking the compendia's new numbers.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { board, button, callCombat, muster, openBoard, token } from "./battle.js";
import { test } from "./fixtures.js";
import { makeScene, place } from "./map.js";
import { AKARI, change, lastWarning, read, textOf } from "./play.js";

const lineUp = (gm) =>
  gm.evaluate(() =>
    game.combats.contents[0].combatants
      .filter(({ actor }) => !actor.hasPlayerOwner)
      .map(({ actor }) => actor.system.hp.max),
  );

test("Fit changes this battle's copies alone, says how, and can be undone", { timeout: 90_000 }, async ({ gm }) => {
  await gm.evaluate(() =>
    Promise.all(game.actors.filter(({ name }) => /Nobuko|Suzume/.test(name)).map((each) => each.delete())),
  );
  await muster(gm, { Gloomling: 2 }, false);
  await openBoard(gm);
  await button(board(gm), "Fit to the party").click();
  await board(gm)
    .getByText(/Fitted: \d+ more foes/)
    .waitFor({ timeout: 80_000 });
  const win = await gm.evaluate(async () => {
    const actors = game.combats.contents[0].combatants.map(({ actor }) => actor);
    return (await game.system.api.crisis.forecast(actors, { battles: 800, seed: 5, combat: game.combats.contents[0] }))
      .win.value;
  });
  expect(win).toSatisfy((each) => each > 0.82 && each < 0.98);
  expect(await read(gm, "Gloomling", "system.hp.max")).toBe(16);
  await button(board(gm), "Undo the fit").click();
  await expect.poll(() => lineUp(gm)).toEqual([16, 16]);
});

test(
  "a fit keeps the map in step, and once the battle has begun nobody comes or goes",
  { timeout: 120_000 },
  async ({ gm }) => {
    await muster(gm, { Gloomling: 1 }, false);
    await makeScene(gm);
    await place(gm, "crisis");
    const fit = (difficulty) =>
      gm.evaluate(
        (difficulty) => game.system.api.crisis.fitToParty(game.combats.contents[0], { difficulty }),
        difficulty,
      );
    await fit("fair");
    const { length } = await lineUp(gm);
    expect(length).toBeGreaterThan(1);
    expect(await gm.evaluate(() => game.combats.contents[0].combatants.contents.every(({ token }) => token))).toBe(
      true,
    );
    await callCombat(gm, "startCombat");
    await fit("easy");
    expect(await lineUp(gm)).toHaveLength(length);
  },
);

test.for(["crisis", "garden", "catgirl"])(
  "makeFoe of %s repeats for a seed, and each role can be forecast",
  async (id, { gm }) => {
    const { twins, rows } = await gm.evaluate(async (id) => {
      const api = game.system.api[id];
      const type = { crisis: "heroine", garden: "knight", catgirl: "avenger" }[id];
      const party = game.actors.filter((each) => each.hasPlayerOwner && each.type === type);
      const summary = (foe) => JSON.stringify([foe.name, foe.system.hp.max, foe.items.map(({ name }) => name)]);
      const rows = [];
      for (const role of ["striker", " Sniper ", "guardian", "support", "boss"]) {
        const foe = await api.makeFoe({ level: 2, role, seed: 7 });
        const { tally } = await api.forecast([...party, foe, foe, foe], { battles: 20 });
        rows.push([foe.items.size > 0, tally.undecided]);
      }
      const twins = [await api.makeFoe({ seed: 3 }), await api.makeFoe({ seed: 3 })].map(summary);
      return { twins, rows };
    }, id);
    expect(rows).toEqual(Array(5).fill([true, 0]));
    expect(twins[0]).toBe(twins[1]);
    expect(await gm.evaluate((id) => game.system.api[id].makeFoe({ role: "wizard" }), id)).toBeNull();
    await expect.poll(() => textOf(lastWarning(gm))).toContain("“wizard” is not a role");
  },
);

test("the Foes window filters by role and move, and adds a found foe and a made one", async ({ gm }) => {
  await muster(gm, {}, false);
  await openBoard(gm);
  await button(board(gm), "Find or make a foe").click();
  const foes = gm.locator(".mh-browser");
  await foes.locator("[name=role]").selectOption("boss");
  await foes.locator("[name=search]").fill("PENS down");
  await expect.poll(() => foes.locator("[data-action=add]").count()).toBe(1);
  await foes.locator("[data-action=add]").click();
  await token(gm, "The Grand Invigilator").waitFor();
  await button(foes, "Make it and add it").click();
  await expect.poll(async () => (await lineUp(gm)).length).toBe(2);
});

test("a forecast is the same however many workers share it", async ({ gm }) => {
  const tallies = await gm.evaluate(async () => {
    const actors = ["Akari Dawnblade", "Gloomling", "Gloomling", "Gloomling"].map((name) => game.actors.getName(name));
    const tallies = [];
    for (const value of [1, 3]) {
      Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true });
      tallies.push((await game.system.api.crisis.forecast(actors, { battles: 1201, seed: 4 })).tally);
    }
    return tallies;
  });
  expect(tallies[1]).toEqual({ ...tallies[0], battles: 1201 });
});

test("a world with the old numbers keeps them until its GM takes the new, and she can go back", async ({
  table,
  gm,
}) => {
  const sock = JSON.parse(readFileSync("test/bench/line-up.json", "utf8")).find(({ name }) => name === "Odd Sock");
  await gm.evaluate(async (sock) => {
    await Actor.implementation.create(sock);
    await game.actors.getName("Akari Dawnblade").items.getName("Aurora Wards").update({ "system.directValue": 24 });
    await game.settings.set("magical-heroines", "numbersOffered", "");
  }, sock);
  await change(gm, "Gloomling", { "system.hp.max": 99 });
  await gm.close();
  const again = await table.seat("gm");
  const window = again.locator(".application", { hasText: "Take the new numbers" });
  const numbers = () =>
    again.evaluate(
      (name) => [
        game.actors.getName(name).items.getName("Aurora Wards").system.directValue,
        game.actors.getName("Odd Sock").items.getName("Soggy Flop").system.attack,
        game.actors.getName("Gloomling").system.hp.max,
      ],
      AKARI,
    );
  await window.locator("del", { hasText: "HP 50" }).waitFor();
  expect(await numbers()).toEqual([24, 18, 99]);
  await button(window.locator(".mh-list", { hasText: "HP 99" }), "Chosen").click();
  await button(window, "Take the new numbers").click();
  await expect.poll(numbers).toEqual([13, 3, 99]);
  await button(again.locator(".application", { hasText: "HP 99" }), "Undo").click();
  await expect.poll(numbers).toEqual([24, 18, 99]);
});
