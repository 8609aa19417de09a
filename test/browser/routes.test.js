// A sheet, the hotbar and the API are held to the same rules, and show nobody what is private.
import { expect } from "vitest";
import { button, callCombat, hp, muster, use } from "./battle.js";
import { CLOVER, condition, MARMALADE, PEPPER, setRealistic } from "./catgirl.js";
import { test } from "./fixtures.js";
import { call, fight, grant, HINATA, hits, loadPools, SUMIRE, SUNFLOWER, WOLF } from "./garden.js";
import { AKARI, card, cards, change, dialog, lastWarning, loadDice, MIZUKI, openActor, textOf, type } from "./play.js";

const warned = (page, text) => lastWarning(page).filter({ hasText: text }).waitFor();

test("the hotbar's SP check opens its dialog, as the sheet's does", async ({ player }) => {
  await player.evaluate(
    (name) => void game.system.api.runMacro({ uuid: game.actors.getName(name).uuid, roll: "rollSpCheck" }),
    AKARI,
  );
  await button(dialog(player), "Roll").waitFor();
  expect(await cards(player).count()).toBe(0);
});

test("only the Headmistress brings a dead avenger back, and the dead make no checks", async ({ gm, player }) => {
  await setRealistic(gm);
  await change(gm, MARMALADE, { "system.hp.value": -30, "system.realDamage": 40 });
  const sheet = await openActor(player, MARMALADE);
  await type(sheet.locator("[data-resource=hp]"), "5");
  await warned(player, "only the Headmistress");
  await sheet.locator("[data-action=rollStat][data-stat=bod]").click();
  await warned(player, "makes no checks");
  await expect.poll(() => sheet.locator("[data-resource=hp]").inputValue()).toBe("-30");
  await change(gm, MARMALADE, { "system.hp.value": null });
  await expect.poll(() => condition(player, MARMALADE).then(([, ...rest]) => rest)).toEqual([0]);
});

test("a slip in Max HP loses no real damage", async ({ gm, player }) => {
  await change(player, MARMALADE, { "system.hp.max": 12, "system.hp.value": 8, "system.realDamage": 4 });
  for (const max of [1, 12]) {
    await change(gm, MARMALADE, { "system.hp.max": max });
    await gm.evaluate(() => game.system.api.catgirl.wreckScenery().then(Boolean));
  }
  expect(await condition(gm, MARMALADE)).toEqual([8, 4]);
});

test("a player's attack on a foe whom she cannot see waits for the GM", async ({ gm, player }) => {
  await loadDice(gm, [6, 6, 2, 2]);
  await use(player, MARMALADE, "Clobber", [CLOVER]);
  expect(await hp(gm, CLOVER)).toBe(16);
  await button(card(gm, "Clobber"), "Apply").click();
  await expect.poll(() => hp(gm, CLOVER)).toBe(12);
});

test("a macro cannot show, roll as or forecast a character whom its user may not see", async ({ gm, player }) => {
  const results = await player.evaluate(
    async ([wolf, knight]) => {
      const [foe, hers] = [wolf, knight].map((name) => game.actors.getName(name));
      const { garden } = game.system.api;
      return [
        await game.actors.getName("Gloomling").items.contents[0].show(),
        await garden.rollPool(3, { actor: foe }),
        await garden.forecast([hers, foe], { battles: 1 }),
      ];
    },
    [WOLF, HINATA],
  );
  expect([results, await player.locator(".notification.warning").count(), await cards(gm).count()]).toEqual([
    [null, null, null],
    3,
    0,
  ]);
});

test("a private attack offers a friend her Friendship Shield, and shows her no dice", async ({ gm, player2 }) => {
  await gm.evaluate(async (name) => {
    const { items } = game.actors.getName(name);
    await game.actors.getName(name).deleteEmbeddedDocuments(
      "Item",
      items.map(({ id }) => id),
    );
  }, SUMIRE);
  await grant(gm, SUMIRE, "Heart Shield", "Friendship Shield");
  await fight(gm, { [WOLF]: 1 }, [1, 9, 1]);
  await gm.evaluate(() => game.system.api.garden.openBoard());
  await button(gm, "Close in").click();
  await card(gm, "changes range").waitFor();
  await loadPools(gm, hits(3, 9));
  await call(gm, "attack", WOLF, { targets: [SUNFLOWER], messageMode: "gm" });
  await button(card(player2, "Drive attack"), "Shield her").waitFor();
  expect(await card(player2, "Drive attack").locator(".mh-die").count()).toBe(0);
});

test("a healing spell that fails in a blind roll shows on the GM's sheet of her, and not on her player's", async ({
  gm,
  player2,
}) => {
  await setRealistic(gm);
  await loadDice(gm, [1, 1]);
  await use(player2, PEPPER, "White Magic", [MARMALADE], { messageMode: "blind" });
  const mentions = async (page) => /failed a healing|fumbled/i.test(await (await openActor(page, PEPPER)).innerHTML());
  expect([await mentions(gm), await mentions(player2)]).toEqual([true, false]);
});

test("a private contest tells the challenger who won, and she can name a monster of her battle", async ({
  gm,
  player,
  player2,
}) => {
  await loadDice(player, [6, 6]);
  await loadDice(player2, [1, 1]);
  await player.evaluate(
    async (names) => {
      const [her, opponent] = names.map((name) => game.actors.getName(name));
      await her.rollCheck("body", { opponent, messageMode: "gm" });
    },
    [AKARI, MIZUKI],
  );
  await button(cards(player2).last(), `Roll for ${MIZUKI}`).click();
  await cards(player).first().getByText(`${AKARI} wins.`).waitFor();

  await muster(gm, { Gloomling: 1 });
  await callCombat(gm, "nextTurn");
  await player.evaluate(
    (name) => void game.actors.getName(name).rollCheck("body", { opponent: true, dialog: true }),
    AKARI,
  );
  expect(await textOf(dialog(player).locator("[name=opponent]"))).toContain("Gloomling");
});

test("a declared result names the roller, and Override says why it has no buttons", async ({ gm }) => {
  await gm.evaluate((name) => game.actors.getName(name).rollCheck("bod").then(Boolean), MARMALADE);
  await cards(gm).last().locator("summary").click();
  await button(cards(gm).last(), "Declare").click();
  await cards(gm).nth(1).locator(".mh-card__head", { hasText: MARMALADE }).waitFor();
  for (let blows = 0; blows < 2; blows++) {
    await loadDice(gm, [6, 6, 2, 2]);
    await use(gm, MARMALADE, "Clobber", [CLOVER]);
  }
  await expect.poll(() => textOf(cards(gm).nth(2))).toMatch(/Override.*has changed since this card/);
});
