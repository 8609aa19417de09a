import { expect } from "vitest";
import {
  area,
  board,
  button,
  callCombat,
  clock,
  hp,
  movable,
  muster,
  openBoard,
  parts,
  passTo,
  press,
  swipe,
  token,
  unfold,
  use,
} from "./battle.js";
import { test } from "./fixtures.js";
import {
  AKARI,
  card,
  cards,
  change,
  DUCHESS,
  giveStatus,
  lastWarning,
  loadDice,
  MIZUKI,
  openActor,
  packEntry,
  read,
  row,
  sidebar,
  textOf,
} from "./play.js";

const hpIs = (page, name, value) => expect.poll(() => hp(page, name)).toBe(value);
const setting = (gm, key) =>
  gm.evaluate(async (key) => void (await game.settings.set("magical-heroines", key, true)), key);
const order = (page) => page.locator("#combat .combatant .name").allTextContents();

test("a targeted unlinked token is hurt alone, by a player who does not own it", async ({ gm, player2 }) => {
  await gm.evaluate(async () => {
    const actorId = game.actors.getName("Gloomling").id;
    const scene = await Scene.create({ name: "Roof", tokens: [1, 2, 3].map(() => ({ actorId })) });
    const combat = await Combat.implementation.create({});
    await combat.createEmbeddedDocuments(
      "Combatant",
      scene.tokens.map(({ id }) => ({ actorId, tokenId: id, sceneId: scene.id })),
    );
    await game.system.api.crisis.addParty(combat);
    await combat.startCombat();
  });
  await card(player2, "Round 1").waitFor();
  await loadDice(gm, [2, 2]);
  await player2.evaluate(() => void game.user.targets.add({ actor: game.scenes.contents[0].tokens.contents[2].actor }));
  await row(await openActor(player2, MIZUKI), "Crescent Wand")
    .locator("[data-action=useItem]")
    .click();
  const all = () =>
    gm.evaluate(() =>
      [game.actors.getName("Gloomling"), ...game.scenes.contents[0].tokens.map(({ actor }) => actor)].map(
        ({ system }) => system.hp.value,
      ),
    );
  await expect.poll(all).toEqual([16, 16, 16, 11]);
  await press(player2, "Crescent Wand", "Undo");
  await expect.poll(all).toEqual([16, 16, 16, 16]);
});

test("the GM gives a forgotten target to the same roll, and an undo does not over-heal", async ({ gm, player2 }) => {
  await muster(gm);
  await change(gm, "Gloomling 2", { "system.hp.value": 4 });
  await loadDice(gm, [4, 5]);
  await use(player2, MIZUKI, "Crescent Wand");
  await press(gm, "Crescent Wand", "Gloomling 2");
  await hpIs(player2, "Gloomling 2", 0);
  expect(await textOf(card(player2, "Crescent Wand"))).toMatch(/10\s*damage/);
  await press(gm, "Crescent Wand", "Undo");
  await hpIs(player2, "Gloomling 2", 4);
  await expect
    .poll(() => gm.evaluate(() => game.combats.contents[0].turns.filter(({ isDefeated }) => isDefeated).length))
    .toBe(0);
});

test("a player rolls the round over from the tracker, the new leader goes first, and rewinding repeats nothing", async ({
  gm,
  player,
}) => {
  await change(gm, AKARI, { "system.mpRecovery": 1, "system.mp.value": 0 });
  await muster(gm, { [DUCHESS]: 1 });
  await passTo(gm, AKARI);
  await change(gm, AKARI, { "system.stats.agility": 9 });
  await sidebar(player, "Combat");
  expect(await order(player)).toEqual([MIZUKI, DUCHESS, AKARI]);
  await button(player.locator("#combat"), "End Turn").dblclick();
  await expect.poll(() => clock(player)).toBe(`2 ${AKARI}`);
  await expect.poll(() => order(player)).toEqual([AKARI, MIZUKI, DUCHESS]);
  for (const method of ["previousRound", "nextRound", "previousTurn", "nextTurn"]) await callCombat(gm, method);
  expect([await clock(gm), await read(gm, AKARI, "system.mp.value"), await cards(gm).count()]).toEqual([
    `2 ${AKARI}`,
    2,
    2,
  ]);
});

test("the GM is asked whether to overrule what a player is refused", async ({ gm, player }) => {
  await muster(gm);
  await token(player, AKARI).waitFor();
  expect(await use(player, AKARI, "Sunrise Sabre", ["Gloomling 1"])).toBe(null);
  await expect.poll(() => textOf(lastWarning(player))).toBe(`It is not the turn of ${AKARI}.`);
  await loadDice(gm, [1, 1]);
  await Promise.all([use(gm, AKARI, "Sunrise Sabre", ["Gloomling 1"]), button(gm.locator("dialog"), "Yes").click()]);
  await hpIs(player, "Gloomling 1", 7);
});

test("with the setting on, her answer waits for the GM's Apply", async ({ gm, player }) => {
  await setting(gm, "confirmChanges");
  await muster(gm);
  await swipe(gm, [1, 1]);
  await press(player, "Cold Swipe", "Mantle");
  await card(player, "Waiting for the GM.").waitFor();
  expect([await parts(gm, AKARI), await button(player, "Apply").count()]).toEqual([[5, 9, 6, 6], 0]);
  await press(gm, "Cold Swipe", "Apply");
  await expect.poll(() => parts(player, AKARI)).toEqual([5, 3, 6, 6]);
});

test.for(["gm", "blind", "self"])(
  "a private attack (%s) prompts its defender without dice, and nobody else",
  async (messageMode, { gm, player, player2 }) => {
    await muster(gm);
    await swipe(gm, [1, 1], AKARI, "Gloomling 1", { messageMode });
    await button(board(player), "Mantle").waitFor();
    expect(await textOf(card(player, "Cold Swipe").locator(".mh-step"))).not.toMatch(/6|damage|→/);
    expect(await textOf(board(player).locator(".mh-board__awaiting"))).not.toMatch(/damage|→/);
    expect(await player2.getByText("Cold Swipe").count()).toBe(0);
    await press(player, "Cold Swipe", "Mantle");
    await expect.poll(() => parts(player, AKARI)).toEqual([5, 3, 6, 6]);
  },
);

test("a failed check offers boosts with their odds, to her and to an ally, and an undo gives the CP back", async ({
  gm,
  player,
  player2,
}) => {
  for (const name of [AKARI, MIZUKI]) await change(gm, name, { "system.cp.value": 2 });
  await loadDice(player, [1, 1]);
  await player.evaluate(async () => void (await game.user.character.rollCheck("agility", { target: 10 })));
  expect(await textOf(button(card(player, "Agility"), "Potential"))).toContain("50%");
  await loadDice(gm, [2, 3]);
  await press(player2, "Agility", "Saving Grace");
  await expect.poll(() => textOf(cards(player).first())).toMatch(/11.*Success/);
  await expect.poll(() => read(gm, MIZUKI, "system.cp.value")).toBe(0);
  await press(player2, "comes to 11", "Undo");
  await expect.poll(() => read(gm, MIZUKI, "system.cp.value")).toBe(2);
  await expect.poll(() => textOf(cards(player).first())).not.toContain("Success");
});

test("the board takes drops and arrow keys, dims what is out of reach, and hides numbers until the GM shows them", async ({
  gm,
  player,
}) => {
  await muster(gm, { Gloomling: 2 }, false);
  await openBoard(gm);
  await (await packEntry(gm, "Monsters", "Clockwork Crow")).dragTo(area(gm, "Enemy front"));
  await token(gm, "Clockwork Crow").getByRole("button").first().press("ArrowRight");
  await area(player, "Enemy back").getByText("Clockwork Crow").waitFor();
  expect(await board(gm).getByRole("heading", { name: "Traps" }).count()).toBe(0);
  await movable(player, AKARI).getByRole("button").first().press("ArrowLeft");
  await area(player, "Party back").getByText(AKARI).waitFor();
  await player.keyboard.press("ArrowRight");
  await area(gm, "Party front").getByText(AKARI).waitFor();

  await callCombat(gm, "startCombat");
  await token(player, "Clockwork Crow").getByText("Out of reach").waitFor();
  expect(await textOf(token(player, "Gloomling 1"))).toBe("Gloomling 1 Unhurt");
  await setting(gm, "showEnemyNumbers");
  await token(player, "Gloomling 1").getByText("16 / 16 HP").waitFor();

  await unfold(board(gm), "Set up");
  await board(gm).locator("[name=split]").check();
  await swipe(gm, [1, 1], MIZUKI);
  await card(player, `Waiting for ${MIZUKI}`).waitFor();
  expect(await button(player, "Cover").count()).toBe(0);
});

test("a trap and a second copy of a heroine are refused a place in the tracker", async ({ gm }) => {
  await muster(gm, {}, false);
  const join = (name) =>
    gm.evaluate(async (name) => {
      const { id } = game.actors.getName(name) ?? (await Actor.implementation.create({ name, type: "trap" }));
      return (await game.combats.contents[0].createEmbeddedDocuments("Combatant", [{ actorId: id }])).length;
    }, name);
  expect([await join("Pit"), await textOf(lastWarning(gm))]).toEqual([
    0,
    "Pit takes no turns, so it cannot be in the tracker. Drop it on the board.",
  ]);
  expect([await join(AKARI), await textOf(lastWarning(gm))]).toEqual([0, `${AKARI} is already in this battle.`]);
});

test("a status comes and goes as one effect with three users online, and a rest restores her armour", async ({
  gm,
  player,
  player2,
}) => {
  await muster(gm);
  await passTo(gm, "Gloomling 1");
  await use(gm, "Gloomling 1", "Mutter", [AKARI]);
  const effects = () => read(player2, AKARI, "effects.size");
  await expect.poll(effects).toBe(1);
  await swipe(gm, [1, 1]);
  await press(player, "Cold Swipe", "Crown");
  await card(gm, "Crown broken").waitFor();
  await giveStatus(gm, AKARI, "marked");
  await gm.evaluate(async () => void (await game.combats.contents[0].delete()));
  await expect.poll(effects).toBe(1);
  expect(await parts(gm, AKARI)).toEqual([0, 9, 6, 6]);
  await button(await openActor(player, AKARI), "Rest").click();
  await expect.poll(() => parts(gm, AKARI)).toEqual([5, 9, 6, 6]);
  await expect.poll(effects).toBe(0);
});
