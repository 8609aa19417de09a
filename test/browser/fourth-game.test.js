// The system is built again with the game in snowballs/ added to its list, and with no other change to its code.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "vite";
import { expect } from "vitest";
import { applyDifference } from "../../preview/server/operations.ts";
import { readYaml } from "../../tools/build/files.ts";
import { scratch } from "../tools/scratch.js";
import { board, button, clock } from "./battle.js";
import { test } from "./fixtures.js";
import { card, loadDice } from "./play.js";
import { sparringWorld } from "./sparring.js";
import { inWorld } from "./worlds.js";

const FOLDER = resolve("test/browser/snowballs");

function addTo(path, more) {
  const data = JSON.parse(readFileSync(path, "utf8"));
  applyDifference(data, more);
  writeFileSync(path, JSON.stringify(data));
}

async function siteWithSnowballs() {
  const site = scratch();
  const outDir = `${site}/systems/magical-heroines`;
  cpSync("build/preview", site, { recursive: true });
  const listed = (code) =>
    `import { snowballs } from ${JSON.stringify(`${FOLDER}/index.js`)};${code.replace("]);", ", snowballs]);")}`;
  const transform = (code, id) => (id.endsWith("/src/main.ts") ? listed(code) : null);
  await build({ build: { outDir, emptyOutDir: false, sourcemap: false }, plugins: [{ name: "list", transform }] });
  addTo(`${outDir}/system.json`, { documentTypes: { Actor: { snowballer: {} } } });
  addTo(`${outDir}/lang/en.json`, await readYaml(`${FOLDER}/en.yml`));
  return site;
}

const hp = (page) =>
  page.evaluate(() => game.combats.contents[0].combatants.contents.map(({ actor }) => actor.system.hp.value));

test("a fourth game in one folder gets turns, undo, a board and the forecast", async ({ host }) => {
  const { User, Setting } = sparringWorld().world;
  const world = { Setting, User: User.map((user) => ({ ...user, character: null })) };
  await inWorld(host, { world, site: await siteWithSnowballs() }, async (table) => {
    const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
    await gm.evaluate(
      async (owner) => {
        const type = "snowballer";
        await Actor.create({ name: "Yuki", type, ownership: { [owner]: 3 } });
        await Actor.create({ name: "Snowman", type, system: { side: "enemy" } });
        await game.system.api.snowballs.openBoard();
      },
      await player.evaluate(() => game.user.id),
    );
    await board(gm).locator("[data-action=addParty]").click();
    await board(gm).locator("[data-action=recruit]").click();
    await board(gm).getByText("6 / 6").nth(1).waitFor();

    // Whoever throws first fells the other with one d6 in six, and otherwise is thrown at. She wins ties for the order.
    const wins = (hers, its) =>
      [1, 2, 3, 4, 5, 6].reduce((sum, face) => sum + (face >= its ? 1 : 1 - wins(its - face, hers)) / 6, 0);
    const exact = (21 / 36) * wins(6, 6) + (15 / 36) * (1 - wins(6, 6));
    const { win } = await gm.evaluate(() =>
      game.system.api.snowballs.forecast([game.actors.getName("Yuki"), game.actors.getName("Snowman")], {
        battles: 10_000,
      }),
    );
    expect(Math.abs(win.value - exact)).toBeLessThan(0.02);
    await board(gm).locator("[data-action=forecast]").click();
    const forecast = gm.locator(".mh-forecast-window");
    await forecast.getByText("Too cold").first().waitFor();
    await forecast.locator("[data-action=close]").click();

    await loadDice(gm, [2, 5, 4, 3]);
    await button(board(gm), "Begin").click();
    await board(player).getByText("Your turn").waitFor();
    await button(board(player), "Throw at Snowman").click();
    await card(player, "Snowman: HP -4").waitFor();
    await expect.poll(() => hp(player)).toEqual([6, 2]);
    await board(player).locator(".mh-button--blocked", { hasText: "Warm up" }).waitFor();

    await button(card(player, "Snowman: HP -4"), "Undo").click();
    await expect.poll(() => hp(player)).toEqual([6, 6]);
    await button(board(player), "End turn").click();
    await expect.poll(() => clock(gm)).toBe("1 Snowman");
    await button(board(gm), "Throw at Yuki").click();
    await expect.poll(() => hp(gm)).toEqual([3, 6]);
    await button(board(gm), "End turn").click();
    await expect.poll(() => clock(gm)).toBe("2 Yuki");
    // What a choice without dice would do is on its button.
    await button(board(player), /Warm up\s*\+1/).click();
    await expect.poll(() => hp(gm)).toEqual([4, 6]);
  });
});
