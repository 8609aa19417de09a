// What a new GM does: the welcome, the adventures, the rules journal and the forecast.
import { expect } from "vitest";
import { board, button, muster, unfold } from "./battle.js";
import { test } from "./fixtures.js";
import {
  AKARI,
  card,
  cards,
  change,
  lastWarning,
  loadDice,
  openActor,
  packEntry,
  read,
  reload,
  sidebar,
  textOf,
} from "./play.js";
import { emptyWorld, inWorld } from "./worlds.js";

const NOBUKO = "Nobuko Hearthward";

const welcome = (page) => page.locator(".mh-welcome");
const journal = (page) => page.locator(".journal-sheet");
const forecast = (page) => page.locator(".mh-forecast-window");
const chance = async (page) =>
  parseFloat((await textOf(forecast(page).locator(".mh-oracle__win strong"))).replace(/[<>]/, ""));

test.for([
  ["Heroine Crisis", AKARI, 6],
  ["Heaven’s Garden", "Hinata Aozora", 5],
  ["Catgirl Avengers", "Marmalade Mori", 6],
])("from an empty world to the first round of %s", ([name, hero, enemies], { host }) =>
  inWorld(host, emptyWorld(), async (table) => {
    const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
    const mine = welcome(gm).getByRole("region", { name });
    await button(mine, "Import the adventure").click();
    await mine.getByLabel(hero).selectOption("Player 1");
    await expect.poll(() => player.evaluate(() => game.user.character?.name)).toBe(hero);
    await button(mine, "Read the adventure").click();
    await journal(gm).locator("nav button").nth(1).click();
    await journal(gm).locator("[data-mh-link=battle]").click();
    await button(board(gm), "Begin the battle").click();
    await board(player).getByText("Round 1").waitFor();
    expect(await gm.evaluate(() => game.combats.contents[0].combatants.size)).toBe(4 + enemies);
    expect(await welcome(player).count()).toBe(0);
  }),
);

test("the welcome switches games off, and comes only once", ({ host }) =>
  inWorld(host, emptyWorld(), async (table) => {
    const gm = await table.seat("gm");
    for (const id of ["crisis", "garden", "catgirl"])
      await welcome(gm).locator(`[data-action=switch][data-game=${id}]`).click();
    await button(welcome(gm), "Done").click();
    await expect.poll(() => textOf(lastWarning(gm))).toBe("Choose at least one game.");
    await welcome(gm).locator("[data-action=switch][data-game=catgirl]").click();
    await button(welcome(gm), "Done").click();
    await gm.locator("dialog").waitFor();
    await reload(gm);
    expect(await gm.locator("#actors .mh-tools button").allTextContents()).toEqual([
      "Make an avenger",
      "End scene",
      "Party",
      "Season",
      "Browse",
    ]);
    await sidebar(gm, "Settings");
    expect(await welcome(gm).count()).toBe(0);
    await button(gm, "Welcome").click();
    await welcome(gm).waitFor();
  }));

test("a player opens the rules from her sheet's statuses, and each link in them leads to a page and a heading", async ({
  player,
}) => {
  const sheet = await openActor(player, AKARI);
  await sheet.locator("[data-anchor=bad-statuses]").click();
  const heading = journal(player).getByRole("heading", { name: "Bad statuses" });
  expect((await heading.boundingBox()).y).toBeLessThan(700);
  const broken = await player.evaluate(async () => {
    const { pages } = (await game.packs.get("magical-heroines.core-rules").getDocuments())[0].toObject();
    const all = [
      ...pages.map(({ text }) => text.content),
      ...CONFIG.statusEffects.map(({ description }) => description),
    ].join();
    const links = [...all.matchAll(/JournalEntryPage\.(\w+)(?:#([\w-]+))?\]/g)];
    const has = (page, anchor) =>
      [...page.text.content.matchAll(/<h\d>(.*?)</g)].some(
        ([, text]) => text.toLowerCase().replace(/&#39;/g, "").replaceAll(" ", "-") === anchor,
      );
    return [
      links.length > 12,
      ...links
        .filter(([, id, anchor]) => !pages.some((page) => page._id === id && (!anchor || has(page, anchor))))
        .map(([link]) => link),
    ];
  });
  expect(broken).toEqual([true]);
});

test("the GM forecasts dragged enemies, repeats from a seed, cancels, and sets a suggestion up", async ({
  gm,
  player,
}) => {
  expect(await player.evaluate(() => game.system.api.crisis.openForecast())).toBeNull();
  await gm.evaluate(() => game.system.api.crisis.openForecast());
  await button(forecast(gm), "Forecast").click();
  await expect.poll(() => textOf(lastWarning(gm))).toBe("Add an enemy first.");
  const entry = await packEntry(gm, "Monsters", "Inside-Out Brolly");
  await entry.dragTo(forecast(gm).locator(".mh-oracle__lineup"));
  await gm.locator(".compendium-directory [data-action=close]").click();
  await button(forecast(gm), "One more Inside-Out Brolly").click();
  await forecast(gm).getByText("Inside-Out Brolly 2").first().waitFor({ state: "attached" });
  expect(await chance(gm)).toBeGreaterThan(1);
  const sample = () => textOf(forecast(gm).locator(".mh-log"));
  const first = await sample();
  expect(await textOf(forecast(gm))).toMatch(/Not used in the first 100 battles:.*Mizuki Moonwell: [^:]*Break Trap/);
  const seed = async (value) => {
    await forecast(gm).getByLabel("Seed").fill(value);
    await forecast(gm).getByLabel("Seed").press("Enter");
    await forecast(gm).locator("progress").waitFor();
    return chance(gm).then(sample);
  };
  expect([(await seed("2")) === first, (await seed(" 1 ")) === first]).toEqual([false, true]);
  await forecast(gm).getByText("One sample battle").click();
  expect(await textOf(forecast(gm).locator(".mh-log"))).toMatch(/Round 1.*Akari Dawnblade: .* → Inside-Out Brolly/);

  await forecast(gm).getByRole("combobox", { name: "Battles" }).selectOption("10000");
  await button(forecast(gm), "Cancel").click();
  await button(forecast(gm), "Forecast").waitFor();
  expect(await forecast(gm).locator(".mh-oracle__win").count()).toBe(0);
  await expect.poll(() => gm.workers().length).toBe(0);

  await forecast(gm).getByRole("combobox", { name: "Battles" }).selectOption("500");
  await button(forecast(gm), "Easy").click();
  await expect.poll(() => chance(gm), { timeout: 60_000 }).toBeGreaterThan(94);
  await button(forecast(gm), "Set this battle up").click();
  await button(board(gm), "Forecast").click();
  expect(await chance(gm)).toBeGreaterThan(85);
});

test("a battle that is set up from a forecast has its rows, its wounds and its copies", async ({ gm }) => {
  await gm.evaluate(async () => {
    await game.actors.getName("Gloomling").update({ "system.hp.value": 3 });
    await game.system.api.crisis.openForecast();
  });
  await forecast(gm).locator("[name=recruit]").selectOption({ label: "Gloomling" });
  for (const name of ["Gloomling", "Gloomling", "Mizuki Moonwell"])
    await button(forecast(gm), `One more ${name}`).click();
  await forecast(gm).getByText("Mizuki Moonwell 2").first().waitFor();
  await gm.evaluate(() => game.actors.getName("Akari Dawnblade").update({ "system.hp.value": 9 }).then(Boolean));
  await forecast(gm).getByText("has changed since it was made").waitFor();
  await button(forecast(gm), "Set this battle up").click();
  await board(gm).waitFor();
  const joined = await gm.evaluate(() =>
    game.combats.contents[0].combatants.map(
      ({ actor: { name, system } }) => `${name.split(" ")[0]} ${system.row} ${system.hp.value}`,
    ),
  );
  expect(joined.sort().join()).toMatch(/^Akari front 9,(Gloomling front 3,){3}Mizuki back \d+,Mizuki back \d+$/);
});

test("a forecast refuses a crowd, too many battles and another game's actor, and changes nothing", async ({ gm }) => {
  const run = (names, copies, options) =>
    gm.evaluate(
      ([names, copies, options]) =>
        game.system.api.garden.forecast(
          names.flatMap((name) => Array(copies).fill(game.actors.getName(name))),
          options,
        ),
      [names, copies, options],
    );
  const duel = ["Hinata Aozora", "Rime Wolf"];
  const world = () =>
    gm.evaluate(() => JSON.stringify([game.actors.map((each) => each.toObject()), game.messages.size]));
  const before = await world();
  for (const [names, copies, options, reason] of [
    [duel, 51, {}, "at most 100 characters"],
    [duel, 1, { battles: 1e9 }, "1 to 100000"],
    [[AKARI], 1, {}, AKARI],
  ]) {
    expect(await run(names, copies, options)).toBeNull();
    await expect.poll(() => textOf(lastWarning(gm))).toContain(reason);
  }
  expect((await run(duel, 1, { battles: 50 })).characters.map(({ name }) => name)).toEqual(duel);
  expect(await world()).toBe(before);
});

test("heroines who make up the numbers rest with the party, and a second battle offers to end the first", ({ host }) =>
  inWorld(host, {}, async (table) => {
    const gm = await table.seat("gm");
    await button(welcome(gm), "Read the adventure").first().click();
    await journal(gm).locator("nav button").nth(1).click();
    const stage = () => journal(gm).locator("[data-mh-link=battle]").dispatchEvent("click");
    const battles = () => gm.evaluate(() => game.combats.map(({ round }) => round));
    await stage();
    await button(board(gm), "Begin the battle").click();
    await expect.poll(battles).toEqual([1]);
    await journal(gm).locator("nav button").nth(2).dispatchEvent("click");
    await journal(gm).locator("[data-mh-link=battle][data-argument*=odd-sock]").waitFor();
    for (const [answer, rounds] of [
      ["No", [1]],
      ["Yes", [0]],
    ]) {
      await stage();
      await button(gm.locator("dialog"), answer).click();
      await expect.poll(battles).toEqual(rounds);
    }
    await button(board(gm), "Discard").click();
    await button(gm.locator("dialog"), "Yes").click();
    await expect.poll(battles).toEqual([]);
    await change(gm, NOBUKO, { "system.hp.value": 1 });
    await gm.evaluate(() => game.system.api.crisis.openParty());
    await button(gm.locator(".mh-party"), "Rest").click();
    await expect.poll(() => read(gm, NOBUKO, "system.hp.value")).toBeGreaterThan(30);
    await button(gm.getByRole("region", { name: NOBUKO }), "Take her out").click();
    await expect.poll(() => gm.locator(".mh-member").count()).toBe(3);
  }));

test("a forecast drops someone who is deleted, with its result", async ({ gm }) => {
  await gm.evaluate(() => game.system.api.crisis.openForecast());
  await forecast(gm).locator("[name=recruit]").selectOption({ label: "Gloomling" });
  await chance(gm);
  await gm.evaluate(async (name) => void (await game.actors.getName(name).delete()), AKARI);
  await expect.poll(() => textOf(forecast(gm))).not.toMatch(/Akari|Chance to win/);
});

test("the guide's examples of links stay text, and are copied as they are written", async ({ gm }) => {
  await sidebar(gm, "Settings");
  await button(gm, "Welcome").click();
  await button(welcome(gm), "guide").click();
  await journal(gm).getByText("Links in journals").waitFor();
  expect(await textOf(journal(gm))).toContain("[[/check agility 9]]");
  expect(await journal(gm).locator("[data-mh-link]").count()).toBe(0);
});

test("a battle's forecast leaves out those who are struck out or have fled", async ({ gm }) => {
  await muster(gm, { Gloomling: 2 });
  await loadDice(gm, [6, 6, 1, 1]);
  await unfold(card(gm, "Round 1"), "Before acting");
  await button(card(gm, "Round 1"), `${AKARI}: Flee`).click();
  await cards(gm).nth(1).waitFor();
  await gm.evaluate(async () => {
    const [combat] = game.combats;
    await combat.combatants.find(({ actor }) => actor.name === "Gloomling 2").update({ defeated: true });
    await game.system.api.crisis.openForecast(combat);
  });
  await chance(gm);
  expect(await forecast(gm).locator(".mh-row__name").allTextContents()).toEqual(["Mizuki Moonwell", "Gloomling 1"]);
});
