import { expect } from "vitest";
import { button } from "./battle.js";
import * as career from "./career.js";
import { test } from "./fixtures.js";
import { AKARI, lastWarning, openActor, read, reload, textOf } from "./play.js";

const { command, control, entry, finish, guide, openBuilder, pick, remarks, surprise, turnTo } = career;

const nameField = (page) => guide(page).locator("[name=name]");
const actorCount = (page) => page.evaluate(() => game.actors.size);
const shown = (page) => guide(page).locator(".mh-pick strong").allTextContents();
const picked = (page) => guide(page).locator(".mh-wizard__tray button").allTextContents();

test("search and filters narrow a list, whatever the letter case and accents", async ({ player }) => {
  await openBuilder(player);
  await turnTo(player, "spells");
  await guide(player).locator("[name=search]").fill("  BRÉAK  trap");
  await expect.poll(() => shown(player)).toEqual(["Break Trap"]);
  await button(guide(player), /^Defence$/).click();
  await guide(player).getByText("Nothing matches").waitFor();
  await guide(player).locator("[name=search]").fill("");
  await expect.poll(() => shown(player)).toContain("Sidestep Spark");
  expect(await shown(player)).not.toContain("Comet Lance");
});

test("a refusal says why, an unfinished heroine is not written, and Undo goes back", async ({ gm, player }) => {
  const before = await actorCount(gm);
  await openBuilder(player);
  await nameField(player).pressSequentially("Ada");
  await turnTo(player, "spells");
  await pick(player, "Comet Lance", "Break Trap", "Clear Skies", "Sidestep Spark");
  await entry(player, "First Frost").click();
  await expect.poll(() => textOf(lastWarning(player))).toBe("She has 4 spells. Put one back first.");
  await command(player, "finish");
  await expect.poll(() => textOf(lastWarning(player))).toBe("Not finished yet. Choose her Origin.");
  await guide(player).locator("[data-key=page-specialties]").waitFor();
  await command(player, "startOver");
  await expect.poll(() => nameField(player).inputValue()).toBe("");
  for (let times = 0; times < 2; times++) await command(player, "undo");
  await expect.poll(() => remarks(player)).toContain("Choose 1 spell.");
  expect([await nameField(player).inputValue(), await actorCount(gm)]).toEqual(["Ada", before]);
});

test("closing, reloading and a missing GM lose nothing, and a double click makes one", async ({ table, player }) => {
  const before = await actorCount(player);
  await openBuilder(player);
  await surprise(player);
  await turnTo(player, "spells");
  const spells = await picked(player);
  await command(player, "finish");
  await expect.poll(() => textOf(lastWarning(player))).toContain("A GM must be online");
  await nameField(player).fill('Ada "<b>Bold</b>"');
  await reload(player);
  const gm = await table.seat("gm");
  await openBuilder(player);
  await turnTo(player, "spells");
  expect([await nameField(player).inputValue(), await picked(player)]).toEqual(['Ada "<b>Bold</b>"', spells]);
  await guide(player).locator("[data-action=finish]").dblclick();
  expect(await textOf(player.locator(".mh-heroine .mh-name"))).toBe('Ada "<b>Bold</b>"');
  await guide(player).waitFor({ state: "detached" });
  expect(await actorCount(gm)).toBe(before + 1);
  await openBuilder(player);
  expect(await nameField(player).inputValue()).toBe("");
});

test("the GM's own entries are offered unless she hides them, and a changed copy stands in", async ({ gm, player }) => {
  await openBuilder(player);
  await turnTo(player, "spells");
  await gm.evaluate(async () => {
    const description = '<p>Mine.</p><section class="secret"><p>Cursed.</p></section>';
    await Item.create({ name: "Paper <i>Crane</i>", type: "spell", system: { description } });
    await Item.create({ name: "Hidden Hand", type: "spell", ownership: { default: 0 } });
    await Item.create({ name: "Greater Lance", type: "spell", system: { slug: "comet-lance" } });
  });
  await pick(player, "Greater Lance", "Paper <i>Crane</i>");
  expect((await shown(player)).filter((name) => /Hidden Hand|Comet Lance/.test(name))).toEqual([]);
  expect(await textOf(entry(player, "Paper <i>Crane</i>").locator(".mh-pick__story"))).toBe("Mine.");
  await nameField(player).fill("Ada");
  await surprise(player);
  await gm.evaluate(async () => void (await game.items.getName("Greater Lance").delete()));
  await expect.poll(() => remarks(player)).toEqual(["Choose 1 spell."]);
  await pick(player, "Comet Lance");
  await finish(player);
  const names = await gm.evaluate(() => game.actors.getName("Ada").items.map(({ name }) => name));
  expect(names).toEqual(expect.arrayContaining(["Paper <i>Crane</i>", "Comet Lance", "Potential"]));
});

test("a GM makes a heroine for a player, who gets her as her character", async ({ gm, player2 }) => {
  await gm.evaluate(async () => {
    await game.users.getName("Player 2").update({ character: null });
  });
  await openBuilder(gm);
  await guide(gm).locator("[name=player]").selectOption({ label: "Player 2" });
  await nameField(gm).fill(" Bea ");
  await turnTo(gm, "emotions");
  await control(gm, "add-affection").click();
  await guide(gm).locator("[name=emotion-0-name]").fill("akari  dawnblade");
  await surprise(gm);
  await finish(gm);
  await expect.poll(() => player2.evaluate(() => game.user.character?.name)).toBe("Bea");
  const [emotion] = Object.values(await read(player2, "Bea", "system.emotions"));
  expect(emotion).toMatchObject({ kind: "affection", name: AKARI, identity: "akari-dawnblade" });
  expect(await read(player2, "Bea", "prototypeToken.actorLink")).toBe(true);
});

test("a blank heroine is filled with no GM online, all at once or not at all", async ({ table, player }) => {
  const gm = await table.seat("gm");
  await gm.evaluate(async () => {
    const ownership = { [game.users.getName("Player 1").id]: 3 };
    await Actor.create({ name: "Cy", type: "heroine", ownership });
  });
  await gm.close();
  await player.waitForFunction(() => !game.users.activeGM);
  const sheet = await openActor(player, "Cy");
  await button(sheet, "Make her step by step").click();
  await surprise(player);
  await player.evaluate(() => {
    const { prototype } = CONFIG.Item.dataModels.weapon;
    prototype._preCreate = () => (delete prototype._preCreate, false);
  });
  await command(player, "finish");
  await expect.poll(() => textOf(lastWarning(player))).toContain("nothing was changed");
  expect([await read(player, "Cy", "items.size"), await read(player, "Cy", "system.emotions")]).toEqual([0, {}]);
  await finish(player);
  await sheet.locator(".mh-invitation").waitFor({ state: "detached" });
  expect(await read(player, "Cy", "items.size")).toBeGreaterThanOrEqual(21);
  expect(await sheet.locator(".mh-gentle").count()).toBe(0);
  await player.evaluate(() => game.system.api.crisis.openBuilder(game.actors.getName("Cy")));
  await expect.poll(() => textOf(lastWarning(player))).toContain("the builder replaces nothing");
});

test("a heroine made by hand gets gentle notes, which go as she mends them", async ({ player }) => {
  const sheet = await openActor(player, AKARI);
  await player.evaluate(async () => {
    await game.user.character.items.getName("Clear Skies").delete();
    await game.user.character.update({ "system.attributes.magical": 6 });
  });
  const notes = () => sheet.locator(".mh-gentle li").allTextContents();
  await expect.poll(notes).toEqual(["She has 2 attribute points too many.", "Choose 1 spell."]);
  await player.evaluate(async () => void (await game.user.character.update({ "system.attributes.magical": 4 })));
  await expect.poll(notes).toEqual(["Choose 1 spell."]);
});
