// Battles on a scene.
import { expect } from "vitest";
import {
  board,
  button,
  callCombat,
  clock,
  movable,
  muster,
  openBoard,
  parts,
  passTo,
  play,
  press,
  swipe,
  token,
  use,
} from "./battle.js";
import { brawl, MARMALADE, NINJA, PEPPER } from "./catgirl.js";
import { test } from "./fixtures.js";
import { act, band, fight, FOOTMAN, hits, loadPools, LOTUS, SUNFLOWER, WOLF } from "./garden.js";
import {
  dropToken,
  showBoard,
  showMap,
  makeScene,
  mapToken,
  place,
  placedTokens,
  pressT,
  targetToken,
  tokenHp,
  useHud,
} from "./map.js";
import {
  AKARI,
  card,
  change,
  dialog,
  giveStatus,
  lastWarning,
  loadDice,
  MIZUKI,
  reload,
  sidebar,
  textOf,
} from "./play.js";

const targets = (page) => page.evaluate(() => [...game.user.targets].map(({ actor }) => actor.name));
const tokenNames = (page) => page.evaluate(() => canvas.scene.tokens.map(({ name }) => name).sort());
const picked = (page, name) => token(page, name).locator("[aria-pressed=true]");

const GAMES = {
  crisis: {
    begin: (gm) => muster(gm).then(() => passTo(gm, AKARI)),
    heroes: [AKARI, MIZUKI],
    foes: ["Gloomling 1", "Gloomling 2"],
    pick: "[data-action=pick][aria-pressed]",
    fell: (gm, player) => loadDice(gm, [6, 6]).then(() => play(player, "Sunrise Sabre")),
  },
  garden: {
    begin: (gm) => fight(gm, { [WOLF]: 2 }, [9, 3, 2, 7]),
    heroes: [SUNFLOWER, LOTUS],
    foes: [`${WOLF} 1`, `${WOLF} 2`],
    pick: "[data-action=mark]",
    fell: (gm, player) => loadPools(gm, hits(7, 7), hits(0, 4)).then(() => act(player, "Heart Beam")),
  },
  catgirl: {
    begin: (gm) => brawl(gm, { [NINJA]: 2 }, [1, 2, 6, 5]),
    heroes: [MARMALADE, PEPPER],
    foes: [`${NINJA} 1`, `${NINJA} 2`],
    pick: "[data-action=mark]",
    async fell(gm, player) {
      await loadDice(gm, [6, 6, 6, 6]);
      await play(player, "Clobber");
      await dialog(player).locator("[data-choice=roll]").click();
    },
  },
};

test.for(Object.keys(GAMES))(
  "a battle of %s is placed once, fought by targeting tokens, and cleared away",
  async (id, { gm, player }) => {
    const { begin, heroes, foes, pick, fell } = GAMES[id];
    await makeScene(gm);
    await begin(gm);
    await gm.evaluate((id) => game.system.api[id].openBoard(), id);
    const { width } = await board(gm).boundingBox();
    await board(gm).getByText("Set up").click();
    await button(board(gm), "Place on the scene").dblclick();
    await showMap(gm);
    await board(gm).locator(".mh-board__ground").waitFor({ state: "hidden" });
    await showBoard(gm);
    await board(gm).locator(".mh-board__ground").waitFor();
    expect([(await board(gm).boundingBox()).width, await button(board(gm), "Place on the scene").count()]).toEqual([
      width,
      0,
    ]);
    expect([await place(gm, id), await tokenNames(gm)]).toEqual([0, [...heroes, ...foes].sort()]);
    const placed = await placedTokens(gm);
    for (const name of heroes) expect(placed[name]).toMatchObject({ linked: true, sight: true });
    for (const name of foes)
      expect(placed[name]).toMatchObject({ linked: false, x: expect.toSatisfy((x) => x > placed[heroes[0]].x) });
    await mapToken(player, heroes[0]).and(player.locator(".has-turn")).waitFor();

    await token(player, foes[0]).locator(pick).click();
    await expect.poll(() => targets(player)).toEqual([foes[0]]);
    await targetToken(player, foes[1]);
    await picked(player, foes[1]).waitFor();
    expect(await picked(player, foes[0]).count()).toBe(0);

    const full = await tokenHp(gm, foes[0]);
    await fell(gm, player);
    const mark = mapToken(player, foes[1]).getByRole("img", { name: "Defeated" });
    await mark.waitFor();
    expect([await tokenHp(player, foes[0]), await targets(player)]).toEqual([full, []]);
    await expect.poll(() => mapToken(gm, foes[1]).locator(".bar1").getAttribute("value")).toBe("0");
    expect(await mapToken(player, foes[1]).locator("meter").count()).toBe(0);
    await button(card(gm, foes[1]), "Undo").click();
    await mark.waitFor({ state: "detached" });
    expect(await tokenHp(player, foes[1])).toBe(full);

    await callCombat(gm, "delete");
    await expect.poll(() => tokenNames(player)).toEqual(heroes.toSorted());
  },
);

test("placed in mid-battle by rows, a waiting hit, a mark, an undo and the turn order go on, and so does a macro", async ({
  gm,
  player,
}) => {
  await change(gm, MIZUKI, { "system.row": "back" });
  await muster(gm);
  await loadDice(gm, [2, 2]);
  await use(gm, MIZUKI, "Crescent Wand", ["Gloomling 2"]);
  await swipe(gm, [1, 1]);
  await gm.evaluate(async (name) => {
    const actor = game.actors.getName(name);
    await actor.toggleStatusEffect("marked", { active: true });
    await actor.update({ "system.markedBy": game.actors.getName("Gloomling 2").uuid });
  }, AKARI);
  await makeScene(gm);
  expect(await place(gm, "crisis")).toBe(4);
  const placed = await placedTokens(gm);
  expect([MIZUKI, AKARI, "Gloomling 1", "Gloomling 2"].map((name) => placed[name].x)).toEqual([800, 1000, 1200, 1200]);
  expect([await clock(gm), await tokenHp(gm, "Gloomling 2")]).toEqual(["1 Gloomling 1", 11]);
  await mapToken(player, AKARI).getByRole("img", { name: "Marked" }).waitFor();

  await press(player, "Cold Swipe", "Mantle");
  await expect.poll(() => parts(player, AKARI)).toEqual([5, 3, 6, 6]);
  await press(gm, "Crescent Wand", "Undo");
  await expect.poll(() => tokenHp(player, "Gloomling 2")).toBe(16);
  await callCombat(gm, "nextTurn");
  expect(await clock(gm)).toBe("1 Gloomling 2");
  await passTo(gm, AKARI);
  await loadDice(gm, [6, 6]);
  // The macro names the copy in the sidebar.
  await use(player, AKARI, "Sunrise Sabre", ["Gloomling 2"]);
  await mapToken(player, AKARI).getByRole("img", { name: "Marked" }).waitFor({ state: "detached" });
  expect(await tokenHp(player, "Gloomling 2")).toBe(0);
});

test("Garden's ranges outlast the placing and set the distances, from scene to scene", async ({ gm, player }) => {
  const roof = await makeScene(gm);
  await fight(gm, { [WOLF]: 1, [FOOTMAN]: 1 }, [9, 5, 4, 3]);
  await movable(player, WOLF).locator("[data-action=mark]").press("ArrowLeft");
  await band(player, "Close").getByText(WOLF).waitFor();
  await gm.evaluate(() => game.combat.update({ scene: canvas.scene.id }).then(Boolean));
  for (const [scene, made] of [
    [roof, 4],
    [await makeScene(gm, "Yard"), 4],
    [roof, 2],
  ]) {
    await gm.evaluate((id) => game.scenes.get(id).activate().then(Boolean), scene);
    expect(await place(gm, "garden")).toBe(made);
    expect(await gm.evaluate(() => [canvas.scene.tokens.size, game.combat?.round])).toEqual([4, 1]);
    const placed = await placedTokens(gm);
    expect([WOLF, FOOTMAN].map((name) => placed[name].x - placed[SUNFLOWER].x)).toEqual([200, 400]);
    await band(player, "Close")
      .locator(`[data-fighter^="Scene.${await gm.evaluate(() => canvas.scene.id)}"]`)
      .waitFor();
  }
});

test("tokens that are there are taken up, and Foundry's toggle joins the same battle with nobody twice", async ({
  gm,
}) => {
  await makeScene(gm);
  await dropToken(gm, AKARI);
  await dropToken(gm, "Gloomling", { name: "Lurker", x: 600, y: 700 });
  await dropToken(gm, "Gloomling", { name: "Ambusher", x: 800, y: 700, hidden: true });
  await gm.evaluate(async () => {
    await Combat.implementation.create({ active: true, flags: { "magical-heroines": { game: "garden" } } });
    await game.system.api.crisis.openBoard();
  });
  await button(board(gm), "Add the party").click();
  await gm.evaluate(
    async () => void (await game.system.api.crisis.addToBattle(game.combat, game.actors.getName("Gloomling"), 2)),
  );
  await board(gm).locator("[data-action=close]").click();
  const roster = () =>
    gm.evaluate(() => game.combat.combatants.map(({ actor, token }) => `${actor.name}: ${token?.name}`));
  await expect
    .poll(roster)
    .toEqual([`${AKARI}: ${AKARI}`, `${MIZUKI}: undefined`, "Gloomling: Lurker", "Gloomling 2: undefined"]);

  await sidebar(gm, "Actors");
  await gm.locator("#actors .directory-item", { hasText: MIZUKI }).dragTo(gm.locator("#map .ground"));
  for (const name of [MIZUKI, "Ambusher"]) await useHud(gm, name, "Toggle combat");
  await expect.poll(roster).toHaveLength(5);
  expect([(await roster())[1], await gm.evaluate(() => game.combats.size)]).toEqual([`${MIZUKI}: ${MIZUKI}`, 2]);

  expect(await place(gm, "crisis")).toBe(1);
  await useHud(gm, "Gloomling 2", "Toggle combat");
  await expect.poll(roster).toHaveLength(4);
  await button(gm.locator("#token-hud"), "Delete token").click();
  await callCombat(gm, "delete");
  expect(await tokenNames(gm)).toEqual([AKARI, "Ambusher", "Lurker", MIZUKI]);
});

test("a foe that is removed or deleted leaves the other tokens of its copy, and the last takes the copy away", async ({
  gm,
}) => {
  await makeScene(gm);
  await muster(gm, { Gloomling: 1 });
  await place(gm, "crisis");
  await gm.evaluate(async () => {
    const data = canvas.scene.tokens.getName("Gloomling").toObject();
    const pasted = await canvas.scene.createEmbeddedDocuments("Token", [
      { ...data, y: 900 },
      { ...data, y: 1000 },
    ]);
    await pasted[0].constructor.createCombatants(pasted);
  });
  const left = () =>
    gm.evaluate(() => [
      canvas.scene.tokens.size,
      game.combat.combatants.size,
      game.actors.filter(({ name }) => name === "Gloomling").length,
    ]);
  await expect.poll(left).toEqual([5, 5, 2]);
  await openBoard(gm);
  await token(gm, "Gloomling").first().getByRole("button").first().click();
  await button(board(gm), "Remove").click();
  await button(gm.locator("dialog"), "Yes").click();
  await expect.poll(left).toEqual([4, 4, 2]);
  for (const after of [
    [3, 3, 2],
    [2, 2, 1],
  ]) {
    await gm.evaluate(() => canvas.scene.tokens.getName("Gloomling").delete().then(Boolean));
    await gm.evaluate(() => game.system.api.garden.setDoomsday("+1"));
    await expect.poll(left).toEqual(after);
  }
});

test("the turn stays put when an earlier token is deleted, the scene stays, and so does a folded board", async ({
  gm,
  player,
}) => {
  await makeScene(gm);
  await muster(gm);
  await place(gm, "crisis");
  await passTo(gm, "Gloomling 1");
  await useHud(gm, MIZUKI, "Delete token");
  await token(player, MIZUKI).waitFor({ state: "detached" });
  expect(await clock(player)).toBe("1 Gloomling 1");
  expect(await gm.evaluate(() => canvas.scene.delete().then(Boolean))).toBe(false);
  await expect.poll(() => textOf(lastWarning(gm))).toContain("Gloomling 1 is fighting as a token on this scene");
  await showMap(player);
  await reload(player);
  await expect.poll(async () => (await board(player).boundingBox()).width).toBe(340);
});

test("a pick follows its token when the scene comes into view, and targeting on the map replaces one with no token", async ({
  gm,
  player,
}) => {
  await makeScene(gm);
  await muster(gm);
  await gm.evaluate((id) => game.scenes.get(id).view().then(Boolean), await makeScene(gm, "Yard"));
  await place(gm, "crisis");
  await token(player, "Gloomling 1").and(player.locator("[data-fighter^=Scene]")).locator(GAMES.crisis.pick).click();
  await gm.evaluate(() => canvas.scene.activate().then(Boolean));
  await expect.poll(() => targets(player)).toEqual(["Gloomling 1"]);
  await gm.evaluate(() =>
    game.system.api.crisis.addToBattle(game.combat, game.actors.getName("Clockwork Crow")).then(Boolean),
  );
  await token(player, "Clockwork Crow").locator(GAMES.crisis.pick).click();
  await picked(player, "Clockwork Crow").waitFor();
  await targetToken(player, "Gloomling 2");
  await picked(player, "Gloomling 2").waitFor();
  expect(await picked(player, "Clockwork Crow").count()).toBe(0);
});

test("a move that waits for its target takes a targeted token, and a player drags only her own", async ({
  gm,
  player,
}) => {
  await makeScene(gm);
  await muster(gm);
  await place(gm, "crisis");
  await passTo(gm, AKARI);
  await giveStatus(gm, AKARI, "slowed");
  await board(player).getByText("Your turn").waitFor();
  await loadDice(gm, [1, 1]);
  await showMap(player);
  await play(player, "Sunrise Sabre");
  await board(player).getByText("press T").waitFor();
  await pressT(player, "Gloomling 2");
  await expect.poll(() => tokenHp(player, "Gloomling 2")).toBe(7);
  await mapToken(player, AKARI).getByRole("img", { name: "Slowed" }).waitFor();
  await mapToken(player, AKARI).dragTo(player.locator("#map .ground"), { targetPosition: { x: 410, y: 90 } });
  await expect.poll(async () => (await placedTokens(gm))[AKARI]).toMatchObject({ x: 1000, y: 400 });
  expect(await mapToken(player, MIZUKI).getAttribute("draggable")).toBe("false");
});

test("a trap's bar is its DP, and a new heroine's token has sight", async ({ gm }) => {
  await makeScene(gm);
  const found = await gm.evaluate(async () => {
    const [packed] = await game.packs.get("magical-heroines.crisis-traps").getDocuments();
    const made = [
      game.actors.fromCompendium(packed),
      ...["trap", "heroine", "knight", "avenger"].map((type) => ({ name: type, type })),
    ];
    const data = await Promise.all((await Actor.createDocuments(made)).map((each) => each.getTokenDocument()));
    const tokens = await canvas.scene.createEmbeddedDocuments(
      "Token",
      data.map((each) => each.toObject()),
    );
    return tokens.map((each) => `${each.getBarAttribute("bar1")?.attribute} ${each.sight.enabled}`);
  });
  expect(found).toEqual(["dp false", "dp false", "hp true", "hp true", "hp true"]);
});

test("with the canvas off a placed battle plays on the board, and placing says what it lacks", async ({
  gm,
  player,
}) => {
  await muster(gm);
  expect([await place(gm, "crisis"), await textOf(lastWarning(gm))]).toEqual([
    null,
    expect.stringContaining("No scene is in view"),
  ]);
  await makeScene(gm);
  for (const [page, call, reason] of [
    [gm, "crisis.placeOnScene()", "not a battle"],
    [gm, "garden.placeOnScene(game.combat)", "different game"],
    [player, "crisis.placeOnScene(game.combat)", "Only a GM"],
  ]) {
    expect(await page.evaluate(`game.system.api.${call}`)).toBeNull();
    await expect.poll(() => textOf(lastWarning(page))).toContain(reason);
  }
  await place(gm, "crisis");
  await passTo(gm, AKARI);
  await player.evaluate(() => game.settings.set("core", "noCanvas", true));
  await reload(player);
  await openBoard(player);
  await token(player, "Gloomling 2").locator("[data-action=pick][aria-pressed]").click();
  await loadDice(gm, [1, 1]);
  await use(player, AKARI, "Sunrise Sabre");
  expect([await tokenHp(gm, "Gloomling 2"), await player.evaluate(() => canvas.ready)]).toEqual([7, false]);
});
