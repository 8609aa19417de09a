// What helps a newcomer: tours, terms, the browser, Catgirl's builder, macros, the API's types and Japanese.
import { readFileSync } from "node:fs";
import ts from "typescript";
import { expect } from "vitest";
import { board, button, muster, openBoard, passTo } from "./battle.js";
import { brawl, NINJA } from "./catgirl.js";
import { test } from "./fixtures.js";
import { AKARI, change, openActor, read, reload, row, textOf, tools, type } from "./play.js";
import { inWorld } from "./worlds.js";

async function takeTour(page) {
  const titles = [];
  for (await page.locator(".tour").waitFor(); await page.locator(".tour").count(); await page.keyboard.press("Enter"))
    titles.push(await textOf(page.locator(".tour h3")));
  return titles;
}

test("each is offered her own tour once, and can take it again", async ({ gm, player }) => {
  await muster(gm, undefined, false);
  await openBoard(gm);
  await button(board(gm), "Show me").click();
  expect(await takeTour(gm)).toHaveLength(6);
  await button(board(player), "No, thanks").click();
  await board(player).locator(".mh-tour-offer").waitFor({ state: "detached" });
  await button(board(gm), "Begin the battle").click();
  await passTo(gm, AKARI);
  await reload(player);
  await button(board(player), "Tour of the board").click();
  expect(await takeTour(player)).toEqual(expect.arrayContaining(["What you can do", "The X-card"]));
  for (const page of [gm, player]) expect(await page.locator(".mh-tour-offer").count()).toBe(0);
});

test("a tour speaks of the board that she is looking at", async ({ gm, player }) => {
  await brawl(gm, { [NINJA]: 1 }, [1, 6, 1]);
  await button(board(player), "Show me").click();
  for (const title of ["Whose turn it is", "The field"]) {
    await player.locator(".tour h3", { hasText: title }).waitFor();
    await player.keyboard.press("Enter");
  }
  await expect.poll(() => textOf(player.locator(".tour"))).toContain("choose its target in the window that opens");
});

test("a game's terms explain themselves on hover and on focus, on a sheet and on a card", async ({ gm, player }) => {
  const tooltip = player.locator("#tooltip");
  const sheet = await openActor(player, AKARI);
  await sheet.locator(".mh-term:visible").first().hover();
  await tooltip.waitFor();
  expect(await textOf(tooltip)).toMatch(/^[\w ]+: \w.*\.$/);
  await muster(gm);
  await player.mouse.move(0, 0);
  await player.keyboard.press("Shift");
  await player.locator(".chat-log .mh-term", { hasText: "MP" }).focus();
  await expect.poll(() => tooltip.innerText()).toMatch(/^MP: Magic Points/);
});

test("the browser finds the world's and a module's entries, hides the GM's, and drags to a sheet and a board", async ({
  gm,
  player,
}) => {
  await gm.evaluate(async () => {
    await Item.create({ name: "Crème Cannon", type: "spell", system: { cost: 9 }, ownership: { default: 2 } });
    await Item.create({ name: "Creme Secret", type: "spell", ownership: { default: 0 } });
    const ours = game.packs.get("magical-heroines.crisis-monsters");
    const documents = [
      { _id: "moduleMonster000", name: "Creme Golem", type: "monster", system: { level: 2, role: "guardian" } },
    ];
    const pack = new ours.constructor("a-module", { ...ours.metadata, name: "foes" }, { documents, folders: [] });
    game.packs.set(pack.collection, pack);
  });
  const names = (page) => () =>
    page
      .locator(".mh-browser__picker .mh-row strong")
      .allTextContents()
      .then((all) => all.sort());
  await button(tools(player), "Browse").click();
  await player.locator(".mh-browser [name=kind]").waitFor();
  await player.keyboard.type("CREME");
  await expect.poll(names(player)).toEqual(["Crème Cannon"]);
  expect(await player.locator(".mh-browser [name=kind] option").allTextContents()).not.toContain("Foes");
  const drag = async (page, onto) => {
    const dataTransfer = await page.evaluateHandle(() => new DataTransfer());
    await page.locator(".mh-browser__picker .mh-row").dispatchEvent("dragstart", { dataTransfer });
    await onto.dispatchEvent("drop", { dataTransfer });
  };
  const sheet = await openActor(player, AKARI);
  await drag(player, sheet.locator(".mh-portrait"));
  await row(sheet, "Crème Cannon").waitFor();

  await muster(gm, {}, false);
  await openBoard(gm);
  expect(await board(gm).locator("[name=recruit] option").allTextContents()).toContain("Creme Golem");
  await gm.evaluate(() => game.system.api.crisis.openBrowser());
  await gm.locator(".mh-browser [name=search]").fill("creme");
  await expect.poll(names(gm)).toEqual(["Creme Golem", "Creme Secret", "Crème Cannon"]);
  await gm.locator(".mh-browser [name=cost]").selectOption("9");
  await expect.poll(names(gm)).toEqual(["Crème Cannon"]);
  await gm.locator(".mh-browser [name=kind]").selectOption("foe");
  await expect.poll(names(gm)).toEqual(["Creme Golem"]);
  await drag(gm, board(gm).locator(".mh-stage"));
  await board(gm).locator(".mh-token", { hasText: "Creme Golem" }).waitFor();
});

test("a player with the usual permissions makes an avenger", async ({ gm, player }) => {
  await button(player, "Make an avenger").click();
  const wizard = player.locator(".mh-wizard");
  await wizard.locator("[data-action=finish]").click();
  await player.locator(".notification.warning", { hasText: "Give her a name" }).waitFor();
  await wizard.locator("[data-action=surpriseAll]").click();
  await expect.poll(() => wizard.locator("[name=name]").inputValue()).not.toBe("");
  await wizard.locator("[name=name]").fill(" Tabby ");
  await wizard.getByText("Tabby").first().waitFor();
  await wizard.locator("[data-action=finish]").click();
  await player.locator(".mh-sheet", { hasText: "Tabby" }).waitFor();
  const { bod, hp, characteristics, look } = await read(gm, "Tabby", "_source.system");
  expect([bod + characteristics.wits.rating + characteristics.nerve.rating, hp.max - bod, look.ornament]).toEqual([
    19,
    3,
    "ears",
  ]);
  expect(await player.evaluate(() => game.actors.getName("Tabby").rollCheck("wits").then(Boolean))).toBe(true);
});

test("each of the GM's macros does what it says", async ({ gm }) => {
  const outcomes = {
    "Ask the party for a check": () => button(gm.locator(".mh-party.mh-crisis"), "Ask").waitFor(),
    Rest: () => expect.poll(() => read(gm, AKARI, "_source.system.hp.value")).toBeNull(),
    "End the session": () => expect.poll(() => gm.evaluate(() => game.journal.size)).toBe(1),
    "Make an episode": () => gm.locator(".mh-episode--title").waitFor(),
    "Self-check": () =>
      gm
        .locator(".mh-self-check")
        .waitFor()
        .then(() => muster(gm, { Gloomling: 1 }, false))
        .then(() => openBoard(gm)),
    "Autopilot on": () => board(gm).locator("[data-action=allFoes][aria-pressed=true]").waitFor(),
    "Autopilot off": () => board(gm).locator("[data-action=allFoes][aria-pressed=false]").waitFor(),
  };
  const all = await gm.evaluate(async () =>
    (await game.packs.get("magical-heroines.core-macros").getDocuments()).map(({ name }) => name),
  );
  expect(all.sort()).toEqual([...Object.keys(outcomes), "Sequencer sample"].sort());
  await change(gm, AKARI, { "system.hp.value": 1 });
  for (const [name, outcome] of Object.entries(outcomes)) {
    await gm.evaluate(async (name) => {
      const macros = await game.packs.get("magical-heroines.core-macros").getDocuments();
      await macros.find((each) => each.name === name).execute();
    }, name);
    await outcome();
  }
});

test("the shipped types compile, and declare exactly the calls that the API has", async ({ gm }) => {
  const program = ts.createProgram(["dist/api.d.ts"], {
    strict: true,
    types: [],
    lib: ["lib.es2022.d.ts", "lib.dom.d.ts"],
    skipDefaultLibCheck: true,
  });
  expect(ts.getPreEmitDiagnostics(program)).toEqual([]);
  const checker = program.getTypeChecker();
  const { statements } = program.getSourceFile("dist/api.d.ts");
  const declared = (wanted) =>
    checker
      .getTypeAtLocation(statements.find(({ name }) => name?.text === wanted))
      .getProperties()
      .map(({ name }) => name)
      .sort();
  const actual = await gm.evaluate(() => {
    const { api } = game.system;
    return [api, api.crisis, api.garden, api.catgirl].map((each) => Object.keys(each).sort());
  });
  expect(["Api", "CrisisApi", "GardenApi", "CatgirlApi"].map(declared)).toEqual(actual);
  const manual = readFileSync("docs/dev/api.md", "utf8");
  expect(actual.flat().filter((name) => !manual.includes(name))).toEqual([]);
});

test("in Japanese, an episode's link and a summons find their foes, full-width numbers work, and composing submits nothing", ({
  host,
}) =>
  inWorld(host, {}, async (table) => {
    const gm = await table.seat("gm&lang=ja");
    await gm.locator(".mh-welcome [data-action=read][data-game=garden]").click();
    await gm.locator(".journal-sheet nav button").nth(3).click();
    await gm.locator("[data-mh-link=battle]").first().click();
    await board(gm).locator(".mh-token").nth(5).waitFor();
    expect(await board(gm).innerText()).not.toMatch(/[a-z]{3}/);
    const win = await gm.evaluate(async () => {
      const actors = game.combats.contents[0].combatants.map(({ actor }) => actor);
      return (await game.system.api.garden.forecast(actors, { battles: 20 })).win.value;
    });
    expect(win).toBeGreaterThan(0.5);

    const name = await gm.evaluate(async () => {
      const akari = game.actors.find(({ system }) => system.identity === "akari-dawnblade");
      await akari.sheet.render({ force: true });
      return akari.name;
    });
    const [field, full] = [gm.locator(".mh-sheet [data-resource=hp]"), await read(gm, name, "system.hp.max")];
    await type(field, "－１２");
    await expect.poll(() => read(gm, name, "system.hp.value")).toBe(full - 12);
    await type(field, "ー３");
    await expect.poll(() => read(gm, name, "system.hp.value")).toBe(full - 15);
    await field.fill("５");
    const session = await gm.context().newCDPSession(gm);
    await session.send("Input.dispatchKeyEvent", {
      type: "keyDown",
      key: "Enter",
      text: "\r",
      windowsVirtualKeyCode: 229,
    });
    await change(gm, name, { "system.cp.value": 1 });
    expect([await field.inputValue(), await read(gm, name, "system.hp.value")]).toEqual(["５", full - 15]);
  }));
