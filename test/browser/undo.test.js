// Undo as the GM and a player press it. The orders that cards can be undone in are tried in test/engine/undo.test.js.
import { expect } from "vitest";
import { board, button, callCombat, hp, muster, passTo, press, swipe, use } from "./battle.js";
import { agree } from "./career.js";
import { brawl, CLOVER, condition, MARMALADE, NINJA, setRealistic } from "./catgirl.js";
import { test } from "./fixtures.js";
import { fight, grant, HINATA, hits, loadPools, SUNFLOWER, vitals, WOLF } from "./garden.js";
import { AKARI, card, cards, change, dialog, lastWarning, loadDice, openActor, read, showTab, textOf } from "./play.js";

const undo = (page, text) => button(card(page, text), "Undo").click();
const undone = (page, text) => card(page, text).getByText("Undone.").waitFor();
const endScene = (gm) => gm.evaluate(async () => (await game.system.api.catgirl.endScene()).id);

test("a player who undoes an attack keeps its dice, until the GM allows a fresh roll", async ({ gm, player }) => {
  await muster(gm, { "The Hollow Duchess": 1 });
  await passTo(gm, AKARI);
  const attack = async (faces) => {
    await loadDice(gm, faces);
    await use(player, AKARI, "Sunrise Sabre", ["The Hollow Duchess"], { messageMode: "self" });
    return hp(gm, "The Hollow Duchess");
  };
  const first = await attack([1, 2]);
  await undo(player, "Sunrise Sabre");
  await undone(gm, "Sunrise Sabre");
  expect(await card(gm, "Sunrise Sabre").locator(".mh-die").allTextContents()).toEqual(["1", "2"]);
  await gm.evaluate(() => game.messages.contents.at(-1).delete().then(Boolean));
  expect(await attack([6, 6])).toBe(first);
  await card(gm, "With the dice of a card that was undone").waitFor();
  await undo(player, "Sunrise Sabre");
  await press(gm, "keeps these dice", "Allow a fresh roll");
  await card(player, "keeps these dice").waitFor({ state: "detached" });
  expect(await attack([6, 6])).toBe(first - 9);
});

test("the GM is told which cards rest on a felling hit, and they are undone with it", async ({ gm, player }) => {
  await change(gm, AKARI, { "system.hp.value": 3, "system.sp.pain": 30 });
  await muster(gm);
  await swipe(gm, [1, 1]);
  await swipe(gm, [1, 1], AKARI, "Gloomling 2");
  const [first, second] = [0, 1].map((place) => cards(player).filter({ hasText: "Cold Swipe" }).nth(place));
  await button(first, "HP").first().click();
  await second.getByText("fell before this could reach her").waitFor();
  await button(board(player).locator(".mh-board__awaiting"), "Roll for charaloss").click();
  expect(await textOf((await openActor(player, AKARI)).locator(".mh-subtitle"))).toContain("Fallen");
  await press(gm, "Charaloss", "Turn her dark");
  await card(gm, "Into the dark").waitFor();
  expect(await button(second, "HP").count()).toBe(0);

  await button(cards(gm).filter({ hasText: "Cold Swipe" }).first(), "Undo").click();
  expect(await textOf(gm.locator("dialog"))).toMatch(/2 later cards.*Charaloss.*Akari.*Into the dark/);
  await agree(gm);
  await undone(player, "Into the dark");
  await expect
    .poll(() => read(player, AKARI, "system"))
    .toMatchObject({ hp: { value: 3 }, fate: "none", allegiance: "player" });
  await button(second, "HP").first().waitFor();

  await gm.evaluate(() => game.combats.contents[0].delete().then(Boolean));
  await card(gm, "The battle is over").waitFor();
  expect(await button(card(gm, "The battle is over"), "Undo").count()).toBe(0);
});

test("Charaloss on the sheet of a heroine who typed 0 HP asks who felled her, and can be undone", async ({
  gm,
  player,
}) => {
  await muster(gm, { Gloomling: 1 });
  await change(player, AKARI, { "system.hp.value": 0 });
  const sheet = await openActor(player, AKARI);
  await showTab(sheet, "Heart");
  await sheet.locator("[data-action=rollCharaloss]").click();
  await dialog(player).locator("[name=attacker]").selectOption({ label: "Gloomling" });
  await dialog(player).locator("[data-choice=roll]").click();
  expect(await textOf(card(player, "Charaloss"))).toContain("Gloomling");
  await undo(player, "Charaloss");
  await expect.poll(() => read(player, AKARI, "system.fate")).toBe("none");
});

test("a round of Garden is undone with what its turns gave back, and with its cards", async ({ gm }) => {
  await grant(gm, HINATA, "Unforgettable Bonds");
  await change(gm, "Sumire Kagami", { "system.hp.value": 1 });
  await fight(gm);
  await loadPools(gm, hits(1, 9), hits(0, 9));
  await use(gm, SUNFLOWER, "Unforgettable Bonds", [WOLF]);
  for (let turns = 0; turns < 2; turns++) await callCombat(gm, "nextTurn");
  expect((await vitals(gm, "Steadfast Lotus"))[0]).toBe(2);
  await undo(gm, "Round 1");
  await agree(gm);
  await undone(gm, "Unforgettable Bonds");
  await expect.poll(() => gm.evaluate(() => game.combats.contents[0].round)).toBe(0);
  await expect
    .poll(() => vitals(gm, "Steadfast Lotus"))
    .toEqual([1, await read(gm, "Steadfast Lotus", "system.heart")]);
});

test("a scene stays ended when its card is deleted, and a later hit is undone with it", async ({ gm }) => {
  await setRealistic(gm);
  const clobber = async () => (await loadDice(gm, [6, 6, 2, 2]), use(gm, MARMALADE, "Clobber", [CLOVER]));
  await clobber();
  await endScene(gm);
  await clobber();
  await undo(gm, "The scene ends");
  await agree(gm);
  await undone(gm, "Clobber");
  await expect.poll(() => condition(gm, CLOVER)).toEqual([12, 0]);
  await gm.evaluate((id) => game.messages.get(id).delete().then(Boolean), await endScene(gm));
  await button(cards(gm).first(), "Undo").click();
  await expect.poll(() => textOf(lastWarning(gm))).toContain("a scene that has ended");
});

test("a destroyed ninja's card reads the same after the battle has cleared it away", async ({ gm }) => {
  await brawl(gm, { [NINJA]: 2 }, [1, 1, 6, 1]);
  await passTo(gm, MARMALADE);
  await loadDice(gm, [6, 6, 6, 6]);
  await use(gm, MARMALADE, "Clobber", [`${NINJA} 1`]);
  const told = () => card(gm, "Clobber").locator(".mh-tag, .mh-quip, .mh-changes").allTextContents();
  await card(gm, "Destroyed").waitFor();
  const before = await told();
  await gm.evaluate(() => game.combats.contents[0].delete().then(Boolean));
  await card(gm, "Clobber").locator(".mh-block__who img").waitFor({ state: "detached" });
  expect(await told()).toEqual(before);
});

test("Potential on a check keeps its die through an undo", async ({ gm, player }) => {
  await change(gm, AKARI, { "system.cp.value": 2 });
  await loadDice(player, [1, 2]);
  await player.evaluate(
    (name) =>
      game.actors
        .getName(name)
        .rollCheck("agility", { target: 12 })
        .then(() => {}),
    AKARI,
  );
  await loadDice(gm, [1, 6]);
  for (let tries = 0; tries < 2; tries++) {
    await press(player, "Failure", "Potential");
    await card(player, "now comes to 8").waitFor();
    await press(player, "now comes to 8", "Undo");
    await expect.poll(() => read(gm, AKARI, "system.cp.value")).toBe(2);
  }
  expect(await read(gm, AKARI, "flags.magical-heroines.keptDice.rolls")).toEqual([{ sides: 6, faces: [1] }]);
});
