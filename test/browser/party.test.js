import { expect } from "vitest";
import { button, muster, parts } from "./battle.js";
import { answerCall, endSession, openParty, party, sessionCard } from "./career.js";
import { test } from "./fixtures.js";
import { AKARI, card, change, dialog, giveStatus, lastWarning, loadDice, MIZUKI, read, textOf } from "./play.js";

const member = (gm, name) => party(gm).locator(".mh-member", { hasText: name });
const call = (page) => card(page, "The GM asks");
const results = (page) => call(page).locator(".mh-result").allTextContents();

test("the party window follows every heroine, and a rest restores those who are ticked", async ({ gm, player }) => {
  await openParty(gm);
  await player.evaluate(async () => {
    const { character } = game.user;
    await character.items.getName("Frozen Stare").use();
    await character.update({
      "system.hp.value": 9,
      [`system.apLost.${character.system.armour.id}`]: { crown: 5, mantle: 0, gauntlets: 0, greaves: 0 },
    });
  });
  await button(card(gm, "Frozen Stare"), "Allow it").press("Enter");
  await giveStatus(player, AKARI, "marked");
  await change(gm, MIZUKI, { "system.hp.value": 4 });
  await expect.poll(() => textOf(member(gm, AKARI))).toMatch(/HP 9 \/ 35 ?AP 21 \/ 26 CP1 ?SP2 ?Acts1\/7.*Marked/);
  await member(gm, MIZUKI).getByRole("checkbox").click();
  await button(party(gm), "Rest").click();
  await expect.poll(() => parts(player, AKARI)).toEqual([5, 9, 6, 6]);
  expect([await read(gm, AKARI, "system.hp.value"), await read(gm, MIZUKI, "system.hp.value")]).toEqual([35, 4]);
  await player.evaluate(() => game.system.api.crisis.openParty());
  await expect.poll(() => textOf(lastWarning(player))).toBe("The party window is the GM’s.");
});

test("a check that the GM asks for has a button for each owner, and shows the results", async ({
  gm,
  player,
  player2,
}) => {
  await openParty(gm);
  await party(gm).locator("[name=target]").fill("lots");
  await button(party(gm), "Ask in chat").click();
  await expect.poll(() => textOf(lastWarning(gm))).toContain("not “lots”");
  await party(gm).locator("[name=target]").fill(" 12");
  await expect.poll(() => textOf(member(gm, AKARI).locator(".mh-member__chance dd"))).toBe("58.3%");
  await button(party(gm), "Ask in chat").click();
  await call(player).waitFor();
  expect(await call(player).getByRole("button", { name: /^Roll/ }).count()).toBe(1);
  await loadDice(player, [3, 4]);
  await answerCall(player, AKARI).dblclick();
  await loadDice(player2, [1, 1]);
  await answerCall(player2, MIZUKI).click();
  await expect.poll(() => results(gm)).toEqual(["12 · Success", "4 · Failure"]);
  expect(await gm.evaluate(() => game.messages.size)).toBe(3);
});

test("an SP check may be failed by choice, and a blind one shows only the GM", async ({ gm, player, player2 }) => {
  await openParty(gm);
  await party(gm).locator("[name=call]").selectOption("sp");
  await party(gm).locator("[name=mode]").selectOption("blind");
  await button(party(gm), "Ask in chat").click();
  await answerCall(player, AKARI).click();
  await button(dialog(player), "Choose to fail").click();
  await answerCall(player2, MIZUKI).click();
  await button(dialog(player2), /^Roll$/).click();
  await expect.poll(() => results(gm)).toEqual(["Chose to fail", expect.stringContaining("Success")]);
  await expect.poll(() => results(player2)).toEqual(["Rolled in secret", "Rolled in secret"]);
});

test("a session is not ended in a battle, by a player, or twice, and can be withdrawn", async ({ gm, player }) => {
  const end = (page) => page.evaluate(() => game.system.api.crisis.endSession());
  await end(player);
  await expect.poll(() => textOf(lastWarning(player))).toContain("Only a GM");
  await muster(gm);
  await end(gm);
  await expect.poll(() => textOf(lastWarning(gm))).toBe(`${AKARI} is in a battle. End the battle first.`);
  await gm.evaluate(async () => void (await game.combats.contents[0].delete()));
  await endSession(gm);
  await sessionCard(gm, MIZUKI).waitFor();
  await end(gm);
  await expect.poll(() => textOf(lastWarning(gm))).toContain("ended already");
  expect([await sessionCard(player, AKARI).count(), await sessionCard(player, MIZUKI).count()]).toEqual([1, 0]);
  await button(sessionCard(gm, AKARI), "Withdraw").click();
  await sessionCard(player, AKARI).getByText("no longer in use").waitFor();
  expect(await read(player, AKARI, "system.openSession")).toBe("");
});
