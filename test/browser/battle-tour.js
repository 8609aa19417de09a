// Goes through every screen of a battle, and hands each to `visit`. The screenshots and the text tests share it.
import { board, button, endTurn, passTo, press, recruit, swipe, token, unfold, use } from "./battle.js";
import { AKARI, card, change, DUCHESS, giveStatus, loadDice, MIZUKI, sidebar, tools } from "./play.js";

async function setUp({ gm, player }, visit) {
  await sidebar(gm, "Combat");
  await button(tools(gm), "Set up a battle").click();
  await visit("board-empty", board(gm));
  await button(board(gm), "Add the party").click();
  await recruit(gm, "Gloomling", 3);
  await recruit(gm, DUCHESS);
  await recruit(gm, "Endless Drizzle");
  await token(gm, MIZUKI).getByRole("button").first().press("ArrowLeft");
  await token(gm, DUCHESS).getByRole("button").first().press("ArrowRight");
  await board(gm).locator("[data-side=enemy][data-row=back] .mh-token", { hasText: DUCHESS }).waitFor();
  await visit("board-formation-gm", board(gm));
  await visit("board-formation-player", board(player));
  await board(gm).locator("[name=lanes]").selectOption("3");
  await board(gm).locator("[data-lane='2']").first().waitFor();
  await visit("board-surrounded", board(gm));
  await board(gm).locator("[name=lanes]").selectOption("1");
  await board(gm).locator("[data-lane='2']").first().waitFor({ state: "detached" });
  await button(board(gm), "Begin the battle").click();
  await visit("card-round", card(player, "Round 1"));
  await visit("tracker", gm);
  await sidebar(gm, "Chat");
}

async function attacks({ gm, player, player2 }, visit) {
  await change(gm, AKARI, { "system.cp.value": 4 });
  await giveStatus(gm, AKARI, "slowed");
  await passTo(gm, AKARI);
  await button(board(player), "End turn").waitFor();
  await visit("board-turn", player);
  await button(board(player), "Sunrise Sabre").click();
  await board(player).locator(".mh-board__aim").waitFor();
  await visit("board-aim", board(player));
  await loadDice(gm, [4, 3]);
  await token(player, "Gloomling 3").locator("[data-choice]").click();
  await visit("card-attack", card(player, "Sunrise Sabre"));
  await endTurn(player);

  await swipe(gm, [2, 3]);
  for (const [seat, page] of Object.entries({ gm, player, player2 }))
    await visit(`card-defend-${seat}`, card(page, "Cold Swipe"));
  await visit("board-gm", gm);
  await visit("board-defend", board(player));
  await press(player, "Cold Swipe", "Crown");
  await unfold(card(player, "Cold Swipe"), "React with a Crisis Act");
  await visit("card-broken", card(player, "Cold Swipe"));
  await card(player, "Cold Swipe").locator("details[open] button").first().click();
  await visit("card-act", card(gm, "Crisis Act of"));
  await press(gm, "Crisis Act of", "Veto");
  await visit("card-vetoed", card(player, "Vetoed"));
}

async function defeat({ gm, player }, visit) {
  await token(gm, "Endless Drizzle").getByRole("button").first().click();
  await board(gm).locator("[data-action=openSheet]").click();
  await visit("trap-play", gm.locator(".mh-trap"));
  await gm.locator(".mh-trap [data-action=toggleMode]").click();
  await gm.locator(".mh-trap [aria-pressed=true]").waitFor();
  await visit("trap-edit", gm.locator(".mh-trap"));
  await gm.keyboard.press("Escape");
  await button(board(gm), "Trigger").click();
  await token(gm, MIZUKI).locator("[data-choice]").click();
  await visit("card-trap", card(player, "Endless Drizzle"));

  await change(gm, AKARI, { "system.hp.value": 3 });
  await swipe(gm, [6, 6], AKARI, "Gloomling 2");
  await press(player, "Cold Swipe", "defeated");
  await button(card(player, "Cold Swipe"), "Roll for charaloss").waitFor();
  await visit("card-defeat", card(player, "Cold Swipe"));
  await visit("board-defeat", board(player));
  await press(player, "Cold Swipe", "Roll for charaloss");
  await button(card(player, "Charaloss"), "Resolution").waitFor();
  await visit("card-charaloss-battle", card(player, "Charaloss"));
  await press(player, "Charaloss", "Resolution");
  await visit("card-comeback", card(player, "−3 CP"));

  await gm.evaluate(async () => void (await game.combats.contents[0].nextRound()));
  await visit("card-round-trap", card(gm, "wears down"));
  await press(player, "wears down", "Flee");
  await visit("card-flee", card(player, "gave chase"));
  await passTo(gm, "Gloomling 1");
  await use(gm, "Gloomling 1", "Cold Swipe");
  await visit("card-unaimed", card(gm, "No target yet"));
  await button(board(gm), "End the battle").click();
  await button(gm.locator("dialog", { hasText: "answer" }), "Yes").click();
  await visit("card-finish", card(player, "The battle is over"));
}

export async function tourBattle(seats, visit) {
  for (const scene of [setUp, attacks, defeat]) await scene(seats, visit);
}
