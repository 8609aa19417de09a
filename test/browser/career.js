// What a user does in the builder, the party window and the end of a session.
import { button } from "./battle.js";
import { card, sidebar, tools } from "./play.js";

export const guide = (page) => page.locator(".mh-wizard");
export const party = (page) => page.locator(".mh-party");
export const remarks = (page) => guide(page).locator(".mh-remarks li").allTextContents();
export const entry = (page, name) => guide(page).locator(".mh-pick", { has: page.getByText(name, { exact: true }) });
export const control = (page, id) => guide(page).locator(`[data-control="${id}"]`);
export const command = (page, action) => guide(page).locator(`[data-action=${action}]`).click();

export async function openBuilder(page) {
  await sidebar(page, "Actors");
  await button(page.locator("#actors"), "Make a heroine").click();
  await guide(page).waitFor();
}

export async function turnTo(page, id) {
  await guide(page).locator(`.mh-wizard__steps [data-page="${id}"]`).click();
  await guide(page).locator(`[data-key="page-${id}"]`).waitFor();
}

export async function pick(page, ...names) {
  for (const name of names) {
    await entry(page, name).click();
    await entry(page, name).and(page.locator("[aria-pressed=true]")).waitFor();
  }
}

export async function surprise(page) {
  await command(page, "surpriseAll");
  await guide(page).locator(".mh-button--main[data-action=finish]").waitFor();
}

export async function finish(page) {
  await command(page, "finish");
  await guide(page).waitFor({ state: "detached" });
}

export async function openParty(gm) {
  await sidebar(gm, "Actors");
  await button(tools(gm), "Party").click();
  await party(gm).waitFor();
  await sidebar(gm, "Chat");
}

export const answerCall = (page, name) =>
  card(page, "The GM asks").locator(".mh-block", { hasText: name }).getByRole("button");

export const agree = (page) => button(page.locator("dialog"), "Yes").click();

export const sessionCard = (page, name) => card(page, new RegExp(`End of the session\\W*${name}`));

export async function endSession(gm) {
  await openParty(gm);
  await button(party(gm), "End the session").click();
  await agree(gm);
}

export async function openGrowth(page, name) {
  await sidebar(page, "Chat");
  await button(sessionCard(page, name), "Make her choices").click();
  await guide(page).waitFor();
}
