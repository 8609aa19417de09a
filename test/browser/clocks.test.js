// Nothing may depend on a user's clock.
import { expect } from "vitest";
import { button, press } from "./battle.js";
import { answerCall, openParty, party } from "./career.js";
import { CLOVER, MARMALADE } from "./catgirl.js";
import { test } from "./fixtures.js";
import { AKARI, card, cards, change, loadDice, read, reload, skewClock } from "./play.js";

test.for([-10, 300])(
  "with her clock %i s out, she answers a call once, and may boost only her latest check",
  async (seconds, { gm, player }) => {
    await skewClock(player, seconds);
    await change(gm, AKARI, { "system.cp.value": 4 });
    await gm.evaluate((name) => game.actors.getName(name).items.getName("Frozen Stare").use().then(Boolean), AKARI);
    await openParty(gm);
    await party(gm).locator("[name=target]").fill("12");
    await button(party(gm), "Ask in chat").click();
    await loadDice(player, [1, 1]);
    await answerCall(player, AKARI).click();
    await card(player, "The GM asks").getByText("Failure").waitFor();
    expect(await answerCall(player, AKARI).count()).toBe(0);
    const boost = button(cards(player), "Potential");
    await boost.waitFor();
    await reload(player);
    await boost.waitFor();
    await player.evaluate((name) => game.system.api.crisis.rest(game.actors.getName(name)).then(Boolean), AKARI);
    await boost.waitFor({ state: "detached" });
  },
);

test("with one GM's clock ahead, a status that two cards gave lasts until both are undone", async ({ table, gm }) => {
  const mutter = (page) =>
    page.evaluate(
      (name) =>
        game.actors
          .getName("Gloomling")
          .items.getName("Mutter")
          .use({ targets: [game.actors.getName(name)] })
          .then(({ id }) => id),
      AKARI,
    );
  await skewClock(gm, 300);
  const first = await mutter(gm);
  const gm2 = await table.seat("gm2");
  const second = await mutter(gm2);
  const statuses = [];
  for (const id of [first, second]) {
    const its = gm2.locator(`[data-message-id="${id}"]`);
    await button(its, "Undo").click();
    await its.getByText("Undone").waitFor();
    await gm2.waitForFunction(() => !game.settings.get("magical-heroines", "stepLog").pending);
    statuses.push(await read(gm2, AKARI, "statuses.size"));
  }
  expect(statuses).toEqual([1, 0]);
});

test("a Catgirl scene ends after the right one, whatever the clocks that ended them", async ({ gm, player }) => {
  const endScene = () => gm.evaluate(() => game.system.api.catgirl.endScene().then(Boolean));
  await skewClock(gm, 300);
  await endScene();
  await reload(gm);
  await skewClock(player, -3600);
  for (const seconds of [0, 40 * 60]) {
    await skewClock(player, seconds);
    await player.evaluate((name) => game.actors.getName(name).rollCheck("bod").then(Boolean), MARMALADE);
  }
  await change(gm, CLOVER, { "system.hp.value": 3 });
  await endScene();
  await reload(gm);
  expect(await card(gm, CLOVER).textContent()).toMatch(/40 minutes · 2 rolls/);
  await press(gm, CLOVER, "Undo");
  await expect.poll(() => read(gm, CLOVER, "system.hp.value")).toBe(3);
});
