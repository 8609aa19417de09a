import { expect } from "vitest";
import { board, button, endTurn, recruit, token } from "./battle.js";
import { agree } from "./career.js";
import { test } from "./fixtures.js";
import {
  act,
  awaiting,
  band,
  bar,
  GARDEN,
  grant,
  HINATA,
  hits,
  loadPools,
  LOTUS,
  SUMIRE,
  SUNFLOWER,
  turnOf,
  vitals,
} from "./garden.js";
import { card, change, read, sidebar, textOf, tools } from "./play.js";

const QUEEN = "The Snow Queen";

test("three rounds in three tabs: a charged beam, a friend's shield, debt, a held action and a detransformation", async ({
  gm,
  player,
  player2,
}) => {
  const has = (name, values) => expect.poll(() => vitals(gm, name)).toEqual(values);
  await change(gm, SUMIRE, { "system.drive": 4, "system.heart": 2 });
  await grant(gm, SUMIRE, "Unforgettable Bonds");
  await sidebar(gm, "Combat");
  await button(tools(gm, GARDEN), "Set up a battle").click();
  await button(board(gm), "Add the party").click();
  await recruit(gm, QUEEN);
  for (const page of [player, player2]) await act(page, "Transform");
  for (const name of [SUNFLOWER, LOTUS]) await token(gm, name).waitFor();
  for (const page of [gm, player, player2]) await sidebar(page, "Chat");

  // Round 1. Sunflower charges, and Lotus shields her from the Queen.
  await loadPools(gm, [9, 2, 5]);
  await button(board(gm), "Begin the battle").click();
  await turnOf(player, 1, SUNFLOWER);
  await act(player, "Buster Beam");
  await token(player2, SUNFLOWER).getByText("Charged 1 turn").waitFor();
  await endTurn(player);
  await turnOf(gm, 1, QUEEN);
  await token(gm, SUNFLOWER).locator("[data-action=mark]").click();
  await loadPools(gm, hits(4, 11));
  await act(gm, "Endless Winter");
  expect(await textOf(button(awaiting(player), "Defend with Drive"))).toContain("2 dice 100% to wound · 4.0 damage");
  expect(await button(awaiting(player), "Shield her").count()).toBe(0);
  await loadPools(gm, hits(3, 5), hits(1, 2));
  await button(awaiting(player2), "Shield her").click();
  await has(SUNFLOWER, [4, 2]);
  await has(LOTUS, [5, 0]);
  await endTurn(gm);
  await turnOf(player2, 1, LOTUS);
  await has(LOTUS, [5, 1]);
  await loadPools(gm, [5, 9, 1]);
  await act(player2, "Take no action");

  // Round 2, which a player rolled over, in a new order. Lotus holds, and Sunflower fires twice the dice.
  await turnOf(player2, 2, LOTUS);
  await has(LOTUS, [5, 2]);
  await act(player2, /^Hold/);
  await token(gm, LOTUS).getByText("Holding an action").waitFor();
  await endTurn(player2);
  await turnOf(player, 2, SUNFLOWER);
  expect(await textOf(button(bar(player), "Heart Beam"))).toMatch(
    /14 dice · 2 warmth 99.6% to wound · 6.0 damage If shielded/,
  );
  await loadPools(gm, hits(10, 14));
  await act(player, "Heart Beam");
  await button(awaiting(gm), "Aurora Veil").waitFor();
  await loadPools(gm, hits(2, 4));
  await button(awaiting(gm), "Defend with Drive").click();
  await has(QUEEN, [11, 5]);
  const beam = card(player2, "Charging");
  const dice = async () => [await beam.locator(".mh-die--hit").count(), await beam.locator(".mh-die--miss").count()];
  await expect.poll(dice).toEqual([12, 6]);
  expect(
    await gm.evaluate(() => game.messages.contents.at(-1).rolls.map((roll) => [roll.constructor.name, roll.total])),
  ).toEqual([
    ["SuccessPoolRoll", 10],
    ["SuccessPoolRoll", 2],
  ]);
  await button(token(player, QUEEN), "Move away").click();
  await band(player, "Long").getByText(QUEEN).waitFor();
  await band(player2, "Medium").getByText(QUEEN).waitFor();
  await endTurn(player);
  await turnOf(gm, 2, QUEEN);
  await loadPools(gm, [4, 2, 10]);
  await endTurn(gm);

  // Round 3. Lotus still holds, and steps in with a power that costs more than her Heart. It fails.
  await turnOf(gm, 3, QUEEN);
  await loadPools(gm, hits(11, 11));
  await act(gm, "Endless Winter");
  await button(awaiting(player2), "Step in first").click();
  await has(QUEEN, [13, 7]);
  await loadPools(gm, hits(1, 2), hits(3, 7));
  await act(player2, "Unforgettable Bonds");
  await has(LOTUS, [5, -1]);
  await card(gm, "held action").getByText("Nothing changes").waitFor();
  await button(awaiting(gm), "Go on").click();
  await button(awaiting(player), "Defend with Drive").waitFor();
  await loadPools(gm, hits(1, 2));
  await button(awaiting(player), "Defend with Drive").click();
  await token(player2, HINATA).getByText("Detransformed").waitFor();
  await has(HINATA, [-6, 1]);
  expect(await read(player2, HINATA, "img")).toMatch(/-everyday.svg$/);

  await button(card(gm, "Endless Winter"), "Undo").click();
  await token(player, SUNFLOWER).waitFor();
  await has(SUNFLOWER, [5, 1]);
  await button(board(gm), "End the battle").click();
  await agree(gm);
  await board(player).waitFor({ state: "detached" });
  await expect.poll(() => gm.evaluate((name) => game.actors.some((actor) => actor.name === name), QUEEN)).toBe(false);
});
