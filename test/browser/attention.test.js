// The table knows what it is waiting for, and a keyboard gets there.
import { expect } from "vitest";
import { board, button, clock, hp, muster, openBoard, passTo, swipe } from "./battle.js";
import { test } from "./fixtures.js";
import { AKARI, card, change, lastWarning, MIZUKI, read, textOf } from "./play.js";

const focused = (page) =>
  page.evaluate(() =>
    (document.activeElement === document.body ? "" : document.activeElement.textContent).replace(/\s+/g, " ").trim(),
  );
const focusOn = (page, text) => expect.poll(() => focused(page)).toContain(text);
const notice = (page, text) => page.locator(".notification.info", { hasText: text });
const awaiting = (page) => board(page).locator(".mh-board__awaiting");

test("with the board closed she is told of a hit and of her turn, and plays both in six keys", async ({
  gm,
  player,
}) => {
  await muster(gm);
  await board(player).locator("[data-action=close]").click();
  await board(player).waitFor({ state: "detached" });
  await swipe(gm, [1, 1]);
  await notice(player, `Cold Swipe on ${AKARI} is waiting for you. Press Alt+A`).waitFor();
  await player.keyboard.press("Alt+KeyA");
  await focusOn(player, "→");
  await player.keyboard.press("Enter");
  await awaiting(player).waitFor({ state: "detached" });
  await player.keyboard.press("Alt+KeyN");
  await expect.poll(() => textOf(lastWarning(player))).toContain("not your turn");

  await board(player).locator("[data-action=close]").click();
  await board(player).waitFor({ state: "detached" });
  await passTo(gm, AKARI);
  await notice(player, `Your turn, ${AKARI}`).last().waitFor();
  await player.keyboard.press("Alt+KeyA");
  await focusOn(player, "Sunrise Sabre");
  await player.keyboard.press("Enter");
  await focusOn(player, "Gloomling 1");
  await player.keyboard.press("Enter");
  await expect.poll(() => hp(gm, "Gloomling 1")).toBeLessThan(16);
  await expect.poll(() => board(player).locator("[data-choice]:focus:not(.mh-button--blocked)").count()).toBe(1);
  await player.keyboard.press("Alt+KeyN");
  await expect.poll(() => clock(gm)).not.toContain(AKARI);
});

test("four waiting hits and a very long name leave the field and the buttons in view", async ({ gm, player }) => {
  await muster(gm, { Gloomling: 4 });
  for (const number of [1, 2, 3, 4]) await swipe(gm, [1, 1], AKARI, `Gloomling ${number}`);
  await passTo(gm, AKARI);
  await openBoard(gm);
  await change(gm, AKARI, { name: "A".repeat(190) });
  await awaiting(player).getByText("4 things are waiting").waitFor();
  await board(player).getByText("Your turn, AAA").waitFor();
  const [whole, field, end] = await Promise.all(
    [board(player), board(player).locator(".mh-board__ground"), button(board(player), "End turn")].map((each) =>
      each.boundingBox(),
    ),
  );
  expect(field.height).toBeGreaterThan(220);
  expect(end.x + end.width).toBeLessThan(whole.x + whole.width);
  await expect.poll(() => awaiting(gm).locator("summary", { hasText: "AAA" }).count()).toBe(4);
  expect(await awaiting(gm).locator("summary").count()).toBe(4);
});

test("the GM answers at once for a player who has left, and gives up the least part when all would break", async ({
  gm,
  player,
}) => {
  await muster(gm);
  await openBoard(gm);
  await swipe(gm, [2, 3]);
  await awaiting(gm).getByText(`Answer for ${AKARI}`).waitFor();
  await player.close();
  await awaiting(gm).getByText(`Answer for ${AKARI}`).waitFor({ state: "detached" });
  await gm.keyboard.press("Alt+KeyA");
  await focusOn(gm, "5 → 0, breaks");
});

test("a question takes the keyboard and gives it back, and End turn leads to the next turn's moves", async ({ gm }) => {
  await muster(gm);
  await openBoard(gm);
  await gm.keyboard.press("Tab");
  await button(board(gm), "End the battle").press("Enter");
  await focusOn(gm, "No");
  await gm.keyboard.press("Enter");
  await focusOn(gm, "End the battle");
  await button(board(gm), "End turn").press("Enter");
  await board(gm).locator(".mh-board__bar [data-choice]:focus").waitFor();
});

test("the keyboard stays on a card whose button it has pressed", async ({ gm, player }) => {
  await muster(gm);
  await swipe(gm, [1, 1]);
  await player.keyboard.press("Tab");
  await button(card(player, "Cold Swipe"), "HP").first().press("Enter");
  await card(player, "Change the defence").waitFor();
  await focusOn(player, "Cold Swipe");
});

test("the board shows an owed charaloss roll and an unaimed trap, and a felled heroine has no turn", async ({
  gm,
  player,
  player2,
}) => {
  await muster(gm);
  await passTo(gm, AKARI);
  await change(gm, AKARI, { "system.hp.value": 0 });
  await awaiting(player2).getByText("must roll for charaloss").waitFor();
  expect(await button(awaiting(player2), "charaloss").count()).toBe(0);
  await expect.poll(() => textOf(board(player).locator("[role=status]").first())).toContain(`${AKARI} cannot act`);
  await openBoard(gm);
  const before = await read(gm, MIZUKI, "system.parts");
  await gm.evaluate(async () => {
    const system = { target: "enemy", effects: { fall: { kind: "damage", dice: 1 } } };
    await game.system.api.crisis.triggerTrap(await Actor.implementation.create({ name: "Pit", type: "trap", system }));
  });
  await button(awaiting(gm).locator(".mh-block", { hasText: "No target yet" }), MIZUKI).click();
  await awaiting(player2).getByText(`Pit on ${MIZUKI}`).waitFor();
  expect(await read(gm, MIZUKI, "system.parts")).toEqual(before);
});
