// The autopilot at a table: it plays the foes, waits for people, and stops when told.
import { expect } from "vitest";
import {
  board,
  button,
  callCombat,
  clock,
  hp,
  muster,
  openBoard,
  passTo,
  press,
  token,
  unfold,
  use,
} from "./battle.js";
import { test } from "./fixtures.js";
import { makeScene, place } from "./map.js";
import { AKARI, card, cards, change, loadDice, MIZUKI, read, reload, textOf } from "./play.js";

const allFoes = async (gm) => {
  await openBoard(gm);
  await button(board(gm), "Foes on autopilot").click();
  await board(gm).locator("[data-action=allFoes][aria-pressed=true]").waitFor();
};
const orderAll = (gm, hits) =>
  gm.evaluate(async (hits) => {
    for (const actor of game.actors.filter(({ type }) => type === "heroine"))
      await actor.update({ "system.orders.hits": hits });
  }, hits);
const waiting = (gm) => board(gm).locator(".mh-board__awaiting");
const fourAgainstSix = async (gm) => {
  await gm.evaluate(async () => {
    await game.actors.getName("Gloomling").update({ "system.iv": 0 });
    for (const heroine of await game.packs.get("magical-heroines.crisis-heroines").getDocuments())
      if (!game.actors.getName(heroine.name))
        await Actor.implementation.create({ ...heroine.toObject(), ownership: { default: 3 } });
  });
  await orderAll(gm, "fullest");
  await muster(gm, { Gloomling: 6 });
  await passTo(gm, "Nobuko Hearthward");
};

test("six foes play their turns with no click from the GM, and their cards read as one", async ({ gm, player }) => {
  await fourAgainstSix(gm);
  await allFoes(gm);
  await callCombat(gm, "nextTurn");
  await expect.poll(() => clock(gm), { timeout: 30_000 }).toBe("2 Suzume Quickpenny");
  const run = player.locator(".chat-log .mh-automatic");
  await expect.poll(() => run.filter({ hasText: "Cold Swipe" }).count()).toBe(6);
  expect(await run.locator("> .message-header:visible").count()).toBe(1);
});

test("it waits for her answer, outlasts a reload, and an undo pauses it", async ({ gm, player }) => {
  await gm.evaluate(() =>
    Promise.all(game.actors.filter(({ name }) => /Mizuki/.test(name)).map((each) => each.delete())),
  );
  await gm.evaluate(() => game.actors.getName("Gloomling").items.getName("Mutter").delete());
  await muster(gm);
  await allFoes(gm);
  await loadDice(gm, [1, 1]);
  await callCombat(player, "nextTurn");
  await waiting(player).getByText("Cold Swipe").waitFor();
  await reload(gm);
  expect([await clock(gm), await cards(gm).filter({ hasText: "Cold Swipe" }).count()]).toEqual(["1 Gloomling 1", 1]);
  await loadDice(gm, [1, 1]);
  await press(player, "Cold Swipe", "Mantle");
  await expect.poll(() => cards(gm).filter({ hasText: "Cold Swipe" }).count()).toBe(2);
  await press(gm, "Cold Swipe", "Undo");
  await openBoard(gm);
  await board(gm).getByText("The autopilot is paused").waitFor();
  expect([await clock(gm), await cards(gm).filter({ hasText: "Cold Swipe" }).count()]).toEqual(["1 Gloomling 2", 2]);
  await button(board(gm), "Resume").click();
  await expect.poll(() => cards(player).filter({ hasText: "Cold Swipe" }).count()).toBe(3);
});

test("Suggest says what and why without acting, and autoTurn plays that one turn", async ({ gm, player }) => {
  await muster(gm);
  await passTo(gm, MIZUKI);
  await openBoard(gm);
  const before = await cards(gm).count();
  await button(board(gm), "Suggest").click();
  await board(gm)
    .getByText(/Comet Lance → Gloomling 1\. Her side does best/)
    .waitFor();
  expect(await cards(gm).count()).toBe(before);
  expect(await player.evaluate(() => game.system.api.crisis.autoTurn(game.combats.contents[0]))).toBeNull();
  expect(
    await player.evaluate(() => game.system.api.crisis.setAutopilot(game.actors.getName("Gloomling 1"), true)),
  ).toBeNull();
  await gm.evaluate(async () => void (await game.system.api.crisis.autoTurn(game.combats.contents[0])));
  expect([await clock(gm), await hp(gm, "Gloomling 1")]).toEqual([`1 ${AKARI}`, expect.toSatisfy((left) => left < 16)]);
});

test("a player sets her standing orders on the board", async ({ gm, player }) => {
  await muster(gm);
  await passTo(gm, AKARI);
  await unfold(board(player), "Standing orders");
  await board(player).getByLabel("When she is hit").selectOption("unlessBreaks");
  await expect.poll(() => read(gm, AKARI, "system.orders.hits")).toBe("unlessBreaks");
});

test.for([
  ["crisis", "crisis-monsters", "The Hollow Duchess"],
  ["garden", "garden-foes", "General Midwinter"],
  ["catgirl", "catgirl-foes", "Mecha-Mascot"],
])(
  "a boss battle of %s plays to its end with everyone on autopilot",
  { timeout: 120_000 },
  async ([id, pack, name], { gm }) => {
    const said = await gm.evaluate(
      async ([id, pack, name]) => {
        const api = game.system.api[id];
        const [said, later] = [[], globalThis.setTimeout];
        globalThis.setTimeout = (job, ms) => later(job, ms === 350 ? 0 : ms);
        ui.notifications.warn = (text) => said.push(text);
        const boss = (await game.packs.get(`magical-heroines.${pack}`).getDocuments()).find(
          (each) => each.name === name,
        );
        const combat = await Combat.implementation.create({});
        await api.addParty(combat);
        await api.addToBattle(combat, boss);
        for (const { actor } of combat.combatants) {
          if (actor.type === "knight") await api.transform(actor);
          await api.setAutopilot(actor, true);
        }
        await combat.startCombat();
        const sideIsOut = (party) =>
          combat.combatants
            .filter(({ actor }) => actor.hasPlayerOwner === party)
            .every(({ actor }) => actor.system.hp.value <= (id === "garden" ? -1 : 0));
        while (!said.length && !sideIsOut(true) && !sideIsOut(false))
          await new Promise((resolve) => later(resolve, 200));
        return said;
      },
      [id, pack, name],
    );
    expect(said).toEqual([]);
  },
);

test("a summons brings copies into the battle, and its undo takes them out", async ({ gm, player }) => {
  await gm.evaluate(() => {
    const system = { timing: "half", cost: 0, special: { kind: "summons", who: " clockwork CROW", count: 2 } };
    return game.actors
      .getName("Gloomling")
      .createEmbeddedDocuments("Item", [{ name: "Whistle", type: "spell", system }])
      .then(() => {});
  });
  await muster(gm);
  await passTo(gm, "Gloomling 1");
  await use(gm, "Gloomling 1", "Whistle");
  await expect.poll(() => token(player, "Clockwork Crow").count()).toBe(2);
  expect([await clock(gm), await textOf(card(player, "Whistle"))]).toEqual([
    "1 Gloomling 1",
    expect.stringContaining("Joins the battle"),
  ]);
  await makeScene(gm);
  await place(gm, "crisis");
  const crows = () => gm.evaluate(() => canvas.scene.tokens.filter(({ name }) => /Crow/.test(name)).length);
  expect(await crows()).toBe(2);
  await press(gm, "Whistle", "Undo");
  await expect.poll(crows).toBe(0);
  await expect.poll(() => token(player, "Clockwork Crow").count()).toBe(0);
  await change(gm, AKARI, { "system.cp.value": 1 });
  expect(await clock(gm)).toBe("1 Gloomling 1");
});

test("it stops when only a hidden foe is left, and a player is told that it plays her heroine", async ({
  gm,
  player,
}) => {
  await muster(gm, { Gloomling: 1 });
  const before = await clock(gm);
  await gm.evaluate(async () => {
    const [combat] = game.combats;
    await combat.combatants.find(({ actor }) => /Gloomling/.test(actor.name)).update({ hidden: true });
    for (const { actor } of combat.combatants) await game.system.api.crisis.setAutopilot(actor, true);
    await game.system.api.crisis.autoTurn(combat);
  });
  expect(await clock(gm)).toBe(before);
  await board(player).getByText(`The autopilot is playing ${AKARI}`).waitFor();
});

test("the forecast counts on no Acts that the autopilot may not take", async ({ gm }) => {
  const acts = await gm.evaluate(async (name) => {
    const actors = [name, "Gloomling", "Gloomling", "Gloomling"].map((each) => game.actors.getName(each));
    const { forecast, setAutopilot } = game.system.api.crisis;
    const tally = async (acts) => JSON.stringify((await forecast(actors, { battles: 50, acts })).tally);
    const [some, none] = [await tally(true), await tally(false)];
    await setAutopilot(actors[0], true);
    return [some === none, (await tally(true)) === none];
  }, AKARI);
  expect(acts).toEqual([false, true]);
});
