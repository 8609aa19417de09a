// Writes a picture of every sheet, dialog and card in both themes to screenshots/, for looking at.
// Naming tours, as in `npm run screenshots -- career`, leaves out the others.
import { rm } from "node:fs/promises";
import { tourBattle } from "./battle-tour.js";
import { tourCareer } from "./career-tour.js";
import { tourCatgirl } from "./catgirl-tour.js";
import { tourGarden } from "./garden-tour.js";
import { startHost } from "./host.js";
import * as play from "./play.js";
import { tourTable } from "./table-tour.js";

const { AKARI, DUCHESS, MIZUKI } = play;

async function sheets(player, gm, shoot) {
  const sheet = await play.openActor(player, AKARI);
  for (const [field, value] of Object.entries({
    hp: "-11",
    "ap.crown": "0",
    "ap.mantle": "3",
    "ap.gauntlets": "5",
    "cp.value": "2",
  })) {
    await play.type(sheet.locator(`[data-resource="${field}"]`), value);
  }
  await play.change(player, AKARI, { "system.sp": { fear: 3, anger: 6, pain: 2 } });
  await play.giveStatus(player, AKARI, "slowed");
  for (const mode of ["play", "edit"]) {
    for (const tab of ["Battle", "Crisis", "Heart", "Equipment", "Story"]) {
      await play.showTab(sheet, tab);
      await shoot(`heroine-${mode}-${tab}`, sheet);
    }
    await play.toggleEditing(sheet);
  }
  await shoot("limited", await play.openActor(player, MIZUKI));
  await player.keyboard.press("Escape");

  const monster = await play.openActor(gm, "Clockwork Crow");
  await shoot("monster-play", monster);
  await play.toggleEditing(monster);
  await shoot("monster-edit", monster);
  await gm.keyboard.press("Escape");

  for (const type of ["specialty", "spell", "crisisAbility", "crisisAct", "weapon", "armour", "gear", "seal"]) {
    await gm.evaluate(async (type) => {
      const entries = await Promise.all(
        game.packs.filter((pack) => pack.documentName === "Item").map((pack) => pack.getDocuments()),
      );
      const entry = entries
        .flat()
        .sort((a, b) => a.name.localeCompare(b.name))
        .find((each) => each.type === type);
      await (await Item.create(game.items.fromCompendium(entry))).sheet.render({ force: true });
    }, type);
    const item = gm.locator(".mh-item-sheet");
    await shoot(`item-play-${type}`, item);
    await play.toggleEditing(item);
    await shoot(`item-edit-${type}`, item);
    await gm.keyboard.press("Escape");
  }
  return sheet;
}

async function rolls(player, sheet, shoot) {
  const finish = async (name, button = "Roll") => {
    await shoot(`dialog-${name}`, play.dialog(player));
    const count = await play.cards(player).count();
    await play.dialog(player).getByRole("button", { name: button, exact: true }).click();
    await shoot(`card-${name}`, play.cards(player).nth(count));
  };
  await play.giveStatus(player, AKARI, "dazed");
  await sheet.locator("[data-stat=agility]").click({ modifiers: ["Shift"] });
  await play.dialog(player).locator("[name=target]").fill("7");
  await finish("check");
  await sheet.locator("[data-action=askCheck]").click();
  await play.dialog(player).locator("[name=against]").selectOption("contest");
  await play.dialog(player).locator("[name=opponent]").selectOption({ label: MIZUKI });
  await finish("contest");
  await play.showTab(sheet, "Heart");
  await sheet.locator("[data-action=rollSpCheck]").click();
  await finish("sp", "Choose to fail");
  await sheet.locator("[data-action=rollCharaloss]").click();
  await play.dialog(player).locator("[name=attacker]").selectOption({ label: DUCHESS });
  await finish("charaloss");
  await play.say(player, "/pool");
  await play.dialog(player).locator("[name=needed]").fill("2");
  await finish("pool");
  await player.evaluate(async () => void (await game.user.character.items.getName("Daybreak Strike").show()));
  await shoot("card-item", play.card(player, "Daybreak Strike"));
  await player.evaluate(async () => void (await game.user.character.rollCheck("body", { messageMode: "blind" })));
  await shoot("card-blind", play.card(player, "secret"));
  await play.showTab(sheet, "Battle");
  await shoot("table", player);
}

async function atTable(host, theme, tour) {
  const table = await host.newTable();
  const seats = {
    player: await table.seat("player1"),
    player2: await table.seat("player2"),
    gm: await table.seat("gm"),
  };
  for (const page of Object.values(seats)) {
    await page.evaluate((theme) => {
      document.body.className = `theme-${theme}`;
      document.querySelector(".chat-log").className = `chat-log themed theme-${theme}`;
    }, theme);
  }
  const shoot = async (name, subject) => {
    const page = subject.page?.() ?? subject;
    await page.mouse.move(0, 0);
    // The board and the cards redraw a moment after a write.
    await page.waitForTimeout(150);
    await subject.screenshot({ path: `screenshots/${theme}/${name}.png` });
  };
  await tour(seats, shoot).finally(() => table.problems.forEach((each) => console.error(each)));
  await table.close();
}

const TOURS = {
  sheets: async ({ player, gm }, shoot) => rolls(player, await sheets(player, gm, shoot), shoot),
  battle: tourBattle,
  career: tourCareer,
  garden: tourGarden,
  catgirl: tourCatgirl,
  table: tourTable,
};
const named = process.argv.slice(2);

await rm("screenshots", { recursive: true, force: true });
const host = await startHost();
try {
  for (const theme of ["dark", "light"]) {
    for (const name of named.length ? named : Object.keys(TOURS)) await atTable(host, theme, TOURS[name]);
  }
} finally {
  await host.stop();
}
