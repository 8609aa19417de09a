// The kinds of fault that battles invite, tried in Heaven's Garden.
import { expect } from "vitest";
import { board, button, callCombat, clock, movable, press, token, use, watchWrites } from "./battle.js";
import { test } from "./fixtures.js";
import {
  act,
  awaiting,
  band,
  call,
  fight,
  FOOTMAN,
  grant,
  HINATA,
  hits,
  loadPools,
  LOTUS,
  SUMIRE,
  SUNFLOWER,
  vitals,
  WOLF,
} from "./garden.js";
import { card, cards, change, lastWarning, reload, sidebar, textOf } from "./play.js";

const BEAM = "Heart Beam";

test("an unlinked foe is hurt alone, once, through one of a GM's many tabs, on a small card", async ({
  table,
  gm,
  player,
}) => {
  const hosts = [gm, await table.seat("gm"), await table.seat("gm2")];
  await gm.evaluate(async (name) => {
    const tokens = [1, 2, 3].map(() => ({ name, actorId: game.actors.getName(name).id, actorLink: false }));
    await Scene.create({ name: "Street", tokens });
  }, WOLF);
  await call(player, "transform", HINATA);
  for (const page of hosts) await loadPools(page, hits(2, 7), hits(1, 4));
  await player.evaluate(async (name) => {
    const [, , third] = game.scenes.contents[0].tokens.contents;
    await game.actors
      .getName(name)
      .items.getName("Heart Beam")
      .use({ targets: [third.actor] });
  }, SUNFLOWER);
  const copies = () => player.evaluate(() => game.scenes.contents[0].tokens.map(({ actor }) => actor.system.hp.value));
  await expect.poll(copies).toEqual([4, 4, 2]);
  expect([await vitals(gm, WOLF), await vitals(gm, SUNFLOWER)]).toEqual([
    [4, 2],
    [5, 2],
  ]);
  expect(await player.evaluate(() => JSON.stringify(game.messages.contents.at(-1).toObject()).length)).toBeLessThan(
    4000,
  );
  await press(player, BEAM, "Undo");
  await expect.poll(copies).toEqual([4, 4, 4]);
});

test("under Danmaku each defender has her own prompt, and a double click hurts once", async ({
  gm,
  player,
  player2,
}) => {
  await grant(gm, WOLF, BEAM, "Danmaku");
  await fight(gm, { [WOLF]: 1 }, [1, 9, 2]);
  await loadPools(gm, hits(2, 3));
  await use(gm, WOLF, "Danmaku");
  await button(card(player2, "Danmaku"), "Defend with Drive").waitFor();
  expect(await button(card(player, "Danmaku"), "Defend with Drive").count()).toBe(1);
  const writes = await watchWrites(gm);
  await loadPools(gm, hits(1, 2), hits(0, 2));
  await button(card(player2, "Danmaku"), "Defend with Drive").dblclick();
  await expect.poll(() => vitals(player, LOTUS)).toEqual([3, 4]);
  await button(card(player, "Danmaku"), "Defend with Drive").dblclick();
  await expect.poll(() => vitals(player2, SUNFLOWER)).toEqual([2, 4]);
  expect(await writes()).toEqual([SUNFLOWER, LOTUS, "updateChatMessage", "updateChatMessage"]);
});

test("with no GM she transforms, pays and rolls, and the GM lands it later on a target chosen then", async ({
  table,
  player,
}) => {
  await call(player, "transform", HINATA);
  await loadPools(player, hits(3, 7));
  await use(player, SUNFLOWER, BEAM);
  expect([await vitals(player, SUNFLOWER), await textOf(card(player, BEAM))]).toEqual([
    [5, 2],
    expect.stringContaining("No target yet"),
  ]);
  const gm = await table.seat("gm");
  await loadPools(gm, hits(1, 3));
  await press(gm, BEAM, FOOTMAN);
  await expect.poll(() => vitals(player, FOOTMAN)).toEqual([-1, 1]);
  await card(player, BEAM).getByText("Defeated").waitFor();
});

test("one player attacks another, and the card outlives the power and a reload", async ({ gm, player, player2 }) => {
  await call(player, "transform", HINATA);
  await loadPools(gm, hits(3, 7), hits(1, 2));
  await use(player, SUNFLOWER, BEAM, [SUMIRE]);
  await player.evaluate(
    async (name) => void (await game.actors.getName(name).items.getName("Heart Beam").delete()),
    SUNFLOWER,
  );
  await reload(player2);
  await press(player2, BEAM, "Defend with Drive");
  await card(player, BEAM).getByText("−3 HP").waitFor();
  await gm.evaluate(async (name) => void (await game.actors.getName(name).delete()), SUNFLOWER);
  await press(gm, BEAM, "Undo");
  await expect.poll(() => vitals(player2, SUMIRE)).toEqual([5, 4]);
});

test.for(["gm", "blind", "self"])(
  "a %s attack asks its defender and shows nobody else a die or an outcome",
  async (messageMode, { gm, player, player2 }) => {
    await loadPools(gm, hits(3, 4), hits(0, 2));
    const id = await call(gm, "attack", WOLF, { targets: [HINATA], messageMode });
    expect(await textOf(button(card(player, "Drive attack"), "Defend with Drive"))).toBe("Defend with Drive 2 dice");
    await press(player, "Drive attack", "Defend with Drive");
    await card(gm, "Drive attack").getByText("−4 HP").waitFor();
    await button(card(player, "Drive attack"), "Defend with Drive").waitFor({ state: "detached" });
    expect(await textOf(card(player, "Drive attack"))).not.toMatch(/success|HP/);
    expect([await player.locator(".mh-die").count(), await cards(player2).count()]).toEqual([0, 0]);
    expect(await player.evaluate((id) => game.messages.get(id).rolls.length, id)).toBe(0);
  },
);

test("the tracker follows a reversed order, and a rewind regenerates nobody twice", async ({ gm, player }) => {
  await fight(gm, { [WOLF]: 1 }, [9, 5, 1]);
  await change(gm, LOTUS, { "system.hp.value": 0 });
  const turns = [];
  await loadPools(gm, [1, 5, 9]);
  for (const method of ["nextTurn", "nextTurn", "nextTurn", "previousRound", "nextRound", "nextTurn", "nextTurn"]) {
    await callCombat(gm, method);
    turns.push(await clock(gm));
  }
  expect(turns).toEqual([
    `1 ${WOLF}`,
    `1 ${LOTUS}`,
    `2 ${LOTUS}`,
    `1 ${LOTUS}`,
    `2 ${LOTUS}`,
    `2 ${WOLF}`,
    `2 ${SUNFLOWER}`,
  ]);
  expect(await vitals(player, LOTUS)).toEqual([2, 4]);
  await sidebar(player, "Combat");
  await act(player, "Buster Beam");
  await player.locator(".combatant", { hasText: SUNFLOWER }).getByText("Charged 1 turn").waitFor();
});

test("she moves by drag and by key, teleports anywhere, and a heroine cannot join", async ({ gm, player }) => {
  await grant(gm, HINATA, "Heart Jump");
  await fight(gm, { [WOLF]: 1, [FOOTMAN]: 1 }, [9, 5, 4, 3]);
  await board(player).getByText("Your turn").waitFor();
  await token(player, WOLF).dragTo(band(player, "Extreme"));
  await expect.poll(() => textOf(lastWarning(player))).toContain("A move is one step");
  await movable(player, WOLF).locator("[data-action=mark]").press("ArrowLeft");
  await band(player, "Close").getByText(WOLF).waitFor();
  await act(player, "Heart Jump");
  await button(board(player), "Done").waitFor();
  for (const [name, range] of [
    [WOLF, "Extreme"],
    [FOOTMAN, "Close"],
  ]) {
    await token(player, name).dragTo(band(player, range));
    await band(player, range).getByText(name).waitFor();
  }
  await button(board(player), "Done").click();
  await card(gm, "Heart Jump").getByText(`${WOLF}: Extreme`).waitFor();
  await press(player, "Heart Jump", "Undo");
  await band(player, "Close").getByText(WOLF).waitFor();
  await gm.evaluate(() => game.system.api.crisis.addParty(game.combats.contents[0]));
  await expect.poll(() => textOf(lastWarning(gm))).toContain("belongs to a different game");
  expect(await awaiting(player).count()).toBe(0);
});

test("a turn does not end while its attack waits for a defence", async ({ gm, player, player2 }) => {
  await fight(gm);
  await use(player, SUNFLOWER, BEAM, [LOTUS]);
  await button(board(player), "End turn").click();
  await expect.poll(() => textOf(lastWarning(player))).toBe("An attack still waits for its defence.");
  await press(player2, BEAM, "Defend with Drive");
  await button(card(player, BEAM), "Undo").waitFor();
  await awaiting(player).waitFor({ state: "detached" });
  await button(board(player), "End turn").click();
  await expect.poll(() => clock(player)).toBe(`1 ${LOTUS}`);
});

test("a board that is slow to open still shows the battle that began meanwhile", async ({ gm, player }) => {
  const template = new Promise((held) => player.route("**/templates/core/board.hbs", held));
  await gm.evaluate(async () => void (await game.system.api.garden.addParty(await Combat.implementation.create({}))));
  const route = await template;
  await callCombat(gm, "startCombat");
  await card(player, "Round 1").waitFor();
  // Past the moment at which open windows are redrawn.
  await player.waitForTimeout(200);
  await route.continue();
  await board(player).getByText("Round 1").waitFor();
  expect(await textOf(board(player).getByRole("heading", { level: 2 }))).toBe("Round 1");
});
