// What is typed or pressed either works, or gets a message that names the cause.
import { expect } from "vitest";
import { board, button, muster, openBoard, unfold } from "./battle.js";
import { MARMALADE } from "./catgirl.js";
import { test } from "./fixtures.js";
import { AKARI, cards, change, dialog, follow, lastWarning, openActor, read, sidebar, toggleEditing } from "./play.js";

const warned = (page, text) => lastWarning(page).filter({ hasText: text }).waitFor();
const counts = (gm) => gm.evaluate(() => [game.combats.size, game.actors.size]);
const setting = (gm, key) => gm.evaluate((key) => game.settings.get("magical-heroines", key), key);

test("a number that a sheet cannot take is corrected, and she is told", async ({ gm }) => {
  const sheet = await openActor(gm, "Gloomling");
  await toggleEditing(sheet);
  for (const [path, typed, value, reason] of [
    ["mpRecovery", "2.5", 3, "whole number, so “2.5” has become 3"],
    ["mpRecovery", "-1", 0, "least that this can be is 0"],
    ["stats.body", "5000", 999, "most that this can be is 999"],
  ]) {
    const field = sheet.locator(`[name="system.${path}"]`);
    await field.fill(typed);
    await field.blur();
    await warned(gm, reason);
    await expect.poll(() => read(gm, "Gloomling", `_source.system.${path}`)).toBe(value);
  }
});

test("a number of copies that cannot be is refused, and adds nobody", async ({ gm }) => {
  await muster(gm, {}, false);
  await openBoard(gm);
  await unfold(board(gm), "Set up");
  const before = await counts(gm);
  for (const typed of ["0", "-1", "2.5", "999"]) {
    await board(gm).locator("[name=count]").fill(typed);
    await board(gm).locator("[data-action=recruit]").click();
    await warned(gm, `from 1 to 40, not “${typed}”`);
  }
  expect(await counts(gm)).toEqual(before);
});

test("a wrong link says what is wrong with it, and a refused one leaves no battle", async ({ table, gm, player }) => {
  await follow(player, "[[/check agilty 9]]");
  await warned(player, "“agilty”, and no character has a stat of that name");
  await follow(gm, "[[/forecast catgirl 2 Discount Ninja; 2 Discount Nanja]]");
  await warned(gm, "discount nanja");

  const before = await counts(gm);
  await follow(gm, "[[/battle crisis Clockwork Crow, 30 Gloomling, 30 Gloomling]]");
  await warned(gm, "not “60”");
  expect(await counts(gm)).toEqual(before);

  await gm.evaluate(() => {
    const create = Combat.prototype.createEmbeddedDocuments;
    Combat.prototype.createEmbeddedDocuments = function (...parameters) {
      if (this.combatants.size > 2) throw new Error("The disk is full");
      return create.apply(this, parameters);
    };
  });
  await follow(gm, "[[/battle crisis Clockwork Crow, Gloomling]]");
  await warned(gm, "The disk is full");
  await expect.poll(() => counts(gm)).toEqual(before);
  expect(table.problems.splice(0)).toEqual([expect.stringContaining("The disk is full")]);
});

test("a battle's link chooses its backdrop, warns of whoever is still down, and leads back to its board", async ({
  gm,
}) => {
  await follow(gm, "[[/battle crisis at the moon: Gloomling]]");
  await warned(gm, "“the moon” is not a backdrop");
  await change(gm, AKARI, { "system.hp.value": 0 });
  const link = "[[/battle crisis for 2 At Station : Gloomling]]";
  await follow(gm, link);
  await warned(gm, `unable to fight in this battle: ${AKARI}`);
  expect(await board(gm).locator(".mh-stage__backdrop").getAttribute("src")).toMatch(/station\.svg$/);
  const before = await counts(gm);
  await board(gm).locator("[data-action=close]").click();
  await board(gm).waitFor({ state: "detached" });
  await follow(gm, link);
  await board(gm).waitFor();
  expect([await counts(gm), await gm.locator("dialog").count()]).toEqual([before, 0]);
  await gm.evaluate(() =>
    game.combat.combatants
      .find(({ actor }) => actor.type === "monster")
      .actor.update({ "system.hp.value": 0 })
      .then(Boolean),
  );
  await follow(gm, link);
  await gm.locator("dialog", { hasText: "End that one" }).waitFor();
});

test("the forecast stays open when the GM keeps her earlier battle", async ({ gm }) => {
  await muster(gm);
  await follow(gm, "[[/forecast crisis Gloomling]]");
  const forecast = gm.locator(".mh-forecast-window");
  await forecast.getByText("Chance to win").waitFor();
  await forecast.locator("[data-action=stage]").click();
  await button(gm.locator("dialog"), "No").click();
  await gm.locator("dialog").waitFor({ state: "detached" });
  await forecast.locator("[data-action=another]").dispatchEvent("click");
  await forecast.getByText("Chance to win").waitFor();
  expect(await gm.evaluate(() => game.combats.contents.map(({ round }) => round))).toEqual([1]);
});

async function openMenu(gm, icon) {
  await sidebar(gm, "Settings");
  await gm.locator(`#settings button:has(.${icon})`).click();
}

test("closing the welcome keeps its switches, and leaves alone one that was changed in the settings", async ({
  gm,
}) => {
  await openMenu(gm, "fa-wand-magic-sparkles");
  const welcome = gm.locator(".mh-welcome");
  await welcome.locator("[data-action=switch][data-game=garden]").click();
  await gm.evaluate(async () => void (await game.settings.set("magical-heroines", "catgirlOn", false)));
  await welcome.locator("[data-action=close]").click();
  const switches = () => Promise.all(["crisisOn", "gardenOn", "catgirlOn"].map((key) => setting(gm, key)));
  await expect.poll(switches).toEqual([true, false, false]);
});

test("Enter saves the check formulas", async ({ gm }) => {
  await openMenu(gm, "fa-dice");
  const field = gm.locator('#mh-check-formulas [name="easy.formula"]');
  await field.fill("3D + rating");
  await field.press("Enter");
  await field.waitFor({ state: "detached" });
  expect(await gm.evaluate(() => game.system.api.catgirl.checks().easy.formula)).toBe("3D + rating");
});

test("an avenger's Use takes the difficulty chosen on her sheet, and a double click does not roll", async ({
  player,
}) => {
  const sheet = await openActor(player, MARMALADE);
  await sheet.locator("[data-action=chooseDifficulty][data-difficulty=hard]").click();
  await button(sheet, "Use Clobber").click();
  expect(await dialog(player).locator("[name=difficulty]").inputValue()).toBe("hard");

  const roll = dialog(player).locator("[data-choice=roll]");
  await roll.hover();
  await player.mouse.down({ clickCount: 2 });
  await player.mouse.up({ clickCount: 2 });
  await dialog(player).locator("[name=difficulty]").selectOption("easy");
  await roll.click();
  await cards(player).filter({ hasText: "Easy" }).waitFor();
  expect(await cards(player).count()).toBe(1);
});
