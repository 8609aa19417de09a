import { expect } from "vitest";
import { area, board, button, clock, endTurn, hp, parts, play, press, recruit, token, unfold } from "./battle.js";
import { test } from "./fixtures.js";
import { AKARI, card, loadDice, MIZUKI, openActor, read, reload, sidebar, textOf, tools, type } from "./play.js";

test("a GM and two players fight a whole battle by clicking, in a world with no scene", async ({
  gm,
  player,
  player2,
}) => {
  const turn = (expected) => expect.poll(() => clock(gm)).toBe(expected);
  const attack = async (page, move, target, faces) => {
    await loadDice(gm, faces);
    await play(page, move, target);
  };
  const react = async (act) => {
    await board(player).getByText(act).waitFor({ state: "attached" });
    await unfold(board(player), "React with a Crisis Act");
    await button(board(player), act).click();
    await card(gm, act).getByRole("button", { name: "Veto" }).waitFor();
    await board(player).getByText(act).waitFor({ state: "detached" });
  };
  const points = () => Promise.all(["cp.value", "totalSp"].map((path) => read(player2, AKARI, `system.${path}`)));

  await sidebar(gm, "Combat");
  await button(tools(gm), "Set up a battle").click();
  await button(board(gm), "Add the party").click();
  await recruit(gm, "Gloomling", 2);
  await recruit(gm, "Trapdoor Shadow");
  await token(player2, MIZUKI).dragTo(area(player2, "Party back"));
  await area(player, "Party back").getByText(MIZUKI).waitFor();
  expect(await textOf(board(player))).not.toMatch(/Trapdoor|16 HP/);
  await button(board(gm), "Begin the battle").click();

  await turn(`1 ${MIZUKI}`);
  await attack(player2, "Crescent Wand", "Gloomling 1", [2, 2]);
  await expect
    .poll(() => Promise.all(["Gloomling 1", "Gloomling 2", "Gloomling"].map((name) => hp(gm, name))))
    .toEqual([11, 16, 16]);
  await endTurn(player2);
  await endTurn(player);

  // Mizuki covers, and her crown breaks.
  await turn("1 Gloomling 1");
  await attack(gm, "Cold Swipe", AKARI, [2, 3]);
  await press(player2, "Cold Swipe", "Cover");
  await press(player2, "Cold Swipe", "Crown");
  await expect.poll(() => parts(player, MIZUKI)).toEqual([0, 9, 6, 6]);
  expect([await hp(player, AKARI), await parts(player, AKARI)]).toEqual([35, [5, 9, 6, 6]]);
  await card(player, "Crown broken").waitFor();
  await endTurn(gm);

  // A direct hit, answered on the board: 16 less Sidestep Spark's 4, halved.
  await attack(gm, "Cold Swipe", AKARI, [6, 6]);
  await button(board(player), "Sidestep Spark").click();
  await expect.poll(() => hp(player2, AKARI)).toBe(29);
  expect(await textOf(card(player2, "Cold Swipe"))).toContain("Direct hit");

  await react("Reckless Charge");
  await expect.poll(points).toEqual([2, 4]);
  await press(gm, "Crisis Act of", "Veto");
  await expect.poll(points).toEqual([0, 0]);
  for (const act of ["You Will Not Touch Them", "Frozen Stare"]) await react(act);
  await expect.poll(points).toEqual([3, 5]);
  await endTurn(gm);

  await turn(`2 ${MIZUKI}`);
  await type((await openActor(gm, AKARI)).locator("[data-resource=hp]"), "5");
  await gm.keyboard.press("Escape");
  await token(gm, "Trapdoor Shadow").getByRole("button").first().click();
  await attack(gm, "Trigger", AKARI, [6, 6, 6]);
  await press(player, "Trapdoor Shadow", "defeated");
  await token(player2, AKARI).getByText("Defeated").waitFor();
  await area(player2, "Party front").getByText(MIZUKI).waitFor();

  await loadDice(gm, Array(9).fill(4));
  await press(player, "Trapdoor Shadow", "Roll for charaloss");
  await card(player2, "She holds on").waitFor();
  expect(await textOf(card(player, "She holds on"))).toContain("felled by Gloomling 1");
  await press(player, "She holds on", "Resolution");
  await expect.poll(() => hp(gm, AKARI)).toBe(18);

  expect(await textOf(button(board(player2), "Comet Lance"))).toBe("Comet Lance 4 MP · 3d6+6 damage");
  await attack(player2, "Comet Lance", "Gloomling 2", [4, 4, 4]);
  await token(player, "Gloomling 2").getByText("Defeated").waitFor();
  await endTurn(player2);
  await attack(player, "Sunrise Sabre", "Gloomling 1", [6, 5]);
  await token(gm, "Gloomling 1").getByText("Defeated").waitFor();

  await button(board(gm), "End the battle").click();
  await button(gm.locator("dialog"), "Yes").click();
  await board(player).waitFor({ state: "detached" });
  await expect.poll(() => gm.evaluate(() => game.actors.filter(({ name }) => /\d$/.test(name)).length)).toBe(0);
  await reload(player);
  expect(await player.evaluate(() => [game.scenes.size, game.combats.size, game.user.character.statuses.size])).toEqual(
    [0, 0, 0],
  );
  expect([await hp(player, AKARI), await parts(player, MIZUKI)]).toEqual([18, [0, 9, 6, 6]]);
  expect(await textOf(card(player, "Comet Lance"))).toContain("Gloomling 2 −16 HP");
});
