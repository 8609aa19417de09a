import { expect } from "vitest";
import { test } from "./fixtures.js";
import {
  AKARI,
  cards,
  change,
  dragFromPack,
  loadDice,
  openActor,
  read,
  reload,
  row,
  showTab,
  sidebar,
  textOf,
} from "./play.js";

test("a player drags in a spell and an armour and rolls, and she and the GM keep seeing the same card", async ({
  player,
  gm,
}) => {
  expect(await player.evaluate(() => [game.scenes.size, game.user.isGM, location.pathname])).toEqual([
    0,
    false,
    "/vtt/",
  ]);
  const sheet = await openActor(player, AKARI);
  await dragFromPack(player, "Spells", "Comet Lance", sheet);
  expect(await textOf(row(sheet, "Comet Lance"))).toContain("3d6+3 damage");
  await dragFromPack(player, "Equipment", "Solar Bulwark", sheet);
  await row(sheet, "Solar Bulwark").getByRole("button", { name: "Stowed" }).click();
  await expect.poll(() => read(gm, AKARI, "system.directValue")).toBe(12);
  expect(await textOf(sheet.locator(".tab.active .mh-warning"))).toContain("Over capacity by 2");
  await showTab(sheet, "Battle");

  await loadDice(player, [6, 3]);
  await sheet.locator("[data-action=rollStat]", { hasText: "Agility" }).click();
  const seen = () => Promise.all([player, gm].map((page) => textOf(cards(page).locator(".message-content"))));
  const expected = Array(2).fill("Agility check 63 13 Agility+4");
  expect(await seen()).toEqual(expected);
  await Promise.all([reload(player), reload(gm)]);
  expect(await seen()).toEqual(expected);
  expect(
    await gm.evaluate(() => game.messages.map(({ rolls: [roll] }) => [roll.constructor.name, roll.total])),
  ).toEqual([["CheckRoll", 13]]);
  expect(await player.evaluate(() => game.user.character.items.getName("Comet Lance")._stats.compendiumSource)).toMatch(
    /^Compendium\.magical-heroines\.crisis-spells/,
  );
});

test("the world outlives its last tab, and resetting it brings back the demo in every seat", async ({ table }) => {
  const first = await table.seat("player1");
  await change(first, AKARI, { "system.hp.value": 3 });
  await first.close();
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  expect(await read(player, AKARI, "system.hp.value")).toBe(3);
  await sidebar(gm, "Settings");
  await gm.getByRole("button", { name: "Reset the world" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await player.waitForFunction(() => globalThis.game?.ready && game.user.character.system.hp.value === 35);
});

test("players see neither the monsters nor their compendium", async ({ player, gm }) => {
  const shown = (page) => page.locator("#actors, #compendium").allTextContents();
  expect((await shown(player)).join()).not.toMatch(/Gloomling|Monsters/);
  expect((await shown(gm)).join()).toMatch(/Gloomling.*Monsters/);
});
