// Opens one of everything in a game, for the checks that look at every screen.
import { tourBattle } from "./battle-tour.js";
import { tourCareer } from "./career-tour.js";
import { tourCatgirl } from "./catgirl-tour.js";
import { tourGarden } from "./garden-tour.js";
import { AKARI, dialog, openActor, toggleEditing } from "./play.js";
import { tourTable } from "./table-tour.js";

export const TOURS = {
  crisis: [tourBattle, tourCareer, ({ gm }, visit) => tourSheets(gm, () => visit("", gm))],
  garden: [tourGarden],
  catgirl: [tourCatgirl],
  table: [tourTable],
};

/** Calls `look` with the page whenever something new is on screen. */
export async function tour(name, seats, look) {
  const visit = async (_, subject) => {
    await subject.waitFor?.();
    await look(subject.page?.() ?? subject);
  };
  for (const part of TOURS[name]) await part(seats, visit);
}

async function tourSheets(gm, look) {
  await gm.evaluate(async (name) => {
    const actor = game.actors.getName(name);
    await actor.update({ "system.sp.fear": 30, "system.attributes.physical": 1 });
    await actor.toggleStatusEffect("dazed", { active: true });
    await actor.rollCheck("body", { target: 2 });
    await actor.rollCheck("body", { opponent: true });
    await game.system.api.crisis.rollCharaloss(actor);
    await game.system.api.garden.rollPool(12, { needed: 1 });
    await actor.items.contents[0].show();
  }, AKARI);
  await look();
  for (const name of [AKARI, "Gloomling"]) {
    const sheet = await openActor(gm, name);
    for (let mode = 0; mode < 2; mode++) {
      for (const tab of await sheet.getByRole("tab").all()) {
        await tab.click();
        await look();
      }
      await toggleEditing(sheet);
    }
    await sheet.locator("[data-action=askCheck]").click();
    await dialog(gm).waitFor();
    await look();
    for (const window of [dialog(gm), sheet]) await window.locator("[data-action=close]").click();
  }
  await gm.evaluate(async (name) => {
    const items = game.actors.getName(name).items.contents;
    for (const item of new Map(items.map((item) => [item.type, item])).values())
      await item.sheet.render({ force: true, renderContext: "createItem" });
  }, AKARI);
  await look();
}
