// What a user does on the map.
import { board, button } from "./battle.js";

export const mapToken = (page, name) => page.locator("#map").getByRole("group", { name, exact: true });

/** The first scene of a world is the active one, and everyone views it. */
export const makeScene = (gm, name = "Roof") =>
  gm.evaluate(async (name) => (await Scene.create({ name, width: 1600, height: 1100 })).id, name);

/** As a drag from the Actors tab does. */
export function dropToken(gm, name, data = {}) {
  return gm.evaluate(
    async ([name, data]) => {
      const token = await game.actors.getName(name).getTokenDocument({ x: 400, y: 300, ...data });
      return (await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]))[0].id;
    },
    [name, data],
  );
}

export const place = (gm, id) =>
  gm.evaluate(async (id) => (await game.system.api[id].placeOnScene(game.combats.contents.at(-1)))?.length ?? null, id);

export const showMap = (page) => board(page).getByRole("button", { name: "Map", exact: true }).click();
export const showBoard = (page) => board(page).getByRole("button", { name: "Board", exact: true }).click();

export async function pressT(page, name) {
  await mapToken(page, name).hover();
  await page.keyboard.press("t");
}

/** From a board that is in the way. */
export async function targetToken(page, name) {
  await showMap(page);
  await pressT(page, name);
  await showBoard(page);
}

export async function useHud(page, name, label) {
  await mapToken(page, name).click();
  await button(page.locator("#token-hud"), label).click();
}

export const tokenHp = (page, name) =>
  page.evaluate((name) => canvas.scene.tokens.getName(name).actor.system.hp.value, name);

/** Each combatant's token by name, as where it stands and whether it is linked. */
export const placedTokens = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      game.combats.contents
        .at(-1)
        .combatants.map(({ actor, token }) => [
          actor.name,
          token && { x: token.x, y: token.y, linked: token.actorLink, sight: token.sight.enabled },
        ]),
    ),
  );
