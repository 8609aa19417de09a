// Goes through every screen of a heroine's career, and hands each to `visit`.
import { button } from "./battle.js";
import * as career from "./career.js";
import { AKARI, card, change, giveStatus, MIZUKI, openActor, showTab } from "./play.js";

async function everyPage(page, visit, prefix) {
  const steps = career.guide(page).locator(".mh-wizard__steps button");
  for (const id of await steps.evaluateAll((all) => all.map(({ dataset }) => dataset.page))) {
    await career.turnTo(page, id);
    await visit(`${prefix}-${id}`, career.guide(page));
  }
}

async function building({ gm, player }, visit) {
  await career.openBuilder(gm);
  await visit("builder-gm", gm);
  await gm.keyboard.press("Escape");
  await career.openBuilder(player);
  await career.surprise(player);
  await everyPage(player, visit, "builder");
  await career.finish(player);
  await visit("builder-done", player.locator(".mh-heroine"));
  await player.keyboard.press("Escape");
}

async function asking({ gm, player }, visit) {
  await change(gm, AKARI, { system: { hp: { value: 17 }, cp: { value: 3, earned: 16 }, sp: { fear: 10, pain: 2 } } });
  await giveStatus(gm, MIZUKI, "marked");
  await career.openParty(gm);
  await career.party(gm).locator("[name=target]").fill("11");
  await button(career.party(gm), "Ask in chat").click();
  await visit("card-call", card(player, "The GM asks"));
  await career.answerCall(player, AKARI).click();
  await card(gm, "The GM asks").locator(".mh-result").waitFor();
  await visit("party", gm);
}

async function growing({ gm, player }, visit) {
  await change(gm, AKARI, { "system.emotions.rival.kind": "affection" });
  await career.endSession(gm);
  await visit("card-session", career.sessionCard(gm, AKARI));
  await career.openGrowth(player, AKARI);
  await visit("growth-start", player);
  await career.turnTo(player, "level-2");
  await career.control(player, "physical").click();
  await career.surprise(player);
  await everyPage(player, visit, "growth");
  await career.finish(player);
  await career.sessionCard(player, AKARI).getByText("Level 3").waitFor();
  await visit("card-session-done", career.sessionCard(player, AKARI));
  const sheet = await openActor(player, AKARI);
  await showTab(sheet, "Story");
  await visit("heroine-levels", sheet);
  await change(player, AKARI, { "system.experience": 40, "system.attributes.magical": 1 });
  await showTab(sheet, "Battle");
  await sheet.locator(".mh-gentle summary").click();
  await visit("heroine-notes", sheet);
  await career.party(gm).locator("[data-action=close]").click();
}

export async function tourCareer(seats, visit) {
  for (const scene of [building, asking, growing]) await scene(seats, visit);
}
