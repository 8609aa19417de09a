// What a user does at the table, for tests and screenshots to share.

export const AKARI = "Akari Dawnblade";
export const MIZUKI = "Mizuki Moonwell";
export const DUCHESS = "The Hollow Duchess";

export async function reload(page) {
  await page.reload();
  await page.waitForFunction(() => globalThis.game?.ready);
}

export const sidebar = (page, tab) => page.locator("#sidebar > nav").getByRole("button", { name: tab }).click();

export async function openActor(page, name) {
  await sidebar(page, "Actors");
  await page.locator("#actors .entry-name", { hasText: name }).first().click();
  const id = await page.evaluate((name) => game.actors.getName(name).sheet.id, name);
  const sheet = page.locator(`#${id}`);
  await sheet.waitFor();
  return sheet;
}

export const showTab = (sheet, name) => sheet.getByRole("tab", { name }).click();

export const toggleEditing = async (sheet) => {
  const toggle = sheet.locator("[data-action=toggleMode]");
  const next = (await toggle.getAttribute("aria-pressed")) === "true" ? "false" : "true";
  await toggle.click();
  await sheet.locator(`[data-action=toggleMode][aria-pressed=${next}]`).waitFor();
};

export async function packEntry(page, pack, name) {
  await sidebar(page, "Compendia");
  await page.locator("#compendium").getByRole("button", { name: pack }).first().click();
  return page.locator(".compendium-directory .directory-item", { hasText: name });
}

export async function dragFromPack(page, pack, name, window) {
  await (await packEntry(page, pack, name)).dragTo(window.locator(".mh-portrait").first());
}

/** The next dice that this tab rolls show these faces. After them, the seat's seeded dice go on. */
export function loadDice(page, faces, sides = 6) {
  return page.evaluate(
    ([faces, sides]) => {
      CONFIG.Dice.randomUniform = () => (faces.length ? (sides - faces.shift() + 0.5) / sides : Math.random());
    },
    [faces, sides],
  );
}

export async function say(page, text) {
  await page.locator("#chat-message").fill(text);
  await page.locator("#chat-message").press("Enter");
}

export const cards = (page) => page.locator(".chat-log .chat-message");
export const card = (page, text) => cards(page).filter({ hasText: text }).last();
export const row = (sheet, name) => sheet.locator(".tab.active .mh-row", { hasText: name });
export const dialog = (page) => page.locator(".mh-dialog");
export const lastWarning = (page) => page.locator(".notification.warning").last();

/** The text of an element with its white space folded, whatever its CSS does to letter case. */
export const textOf = async (locator) => (await locator.textContent()).replace(/\s+/g, " ").trim();

/** Reads a path under an actor, as this tab sees it. */
export function read(page, name, path) {
  return page.evaluate(([name, path]) => foundry.utils.getProperty(game.actors.getName(name), path), [name, path]);
}

export function change(page, name, changes) {
  return page.evaluate(
    async ([name, changes]) => void (await game.actors.getName(name).update(changes)),
    [name, changes],
  );
}

export function giveStatus(page, name, status) {
  return page.evaluate(
    async ([name, status]) => void (await game.actors.getName(name).toggleStatusEffect(status, { active: true })),
    [name, status],
  );
}

export async function type(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

/** A game's own buttons in the sidebar's tab. */
export const tools = (page, game = "Heroine Crisis") => page.getByRole("group", { name: game });

/** Puts this tab's clock out by so many seconds. */
export function skewClock(page, seconds) {
  return page.evaluate((seconds) => {
    const { now } = Date;
    Date.now = () => now() + seconds * 1000;
  }, seconds);
}

/** Imports an adventure with Foundry's own importer. */
export async function importAdventure(gm, name) {
  await (await packEntry(gm, "Episodes", name)).getByRole("link").click();
  await gm.getByRole("button", { name: "Import Adventure", exact: true }).click();
  await gm.locator(".compendium-directory [data-action=close]").click();
}

/** Presses an inline link, as if it stood in a journal. */
export async function follow(page, link) {
  await page.evaluate(async (link) => {
    const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(link);
    document.body.insertAdjacentHTML("beforeend", `<p id="link" style="position:fixed;top:0;z-index:9">${html}</p>`);
  }, link);
  await page.locator("#link [data-mh-link]").click();
  await page.locator("#link").evaluate((element) => element.remove());
}
