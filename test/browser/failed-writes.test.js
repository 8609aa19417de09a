// A step lands whole, once, or not at all, and says which.
import { expect } from "vitest";
import { board, button, callCombat, clock, hp, muster, use } from "./battle.js";
import { interceptWrites, playWithFaults } from "./faults.js";
import { test } from "./fixtures.js";
import { AKARI, cards, lastWarning, loadDice, MIZUKI, openActor, read, reload, textOf, type } from "./play.js";

test.for(["crisis", "garden", "catgirl"])(
  "any write of any step of %s may fail, be lost or be late",
  async (id, { gm }) => {
    await gm.evaluate(interceptWrites);
    const { wrong, outcomes, clean } = await gm.evaluate(playWithFaults, id);
    expect(new Set(clean)).toEqual(new Set([true]));
    expect(wrong).toEqual([]);
    expect(outcomes).toEqual(["finished later", "not at all", "whole"]);
  },
);

/** The host's next write to a document of this kind, and all after it, wait until `faults.release()`. */
async function hold(gm, kind) {
  await gm.evaluate(interceptWrites);
  await gm.evaluate(
    (kind) =>
      void (globalThis.faults.plan = (_, document) =>
        document.includes(` ${kind} `) && ((globalThis.faults.plan = null), "hold")),
    kind,
  );
  return () => gm.waitForFunction(() => globalThis.faults.held);
}

const lance = (player2) => use(player2, MIZUKI, "Comet Lance", ["Gloomling 1"]);
const lanced = async (page) => [
  await read(page, MIZUKI, "system.mp.value"),
  await hp(page, "Gloomling 1"),
  await cards(page).filter({ hasText: "Comet Lance" }).count(),
];

test("a module that refuses the attacker's write takes the whole attack back", async ({ gm, player2 }) => {
  await muster(gm);
  await gm.evaluate((name) => Hooks.on("preUpdateActor", (actor) => actor.name !== name), MIZUKI);
  expect(await lance(player2)).toBeNull();
  await expect.poll(() => textOf(lastWarning(player2))).toMatch(/none of it happened.*refused the change to Mizuki/);
  await expect.poll(() => lanced(player2)).toEqual([12, 16, 0]);
});

test("a step that can be neither finished nor taken back holds the next one up, until the GM overrules it", async ({
  gm,
  player2,
}) => {
  await muster(gm);
  await gm.evaluate((name) => {
    Hooks.on("preUpdateActor", (actor) => actor.name !== name);
    Hooks.on("preDeleteChatMessage", () => false);
  }, MIZUKI);
  await lance(player2);
  await callCombat(player2, "nextTurn");
  await expect.poll(() => textOf(lastWarning(player2))).toContain("An earlier step is still only partly saved");
  await Promise.all([callCombat(gm, "nextTurn"), button(gm.locator("dialog"), "Yes").click()]);
  expect(await clock(gm)).toBe(`1 ${AKARI}`);
});

test.for([
  ["Setting", "nothing was changed", [12, 16, 0]],
  ["Actor", "will be finished", [8, 7, 1]],
])(
  "the GM reloads before her write of a %s, and the player is told at once",
  async ([kind, told, outcome], { gm, player2 }) => {
    await muster(gm);
    await loadDice(gm, [1, 1, 1]);
    const held = await hold(gm, kind);
    const attack = lance(player2);
    await held();
    await reload(gm);
    expect([await attack, await textOf(lastWarning(player2))]).toEqual([null, expect.stringContaining(told)]);
    await button(board(player2), "End turn").click();
    await expect.poll(() => clock(player2)).toBe(`1 ${AKARI}`);
    expect(await lanced(player2)).toEqual(outcome);
  },
);

test("with the GM gone in mid-step, she cannot spend what it has yet to take", async ({ gm, player2 }) => {
  await muster(gm);
  const held = await hold(gm, "Actor");
  const attack = lance(player2);
  await held();
  await gm.close();
  await attack;
  expect([await lance(player2), await textOf(lastWarning(player2))]).toEqual([
    null,
    expect.stringContaining("until a GM is back"),
  ]);
});

test("a step left in a player's own log is struck out, though a GM has since taken its card over", async ({
  table,
  player2,
}) => {
  await player2.evaluate(interceptWrites);
  await player2.evaluate(() => {
    let logged = 0;
    globalThis.faults.plan = (_, document) => document.includes(" Setting ") && logged++ && "fail";
  });
  const id = await use(player2, MIZUKI, "Comet Lance");
  const pending = () => player2.evaluate(() => Boolean(game.settings.get("magical-heroines", "playerStepLog").pending));
  expect(await pending()).toBe(true);
  const gm = await table.seat("gm");
  await button(gm.locator(`[data-message-id="${id}"]`), "Undo").click();
  await cards(player2).getByText("Undone").waitFor();
  await reload(player2);
  await expect.poll(pending).toBe(false);
  expect(await cards(player2).getByText("Undone").count()).toBe(1);
});

test("an errand whose write is lost says so, and holds up nobody", async ({ gm, player2 }) => {
  await muster(gm);
  await gm.evaluate(interceptWrites);
  await gm.evaluate(() => {
    globalThis.faults.plan = (count) => count === 1 && "drop";
    return game.system.api.garden.setDoomsday("+5");
  });
  await expect.poll(() => textOf(lastWarning(gm))).toContain("did not answer");
  expect(await lance(player2)).not.toBeNull();
});

test("a step that has landed but is still in the log does not bring back a deleted card", async ({ gm }) => {
  await gm.evaluate(interceptWrites);
  await gm.evaluate(() => {
    let landed = false;
    globalThis.faults.plan = (_, document) =>
      (landed ||= document.includes(" ChatMessage ")) && document.includes(" Setting ") && "fail";
  });
  const id = await use(gm, "Gloomling", "Mutter", [AKARI]);
  const left = await gm.evaluate(
    async ([name, id]) => {
      globalThis.faults.plan = null;
      const actor = game.actors.getName(name);
      const { pending } = game.settings.get("magical-heroines", "stepLog");
      await game.messages.get(id).delete();
      await game.system.api.garden.setDoomsday("+1");
      return [Boolean(pending), actor.statuses.size, game.messages.has(id)];
    },
    [AKARI, id],
  );
  expect(left).toEqual([true, 1, false]);
});

test("HP typed while a hit is being written is kept, and so is the hit", async ({ gm, player }) => {
  const field = (await openActor(player, AKARI)).locator("[data-resource=hp]");
  await gm.evaluate((name) => game.actors.getName(name).items.getName("Aurora Wards").delete().then(Boolean), AKARI);
  await loadDice(gm, [1, 1]);
  const held = await hold(gm, "Actor");
  const attack = use(gm, "Gloomling", "Cold Swipe", [AKARI]).then(async (id) => {
    const take = gm.locator(`[data-message-id="${id}"] [data-choice*='"hp"']`);
    if ((await hp(gm, AKARI)) === 35) await take.click();
  });
  await held();
  await type(field, "-3");
  await gm.evaluate(() => globalThis.faults.release());
  await attack;
  await expect.poll(() => hp(player, AKARI)).toBe(35 - 6 - 3);
});

test("two GMs at once add the party once, number their monsters apart, and both move the Doomsday clock", async ({
  table,
  gm,
}) => {
  const gm2 = await table.seat("gm2");
  await gm.evaluate(() => Combat.implementation.create({}).then(Boolean));
  await gm2.waitForFunction(() => game.combat);
  const both = (call) => Promise.all([gm, gm2].map((page) => page.evaluate(`game.system.api.${call}.then(Boolean)`)));
  await both("crisis.addParty(game.combat)");
  await both("crisis.addToBattle(game.combat, game.actors.getName('Gloomling'), 2)");
  await both("garden.setDoomsday('+5')");
  expect(
    await gm2.evaluate(() => [
      game.system.api.garden.doomsday(),
      ...game.combat.combatants.map(({ actor }) => actor.name),
    ]),
  ).toEqual(["8:58", AKARI, MIZUKI, ...[1, 2, 3, 4].map((number) => `Gloomling ${number}`)]);
});
