// What a user does in a battle, for tests and screenshots to share.
import { AKARI, card, loadDice } from "./play.js";

export const board = (page) => page.locator(".mh-board");
export const token = (page, name) => board(page).locator(".mh-token", { hasText: name });
/** A token that cannot be moved yet takes no arrow key. */
export const movable = (page, name) => token(page, name).and(page.locator("[draggable=true]"));
export const area = (page, name) => board(page).getByRole("group", { name, exact: true });
export const button = (within, name) => within.getByRole("button", { name });

export const press = (page, cardText, name) => button(card(page, cardText), name).click();

export async function unfold(within, label) {
  const summary = within.locator("details:not([open]) > summary", { hasText: label });
  await within.locator("summary", { hasText: label }).waitFor();
  if (await summary.count()) await summary.click();
}

export async function recruit(gm, name, count = 1) {
  await unfold(board(gm), "Set up");
  await board(gm).locator("[name=recruit]").selectOption({ label: name });
  await board(gm).locator("[name=count]").fill(String(count));
  await board(gm).locator("[data-action=recruit]").click();
  await token(gm, name)
    .nth(count - 1)
    .waitFor();
}

/** Sets a battle up through the API: the party and these enemies, by name and number. */
export function muster(gm, enemies = { Gloomling: 2 }, begin = true) {
  return gm.evaluate(
    async ([enemies, begin]) => {
      const { crisis } = game.system.api;
      const combat = await Combat.implementation.create({});
      await crisis.addParty(combat);
      for (const [name, count] of Object.entries(enemies))
        await crisis.addToBattle(combat, game.actors.getName(name), count);
      if (begin) await combat.startCombat();
    },
    [enemies, begin],
  );
}

export const openBoard = (page) => page.evaluate(() => game.system.api.crisis.openBoard());

export function clock(page) {
  return page.evaluate(() => {
    const [combat] = game.combats;
    return `${combat.round} ${combat.combatant?.actor?.name}`;
  });
}

export const callCombat = (page, method) =>
  page.evaluate(async (method) => void (await game.combats.contents[0][method]()), method);

export async function passTo(gm, name) {
  for (let turns = 0; !(await clock(gm)).endsWith(name); turns++) {
    if (turns > 20) throw new Error(`${name} never got a turn.`);
    await callCombat(gm, "nextTurn");
  }
}

/** Uses an item through the API, and gives the id of its card or `null`. */
export function use(page, name, item, targets, options = {}) {
  return page.evaluate(
    async ([name, item, targets, options]) => {
      const newest = (name) => game.actors.contents.findLast((actor) => actor.name === name);
      const chosen = targets && { targets: targets.map(newest) };
      return (
        (
          await newest(name)
            .items.getName(item)
            .use({ ...chosen, ...options })
        )?.id ?? null
      );
    },
    [name, item, targets, options],
  );
}

/** A Gloomling's attack for 2d6+4 on its own turn. The GM's tab rolls everyone's dice. */
export async function swipe(gm, faces, target = AKARI, attacker = "Gloomling 1", options = {}) {
  await passTo(gm, attacker);
  await loadDice(gm, faces);
  return use(gm, attacker, "Cold Swipe", [target], options);
}

/** Plays a move from the board's action bar. */
export async function play(page, move, target) {
  await button(board(page).locator(".mh-board__bar"), move).click();
  if (target) await token(page, target).locator("[data-choice]").click();
}

export async function endTurn(page) {
  const before = await board(page).locator(".mh-board__head").textContent();
  await button(board(page), "End turn").click();
  await page.waitForFunction((before) => document.querySelector(".mh-board__head").textContent !== before, before);
}

export const parts = (page, name) =>
  page.evaluate((name) => game.actors.getName(name).system.parts.map(({ ap }) => ap), name);

/** A lone copy has the name of its original, and comes after it. */
export const hp = (page, name) =>
  page.evaluate((name) => game.actors.contents.findLast((actor) => actor.name === name).system.hp.value, name);

/** Records the name of each document written from now on, and gives a function that reads the list. */
export async function watchWrites(page) {
  await page.evaluate(() => {
    globalThis.writes = [];
    for (const hook of ["updateActor", "updateCombat", "createChatMessage", "updateChatMessage"])
      Hooks.on(hook, (document) => globalThis.writes.push(hook === "updateActor" ? document.name : hook));
  });
  return () => page.evaluate(() => globalThis.writes.splice(0).sort());
}
