import { expect } from "vitest";
import { board, button, hp, muster, passTo, play, press, swipe } from "./battle.js";
import * as career from "./career.js";
import { test } from "./fixtures.js";
import { AKARI, card, change, lastWarning, loadDice, openActor, read, row, showTab, textOf } from "./play.js";

const { agree, command, control, endSession, finish, guide, openGrowth, pick, sessionCard, surprise, turnTo } = career;

const ACTS = [
  ...["Frozen Stare", "Into the Dark Alone", "Shards of Light", "This Could Be the Last One", "Reckless Charge"],
  ...["Hear the Offer Out", "What If It Is Right", "Weapon Knocked Away", "Once More, Standing", "Running on Empty"],
];

async function buildByHand(player) {
  await career.openBuilder(player);
  await guide(player).locator("[name=name]").fill("Ada");
  await pick(player, "Farm Girl", "Headstrong", "Dawnlight");
  await button(guide(player), "Next").click();
  for (const stat of ["body", "magic"]) await control(player, `more-${stat}`).click();
  await turnTo(player, "attributes");
  await control(player, "physical-5").click();
  await turnTo(player, "spells");
  await pick(player, "Comet Lance", "Break Trap", "Clear Skies", "Rallying Chime");
  await turnTo(player, "ability");
  await pick(player, "Guts");
  await turnTo(player, "equipment");
  await pick(player, "Sunrise Sabre", "Aurora Wards");
  await turnTo(player, "acts");
  await pick(player, ...ACTS);
  const list = await guide(player)
    .locator(".mh-picks")
    .evaluate(({ scrollHeight, clientHeight }) => scrollHeight > clientHeight && clientHeight > 200);
  const { y, height } = await guide(player).locator("[data-action=finish]").boundingBox();
  expect([player.viewportSize(), list, y + height <= 768]).toEqual([{ width: 1366, height: 768 }, true, true]);
  await turnTo(player, "emotions");
  await control(player, "add-ideals").click();
  await guide(player).locator("[name=emotion-0-name]").fill("The harvest comes in");
  for (let times = 0; times < 2; times++) await control(player, "more-emotion-0").click();
  await guide(player).getByText("Everything is chosen").waitFor();
  const figures = await guide(player).locator(".mh-figures dd").allTextContents();
  expect(figures).toEqual(["7", "2", "2", "3", "41", "8", "4", "13", "26", "5/5"]);
  await finish(player);
}

async function fight(gm, player) {
  await muster(gm, { Gloomling: 1 });
  await swipe(gm, [1, 1], "Ada", "Gloomling");
  await press(player, "Cold Swipe", "Crown");
  await passTo(gm, "Ada");
  await loadDice(gm, [6, 6]);
  await play(player, "Sunrise Sabre", "Gloomling");
  await expect.poll(() => hp(gm, "Gloomling")).toBe(0);
  await board(player).locator("[data-action=close]").click();
  await change(gm, "Ada", { "system.hp.value": 12 });
  const sheet = player.locator(".mh-heroine");
  await showTab(sheet, "Crisis");
  for (const name of ACTS.slice(0, 7)) {
    await button(row(sheet, name), `Use ${name}`).click();
    await button(row(sheet, name), "Used").waitFor();
  }
  await gm.evaluate(async () => void (await game.combats.contents[0].delete()));
}

async function chooseLevel(player, level, buttons, spell) {
  await turnTo(player, `level-${level}`);
  for (const id of buttons) await control(player, id).click();
  await pick(player, spell);
}

test("a player builds a heroine, fights, ends the session and gains two levels", async ({ gm, player }) => {
  await buildByHand(player);
  expect(await player.evaluate(() => [game.user.can("ACTOR_CREATE"), game.actors.getName("Ada").isOwner])).toEqual([
    false,
    true,
  ]);
  await fight(gm, player);
  const earned = await read(player, "Ada", "system.cp.earned");
  await endSession(gm);
  await openGrowth(player, "Ada");
  await chooseLevel(player, 2, ["agility", "magic", "physical"], "First Frost");
  await chooseLevel(player, 3, ["magic", "magical"], "Sidestep Spark");
  await turnTo(player, "ability-3");
  await pick(player, "Wish");
  await turnTo(player, "equipment");
  await pick(player, "Friendship Knot");
  await turnTo(player, "emotion");
  await control(player, "deepen-0").click();
  await turnTo(player, "acts");
  await button(guide(player), /^Running on Empty$/).click();
  await pick(player, "The Hare Turns Round");
  await finish(player);

  const { system, items } = await gm.evaluate(() => game.actors.getName("Ada").toObject());
  expect(system).toMatchObject({
    ...{ level: 3, experience: earned - 15, cp: { value: 0, earned: 0 }, sp: { fear: 0, anger: 0 } },
    ...{ stats: { body: 1, agility: 1, intelligence: 0, magic: 3 }, attributes: { physical: 6, magical: 6 } },
  });
  expect([system.actsUsed, Object.values(system.emotions).map(({ rank }) => rank)]).toEqual([{}, [4]]);
  expect(items.map(({ name }) => name).slice(20)).toEqual([
    ...[
      "First Frost",
      "Friendship Knot",
      "Sidestep Spark",
      "Wish",
      "Seal of the Startled Hare",
      "Seal of the Second Thought",
      "The Hare Turns Round",
    ],
  ]);
  expect(await read(gm, "Ada", "system.hp.max")).toBe(47);
  const sheet = player.locator(".mh-heroine");
  await showTab(sheet, "Story");
  expect(await sheet.locator(".mh-level").last().locator(".mh-facts span").allTextContents()).toEqual([
    ...["+1 Magic", "+3 HP", "+1 Magical Attribute", "Sidestep Spark", "Wish"],
  ]);
  expect(await sheet.locator(".mh-gentle").count()).toBe(0);
});

/** All of her that a level or the end of a session may touch. */
const stateOf = (page) =>
  page.evaluate((name) => {
    const { system, items } = game.actors.getName(name).toObject();
    return {
      ...system,
      lastSession: null,
      ending: null,
      items: Object.fromEntries(items.map((item) => [item._id, item])),
    };
  }, AKARI);

async function afterSession(gm, system = {}) {
  await gm.evaluate((name) => game.actors.getName(name).items.getName("Frozen Stare").use().then(Boolean), AKARI);
  await change(gm, AKARI, { system: { experience: 2, cp: { value: 3, earned: 14 }, sp: { pain: 11 }, ...system } });
  await endSession(gm);
  await sessionCard(gm, AKARI).waitFor();
}

test("the choices land once when two people finish together, and Undo restores all of it", async ({ gm, player }) => {
  await afterSession(gm);
  const before = await stateOf(gm);
  for (const page of [gm, player]) {
    await openGrowth(page, AKARI);
    await turnTo(page, "level-3");
    await control(page, "physical").click();
    await surprise(page);
    for (const step of ["equipment", "acts"]) {
      await turnTo(page, step);
      await command(page, "surprisePage");
    }
  }
  const finishNow = (page) => page.evaluate(() => document.querySelector("[data-action=finish]")?.click());
  await Promise.all([gm, player].map(finishNow));
  for (const page of [gm, player]) await guide(page).waitFor({ state: "detached" });
  const after = await stateOf(gm);
  const ranks = Object.values(after.emotions).reduce((sum, { rank }) => sum + rank, 0);
  expect([after.level, after.experience, after.levels.length, ranks]).toEqual([3, 1, 2, 4]);
  await expect.poll(() => stateOf(player)).toEqual(after);
  await player.evaluate(() => game.system.api.crisis.openGrowth(game.user.character));
  await expect.poll(() => textOf(lastWarning(player))).toContain("has no new level");

  await button(sessionCard(player, AKARI), "Undo").click();
  await agree(player);
  await button(sessionCard(gm, AKARI), "Make her choices").waitFor();
  expect(await stateOf(gm)).toEqual(before);
});

test("a level is taken back and chosen again with no GM, and an effect is never saved", async ({ player }) => {
  await player.evaluate(async () => {
    const { character } = game.user;
    const changes = [{ key: "system.stats.body", type: "add", value: 3 }];
    await character.createEmbeddedDocuments("ActiveEffect", [{ name: "Blessing", system: { changes } }]);
    await character.update({ "system.experience": 6 });
  });
  expect(await read(player, AKARI, "system.stats.body")).toBe(3);
  const before = await stateOf(player);
  const sheet = await openActor(player, AKARI);
  await button(sheet, "Level up").click();
  await chooseLevel(player, 2, ["body", "magic", "magical"], "Comet Lance");
  await finish(player);
  expect(await stateOf(player)).toMatchObject({ level: 2, experience: 1, stats: { body: 1, magic: 2 } });
  await showTab(sheet, "Story");
  await button(sheet, "Take back").click();
  await agree(player);
  await expect.poll(() => stateOf(player)).toEqual(before);
  await showTab(sheet, "Battle");
  await button(sheet, "Level up").click();
  await expect.poll(() => career.remarks(player)).toContain("Level 2: Choose 2 stats to raise.");
});

test("taking back a level that put her armour away leaves her wearing one", async ({ player }) => {
  await player.evaluate(async () => {
    const { character } = game.user;
    const old = character.system.armour;
    await old.update({ "system.equipped": false });
    await character.createEmbeddedDocuments("Item", [
      { name: "Found Mail", type: "armour", system: { equipped: true } },
    ]);
    const gained = { level: 2, stats: [], attribute: "physical", items: [], stowed: [old.id], unstowed: [] };
    await character.update({ "system.level": 2, "system.levels": [gained] });
  });
  const sheet = await openActor(player, AKARI);
  await showTab(sheet, "Story");
  await button(sheet, "Take back").click();
  await agree(player);
  const worn = () =>
    game.user.character.items
      .filter(({ type, system }) => type === "armour" && system.equipped)
      .map(({ name }) => name);
  await expect.poll(() => player.evaluate(worn)).toEqual(["Aurora Wards"]);
});

test("SP carries over by the setting, and a cleared chat loses nothing", async ({ gm, player }) => {
  await gm.evaluate(async () => void (await game.settings.set("magical-heroines", "carryShadow", true)));
  await afterSession(gm, { cp: { value: 1, earned: 1 } });
  await gm.evaluate(async () => void (await Promise.all(game.messages.map((message) => message.delete()))));
  await button(await openActor(player, AKARI), "Make her choices").click();
  await turnTo(player, "emotion");
  await guide(player).locator("[name=new-emotion-kind]").selectOption("affection");
  await guide(player).locator("[name=new-emotion-name]").pressSequentially("Her coach");
  await finish(player);
  const after = await stateOf(gm);
  expect(after).toMatchObject({ level: 1, experience: 3, cp: { value: 0 }, sp: { fear: 2, pain: 11 } });
  expect(Object.values(after.emotions).at(-1)).toEqual({ kind: "affection", name: "Her coach", identity: "", rank: 1 });
});

test("what she does before finishing her card, or before undoing it, counts toward the next session", async ({
  gm,
  player,
}) => {
  const counters = async () => {
    const { experience, cp, sp, actsUsed } = await stateOf(gm);
    return [experience, cp.earned, sp.pain, Object.keys(actsUsed).length];
  };
  await afterSession(gm, { experience: 0, cp: { value: 4, earned: 4 }, sp: { pain: 8 } });
  await change(gm, AKARI, { system: { cp: { value: 5, earned: 5 }, sp: { pain: 10 } } });
  for (const again of [true, false]) {
    expect(await textOf(sessionCard(player, AKARI))).not.toMatch(/Reaches|Seal/);
    await openGrowth(player, AKARI);
    await turnTo(player, "emotion");
    await guide(player).locator("[name=new-emotion-kind]").selectOption("hostility");
    await guide(player)
      .locator("[name=new-emotion-name]")
      .pressSequentially("The Hollow Duchess’s crow", { delay: 20 });
    await finish(player);
    expect(await counters()).toEqual([4, 1, 2, 0]);
    expect(Object.values((await stateOf(gm)).emotions).at(-1).kind).toBe("hostility");
    if (!again) break;
    await button(sessionCard(player, AKARI), "Undo").click();
    await agree(player);
    await button(sessionCard(player, AKARI), "Make her choices").waitFor();
  }
  await button(card(gm, "Frozen Stare"), "Veto").click();
  await expect.poll(() => textOf(lastWarning(gm))).toContain("undo that ending first");
});

test("a session does not end while a charaloss roll is owed", async ({ gm }) => {
  await change(gm, AKARI, { "system.hp.value": 0 });
  await endSession(gm);
  await expect.poll(() => textOf(lastWarning(gm))).toBe(`${AKARI} must roll for charaloss first.`);
});
