// What Foundry itself does around the system.
import { expect } from "vitest";
import { board, button, callCombat, clock, hp, muster, openBoard, parts, swipe, token, use } from "./battle.js";
import { guide, openBuilder, turnTo } from "./career.js";
import { brawl, CLOVER, MARMALADE, NINJA, PEPPER } from "./catgirl.js";
import { test } from "./fixtures.js";
import { fight, HINATA } from "./garden.js";
import { dropToken, makeScene, mapToken } from "./map.js";
import {
  AKARI,
  card,
  cards,
  change,
  lastWarning,
  loadDice,
  MIZUKI,
  openActor,
  packEntry,
  read,
  row,
  say,
  showTab,
  sidebar,
  textOf,
} from "./play.js";
import { sparringWorld } from "./sparring.js";
import { inWorld } from "./worlds.js";

const BATTLES = {
  crisis: (gm) => muster(gm, { Gloomling: 1 }),
  garden: (gm) => fight(gm),
  catgirl: (gm) => brawl(gm, { [NINJA]: 1 }, [1, 6, 2]),
};
const battles = (gm) => gm.evaluate(() => game.combats.size);

test("the tracker's End Combat asks once, and names a hit that waits", async ({ gm }) => {
  await muster(gm);
  await swipe(gm, [2, 2]);
  await sidebar(gm, "Combat");
  await button(gm, "End Combat").click();
  await button(gm.locator("dialog", { hasText: "still waits for an answer" }), "Yes").click();
  await card(gm, "The battle is over").waitFor();
  await expect.poll(() => battles(gm)).toBe(0);
  expect(await gm.locator("dialog").count()).toBe(0);
});

test("a battle whose ending throws is deleted with a warning, and one whose ending a module stops is kept", async ({
  gm,
  table,
}) => {
  await muster(gm);
  await gm.evaluate(async (name) => {
    await game.actors.getName(name).toggleStatusEffect("dazed", { active: true });
    Hooks.once("magical-heroines.preChange", () => false);
  }, AKARI);
  await callCombat(gm, "delete");
  expect(await battles(gm)).toBe(1);
  await gm.evaluate((name) => void (game.actors.getName(name).system.build = null), AKARI);
  await callCombat(gm, "delete");
  expect([await battles(gm), await textOf(lastWarning(gm))]).toEqual([
    0,
    expect.stringContaining("could not be played"),
  ]);
  expect(table.problems.splice(0).join()).toContain("TypeError");
});

test.for(Object.keys(BATTLES))(
  "in %s each of core's combat hooks is heard once at the table, before the write",
  async (id, { gm, player }) => {
    for (const page of [gm, player])
      await page.evaluate(() => {
        globalThis.heard = [];
        for (const hook of ["combatStart", "combatTurn", "combatRound"])
          Hooks.on(hook, ({ round }, ...given) => globalThis.heard.push([hook, round, ...structuredClone(given)]));
      });
    await BATTLES[id](gm);
    for (const method of ["nextTurn", "previousTurn", "nextRound", "previousRound"]) await callCombat(gm, method);
    const isHers = async () => {
      await expect.poll(() => clock(player)).toBe(await clock(gm));
      return player.evaluate(() => game.combat.combatant.actor.isOwner);
    };
    while (!(await isHers())) {
      await callCombat(gm, "nextTurn");
      await gm.evaluate(() => globalThis.heard.pop());
    }
    await callCombat(player, "nextTurn");
    const options = (direction) => ({ direction, worldTime: { delta: 0 } });
    expect([...(await gm.evaluate("heard")), ...(await player.evaluate("heard"))]).toEqual([
      ["combatStart", 0, { round: 1, turn: 0 }],
      ["combatTurn", 1, { round: 1, turn: 1 }, options(1)],
      ["combatTurn", 1, { round: 1, turn: 0 }, options(-1)],
      ["combatRound", 1, { round: 2, turn: 0 }, options(1)],
      ["combatRound", 2, { round: 1, turn: 0 }, options(-1)],
      [expect.stringMatching(/combat(Turn|Round)/), 1, expect.anything(), options(1)],
    ]);
  },
);

test("Tab, Space and the arrows on our buttons do not reach core's keys, and T still does after a click", async ({
  gm,
}) => {
  await makeScene(gm);
  await dropToken(gm, "Clockwork Crow", { x: 1900, y: 500 });
  await muster(gm);
  await gm.evaluate(() => game.system.api.crisis.openBoard());
  await swipe(gm, [1, 1]);
  await mapToken(gm, "Clockwork Crow").click();
  const core = () => gm.evaluate(() => [game.paused, ...canvas.tokens.controlled.map(({ document }) => document.x)]);
  for (const control of [
    button(board(gm), "X-card"),
    button(gm, "Carry on"),
    button(card(gm, "Cold Swipe"), "Mantle"),
    button(gm.locator("#actors"), "Make a heroine"),
  ]) {
    for (const key of ["ArrowRight", "Tab"]) await control.press(key);
    expect(await control.evaluate((element) => element.matches(":focus"))).toBe(false);
    await control.focus();
    expect(await control.getAttribute("data-keyboard-focus")).toBe("true");
    await control.press("Space");
    expect(await core()).toEqual([false, 1900]);
  }
  await expect.poll(() => parts(gm, AKARI)).toEqual([5, 3, 6, 6]);
  await guide(gm).locator("[data-action=close]").click();
  await token(gm, "Gloomling 2").getByRole("button").first().click();
  await mapToken(gm, "Clockwork Crow").hover();
  await gm.keyboard.press("t");
  expect(await gm.evaluate(() => game.user.targets.size)).toBe(1);
  await mapToken(gm, "Clockwork Crow").click();
  for (const key of ["Space", "ArrowLeft"]) await gm.keyboard.press(key);
  await expect.poll(core).toEqual([true, 1800]);
});

test("a formula's @ names give the numbers on her sheet", async ({ gm }) => {
  await makeScene(gm);
  await gm.evaluate(
    async (name) => void (await game.actors.getName(name).toggleStatusEffect("slowed", { active: true })),
    AKARI,
  );
  for (const [name, formula, filled] of [
    [AKARI, "@agility + @body + @iv + @hp.value + @totalSp + @parts.0.ap", "2 + 5 + 4 + 35 + 0 + 5"],
    ["Gloomling", "@agility + @level", "3 + 1"],
    [HINATA, "@drive + @heart + @warmth.value", "2 + 4 + 4"],
    [MARMALADE, "@bod + @wits + @kungfufightin", "8 + 4 + 7"],
  ]) {
    await gm.evaluate((id) => canvas.tokens.get(id).control(), await dropToken(gm, name));
    await say(gm, `/r 2d6 + ${formula}`);
    await expect.poll(() => textOf(cards(gm).last().locator(".dice-formula"))).toBe(`2d6 + ${filled}`);
  }
});

test("a spell that the GM imports and changes is in a player's builder", async ({ gm, player }) => {
  const entry = await packEntry(gm, "Spells", "Comet Lance");
  await sidebar(gm, "Items");
  await entry.dragTo(gm.locator("#items"));
  await gm.waitForFunction(() => game.items.size);
  await gm.evaluate(async () => void (await game.items.contents[0].update({ name: "House Lance" })));
  await openBuilder(player);
  await turnTo(player, "spells");
  expect(await guide(player).locator(".mh-pick strong").allTextContents()).toContain("House Lance");
});

test("our buttons are inside the popped-out tracker, once, and work", async ({ gm }) => {
  await sidebar(gm, "Combat");
  await button(gm, "Pop out").click();
  await muster(gm);
  const popout = gm.locator("#combat-popout");
  await popout.locator(".mh-tracker-note").first().waitFor();
  expect([
    await popout.locator(".window-content .mh-tools").count(),
    await popout.locator(".mh-tools").count(),
  ]).toEqual([1, 1]);
  await button(popout, "Open the board").click();
  await board(gm).waitFor();
});

test("while one player's 3D dice roll, another's request lands, and her own next one waits", async ({
  gm,
  player,
  player2,
}) => {
  await muster(gm);
  await change(gm, AKARI, { "system.hp.value": 10 });
  await gm.evaluate(() => {
    const { promise, resolve } = Promise.withResolvers();
    game.dice3d = { shown: 0, stop: resolve, showForRoll: () => ++game.dice3d.shown && promise };
  });
  await loadDice(gm, [2, 2]);
  const attack = use(player2, MIZUKI, "Crescent Wand", ["Gloomling 1"]);
  await gm.waitForFunction(() => game.dice3d.shown);
  const ending = callCombat(player2, "nextTurn");
  expect(await use(player, AKARI, "Frozen Stare")).not.toBeNull();
  expect([await hp(gm, "Gloomling 1"), await clock(gm)]).toEqual([16, `1 ${MIZUKI}`]);
  await gm.evaluate(() => game.dice3d.stop());
  await Promise.all([attack, ending]);
  expect([await hp(gm, "Gloomling 1"), await clock(gm), await gm.evaluate(() => game.dice3d.shown)]).toEqual([
    11,
    `1 ${AKARI}`,
    1,
  ]);
});

/** Drags one character's item onto another's sheet. */
async function hand(page, item, from, to) {
  const sheet = await openActor(page, to);
  await sheet.evaluate(
    (element, [item, from]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify(game.actors.getName(from).items.getName(item).toDragData()));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [item, from],
  );
}

const holding = (page, item, ...names) =>
  page.evaluate(
    ([item, names]) => names.map((name) => game.actors.getName(name).items.filter((each) => each.name === item).length),
    [item, names],
  );

test("equipment changes hands with its wear, and spells and a monster's attacks are copied", async ({ gm, player }) => {
  await player.evaluate(async () => {
    const { character } = game.user;
    const lost = { crown: 5, mantle: 1, gauntlets: 0, greaves: 0 };
    await character.update({ [`system.apLost.${character.system.armour.id}`]: lost });
  });
  for (const [page, item, from, to, counts] of [
    [player, "Sunrise Sabre", AKARI, MIZUKI, [0, 1]],
    [player, "Aurora Wards", AKARI, MIZUKI, [0, 2]],
    [player, "Enormous Mallet", MARMALADE, PEPPER, [0, 1]],
    [gm, "Daybreak Strike", AKARI, MIZUKI, [1, 1]],
    [gm, "Cold Swipe", "Gloomling", "Clockwork Crow", [1, 1]],
  ]) {
    await hand(page, item, from, to);
    await expect.poll(() => holding(gm, item, from, to), { message: item }).toEqual(counts);
  }
  expect(Object.values(await read(gm, MIZUKI, "system.apLost"))).toMatchObject([{ crown: 5, mantle: 1 }]);

  await player.getByText(`${PEPPER} now has Enormous Mallet.`).waitFor();
  const isWorn = (name) => game.actors.getName(name).items.getName("Sunrise Sabre").system.equipped;
  expect(await gm.evaluate(isWorn, MIZUKI)).toBe(false);

  await hand(player, "Crescent Wand", MIZUKI, AKARI);
  await expect.poll(() => textOf(lastWarning(player))).toBe(`Only an owner of ${MIZUKI} can do that.`);
  await gm.evaluate(() => Hooks.once("preDeleteItem", () => false));
  await hand(gm, "Crescent Wand", MIZUKI, AKARI);
  await expect.poll(() => textOf(lastWarning(gm))).toContain("nothing was changed");
  expect(await holding(gm, "Crescent Wand", MIZUKI, AKARI)).toEqual([1, 0]);
});

test("a stowed item's effect is off until she wears it again", async ({ gm }) => {
  for (const [name, item, key] of [
    [MARMALADE, "Enormous Mallet", "system.hp.max"],
    [AKARI, "Friendship Knot", "system.iv"],
  ]) {
    const values = await gm.evaluate(
      async ([name, itemName, key]) => {
        const actor = game.actors.getName(name);
        const [item, before] = [actor.items.getName(itemName), foundry.utils.getProperty(actor, key)];
        await item.createEmbeddedDocuments("ActiveEffect", [
          { name: "Charm", system: { changes: [{ key, type: "add", value: 2 }] } },
        ]);
        const values = [];
        for (const equipped of [false, true, false]) {
          await item.update({ "system.equipped": equipped });
          values.push(foundry.utils.getProperty(actor, key) - before);
        }
        return values;
      },
      [name, item, key],
    );
    expect(values).toEqual([0, 2, 0]);
  }
  const sheet = await openActor(gm, AKARI);
  await showTab(sheet, "Story");
  expect(await textOf(row(sheet, "Charm"))).toContain("while its item is stowed");
});

test("last week's battle, left open, does not block tonight's", async ({ gm, player }) => {
  await muster(gm, { Gloomling: 1 });
  await gm.evaluate(async () => {
    const { crisis } = game.system.api;
    const combat = await Combat.implementation.create({});
    await crisis.addParty(combat);
    await crisis.addToBattle(combat, game.actors.getName("Clockwork Crow"));
    await combat.startCombat();
    while (!combat.combatant.actor.name.startsWith("Akari")) await combat.nextTurn();
  });
  await loadDice(gm, [1, 1]);
  await use(player, AKARI, "Sunrise Sabre", ["Clockwork Crow"]);
  expect(await hp(gm, "Clockwork Crow")).toBe(15);
  await button(board(player), "End turn").click();
  await board(player).getByText("Your turn").waitFor({ state: "detached" });
  expect(await clock(gm)).toBe(`1 ${MIZUKI}`);
});

test("the board opens on the newest battle, in whatever order Foundry loads them", async ({ host, gm }) => {
  await muster(gm, { Gloomling: 1 });
  const world = await gm.evaluate(async () => {
    await Combat.implementation.create({});
    const stored = (documents) => documents.map((each) => each.toObject());
    return { Actor: stored(game.actors), Combat: stored(game.combats).reverse() };
  });
  await inWorld(host, { world: { ...sparringWorld().world, ...world } }, async (table) => {
    const later = await table.seat("gm");
    await openBoard(later);
    await button(board(later), "Discard").waitFor();
  });
});

test("a macro adds copies of an actor that it has not saved", async ({ gm }) => {
  await muster(gm, { Gloomling: 1 });
  const added = await gm.evaluate(async () => {
    const elite = new Actor.implementation({ ...game.actors.getName("Gloomling").toObject(), name: "Elite" });
    return (await game.system.api.crisis.addToBattle(game.combat, elite, 2)).map(({ name }) => name);
  });
  expect(added).toEqual(["Elite 1", "Elite 2"]);
});

test("a script that has gone after an update asks for a reload", async ({ player, table }) => {
  await player.route("**/chunks/heroine-controller-*.js", (route) => route.fulfill({ status: 404 }));
  await player.locator("#actors .entry-name", { hasText: AKARI }).click();
  await expect.poll(() => textOf(lastWarning(player))).toContain("Reload this page");
  await expect.poll(() => table.problems.join()).toContain("dynamically imported");
  table.problems.length = 0;
});

test("the GM writes a journal page with a link, and a macro that awaits", async ({ gm }) => {
  await sidebar(gm, "Journal");
  await button(gm, "Create Journal").click();
  await button(gm, "Add page").click();
  await gm.getByRole("textbox", { name: "Text" }).fill("Mind the gap. [[/check agility 9]]");
  await button(gm.locator(".page-sheet"), "Save").click();
  await gm.locator(".journal-sheet .mh-inline").click();
  await card(gm, "asks for a roll against 9").waitFor();
  await sidebar(gm, "Macros");
  await button(gm, "Create Macro").click();
  const uuid = await read(gm, CLOVER, "uuid");
  await gm
    .getByLabel("Command")
    .fill(`await (await foundry.utils.fromUuid("${uuid}")).update({ "system.hp.value": 3 })`);
  await button(gm, "Execute").click();
  await expect.poll(() => hp(gm, CLOVER)).toBe(3);
});
