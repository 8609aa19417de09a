// What a step's card stores, what the hooks hear of it, and when it is drawn again.
import { expect } from "vitest";
import { button, muster, passTo, swipe } from "./battle.js";
import { test } from "./fixtures.js";
import { call, fight, hits, loadPools, LOTUS, SUMIRE, SUNFLOWER, WOLF } from "./garden.js";
import { AKARI, card, cards, change } from "./play.js";

test("a card keeps the events of each of its steps, and the hooks get a choice with every field", async ({
  gm,
  player,
}) => {
  await muster(gm);
  const id = await swipe(gm, [1, 1]);
  await gm.evaluate(() => void Hooks.on("magical-heroines.change", (_, { choice }) => (globalThis.heard = choice)));
  await cards(player).last().locator("[data-choice*='\"hp\"']").click();
  const events = () => player.evaluate((id) => game.messages.get(id).toObject().system.events, id);
  await expect.poll(async () => (await events()).length).toBe(2);

  const [target, by] = await gm.evaluate(
    (names) => names.map((name) => game.actors.getName(name).uuid),
    [AKARI, "Gloomling 1"],
  );
  const [used, hit] = await events();
  expect(used).toMatchObject({ kind: "used", by, name: "Cold Swipe" });
  expect(hit).toEqual({ kind: "hit", by, target, amount: 6, stamp: used.stamp + 1 });
  await expect
    .poll(() => gm.evaluate(() => globalThis.heard))
    .toEqual({
      kind: "take",
      card: id,
      check: "",
      battle: "",
      by: target,
      item: "",
      targets: [],
      option: "hp",
      row: 0,
      amount: 0,
    });
});

test("a change redraws the cards that show what it changed, and no others", async ({ gm }) => {
  const roll = async ([name, stat]) => (await game.actors.getName(name).rollCheck(stat)).id;
  const ids = [await gm.evaluate(roll, [AKARI, "body"]), await gm.evaluate(roll, [SUMIRE, "heart"])];
  await card(gm, SUMIRE).waitFor();
  await gm.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 200));
    globalThis.redrawn = new Set();
    for (const message of game.messages) message.redraw = () => globalThis.redrawn.add(message.id);
  });
  await change(gm, AKARI, { "system.cp.value": 3 });
  await expect.poll(() => gm.evaluate(() => [...globalThis.redrawn])).toEqual([ids[0]]);
});

test("a friend with nothing to offer gets her shield on an open card once she transforms", async ({ gm, player2 }) => {
  await fight(gm);
  await call(gm, "transform", LOTUS);
  await passTo(gm, WOLF);
  await loadPools(gm, hits(2, 4));
  const attack = call(gm, "attack", WOLF, { targets: [SUNFLOWER] });
  // It is out of reach, which the GM overrules.
  await gm.locator("[data-action=yes]").click();
  await attack;
  const open = card(player2, "Drive attack");
  await open.getByText(`Waiting for ${SUNFLOWER}`).waitFor();
  await player2.waitForTimeout(200);
  expect(await button(open, "Shield her").count()).toBe(0);
  await call(player2, "transform", SUMIRE);
  await button(open, "Shield her").waitFor();
});
