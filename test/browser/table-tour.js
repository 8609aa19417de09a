// Visits the windows that belong to no one game. It presses by attribute, so that it also works in a marked-up language.
import { muster, openBoard } from "./battle.js";
import { AKARI, openActor, sidebar, toggleEditing } from "./play.js";

export async function tourTable({ gm }, shoot) {
  const visit = async (name, selector, ready) => {
    const window = gm.locator(selector);
    await window.locator(ready).first().waitFor({ timeout: 60_000 });
    await shoot(name, window);
    await window.locator("[data-action=close]").click();
  };
  await sidebar(gm, "Settings");
  await gm.locator("#settings button:has(.fa-wand-magic-sparkles)").click();
  await gm.locator("[data-action=import][data-game=catgirl]").click();
  await gm.locator(".mh-import [data-action=choose]").first().click();
  await visit("import", ".mh-import", "[data-action=replace]");
  await visit("welcome", ".mh-welcome", "select");
  await gm.locator("#settings button:has(.fa-stethoscope)").click();
  await gm.locator(".mh-self-check [data-action=run]").click();
  await visit("self-check", ".mh-self-check", "textarea");

  for (const [id, enemies] of Object.entries({
    crisis: ["The Hollow Duchess", "Gloomling", "Gloomling"],
    garden: ["Rime Wolf", "Rime Wolf"],
  })) {
    await gm.evaluate((id) => game.system.api[id].openForecast(), id);
    await gm.locator(".mh-forecast-window [name=battles]").selectOption("500");
    for (const label of enemies) {
      await gm.locator(".mh-forecast-window [name=recruit]").selectOption({ label });
      await gm.locator(".mh-oracle__win").waitFor();
    }
    await shoot(`forecast-${id}`, gm.locator(".mh-forecast-window"));
    await gm.locator(".mh-log summary").click();
    await gm.locator(".mh-log__step").nth(12).scrollIntoViewIfNeeded();
    await visit(`forecast-log-${id}`, ".mh-forecast-window", ".mh-log__step");
  }

  await gm.evaluate(() => game.system.api.crisis.openBrowser());
  await gm.locator(".mh-browser [name=kind]").selectOption("foe");
  await visit("browser", ".mh-browser", "[data-action=make]");
  await gm.evaluate(() => game.system.api.garden.openSeason().then(Boolean));
  await visit("season", ".mh-season", "[data-action=read]");
  await gm.evaluate(() => game.system.api.crisis.openEpisodeMaker());
  await visit("episode-maker", ".mh-season", "[data-action=lock]");
  await gm.locator("[data-events]").click();
  await visit("clock-events", ".mh-season", "textarea");
  await gm.evaluate(() => game.system.api.catgirl.openBuilder());
  await gm.locator(".mh-wizard [data-action=surpriseAll]").click();
  await gm.locator(".mh-wizard [data-page=talents]").first().click();
  await visit("avenger-builder", ".mh-wizard", ".mh-pick");

  await gm.evaluate(
    async (name) =>
      void (await game.actors.getName(name).items.getName("Sunrise Sabre").update({ "system.attack": 2 })),
    AKARI,
  );
  await gm.locator("#settings button:has(.fa-scale-balanced)").click();
  await visit("new-numbers", ".application:has(ins)", "ins");
  const sheet = await openActor(gm, AKARI);
  await sheet.locator("[data-action=makeLook]").click();
  await visit("look", ".mh-wizard", ".mh-swatch");
  await toggleEditing(sheet);
  await sheet.locator("[data-action=refresh]").click();
  await visit("refresh", ".application:has(ins)", "ins");
  await muster(gm, undefined, false);
  await openBoard(gm);
  await gm.locator(".mh-board [data-action=stage]").click();
  await visit("show", ".mh-show", "[data-action=browse]");
  await gm.evaluate(() => game.system.api.raiseXCard());
  await shoot("x-card", gm);
}
