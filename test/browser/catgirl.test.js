import { expect } from "vitest";
import { board, button } from "./battle.js";
import { brawl, CLOVER, condition, MARMALADE, NINJA, PEPPER, prepare, setRealistic, useOn } from "./catgirl.js";
import { test } from "./fixtures.js";
import {
  card,
  cards,
  change,
  dialog,
  dragFromPack,
  lastWarning,
  loadDice,
  openActor,
  row,
  sidebar,
  textOf,
  toggleEditing,
  tools,
  type,
} from "./play.js";

const DIANA = "Diana";
const is = (page, name, ...expected) => expect.poll(() => condition(page, name)).toEqual(expected);
const undo = (page, text) => button(card(page, text), "Undo").click();

async function endScene(gm) {
  const count = await cards(gm).count();
  await sidebar(gm, "Actors");
  await button(tools(gm, "Catgirl Avengers"), "End scene").click();
  await cards(gm).nth(count).waitFor();
}

async function use(page, name, item, targets, options = {}) {
  return page.evaluate(
    async ([name, item, targets, options]) => {
      const aimed = targets.map((each) => (each.includes(".") ? fromUuidSync(each) : game.actors.getName(each)));
      return (
        (
          await game.actors
            .getName(name)
            .items.getName(item)
            .use({ targets: aimed, ...options })
        )?.id ?? null
      );
    },
    [name, item, targets, options],
  );
}

test("Diana's worked example, with each of its branches", async ({ gm, player, player2 }) => {
  await setRealistic(gm);
  await gm.evaluate(async () => {
    const ownership = { default: 1, [game.users.getName("Player 1").id]: 3 };
    await Actor.create({
      name: "Diana",
      type: "avenger",
      ownership,
      system: { bod: 7, hp: { max: 9 }, orders: { saves: "ask" } },
    });
  });
  const [rival, hers, healer] = [
    await openActor(gm, CLOVER),
    await openActor(player, DIANA),
    await openActor(player2, PEPPER),
  ];
  const blast = async (dice) => {
    await useOn(gm, rival, "Hex Bolt", { target: DIANA }, [6, 6, ...dice, 1, 1]);
    await button(player, "Roll the save").click();
  };
  const cast = (dice) => useOn(gm, healer, "White Magic", { target: DIANA, difficulty: "average" }, [6, 6, ...dice]);
  await blast([5, 6]);
  await is(player, DIANA, -2, 11, "knockedOut");
  await hers.getByText("6 more real damage would kill her").waitFor();
  await blast([3, 3]);
  await is(player, DIANA, -8, 17, "perished");
  await undo(gm, "Dead");
  await is(player, DIANA, -2, 11, "knockedOut");
  await endScene(gm);
  await is(player, DIANA, -1, 10, "knockedOut");

  await cast([3, 4]);
  await is(player, DIANA, 6, 3);
  await undo(gm, "7 HP healed");
  await is(player, DIANA, -1, 10, "knockedOut");

  await cast([2, 3]);
  await is(player, DIANA, 4, 5, "hindered");
  await loadDice(player, [3, 3]);
  await hers.locator("[data-action=rollStat][data-stat=bod]").click();
  await expect
    .poll(() => textOf(card(player, "Knock-out penalty")))
    .toMatch(/Hard · Knock-out penalty · against 14.*13.*Failure 58.3%/);
  await endScene(gm);
  await is(player, DIANA, 5, 4);

  await type(hers.locator("[data-resource=real]"), "11");
  await is(player, DIANA, -2, 11, "knockedOut");
  await cast([1, 1]);
  await is(player, DIANA, 0, 9, "knockedOut");
  await cast([6, 6]);
  await expect.poll(() => textOf(lastWarning(player2))).toContain("has had her one healing spell");
  await endScene(gm);
  await is(player, DIANA, 1, 8, "hindered");
  await cast([2, 2]);
  await is(player, DIANA, 5, 4);
});

test("a failed spell bars its caster, says so, and is the Headmistress's to overturn", async ({ gm, player2 }) => {
  await setRealistic(gm);
  await change(gm, MARMALADE, { "system.hp.value": 2 });
  const sheet = await openActor(player2, PEPPER);
  expect(await textOf(await prepare(sheet, "White Magic"))).toContain("Hard: 58.3% · heals 3d6");
  await dialog(player2).locator("[data-action=close]").click();
  await useOn(gm, sheet, "White Magic", {}, [1, 1]);
  await expect
    .poll(() => row(sheet, "White Magic").locator("[data-action=useItem]").getAttribute("aria-description"))
    .toContain("failed a healing roll");
  expect(await button(card(player2, "White Magic"), "Undo").count()).toBe(0);
  await loadDice(gm, [2, 2]);
  await card(gm, "White Magic").getByText("Headmistress").click();
  await button(gm, "Declare a success").click();
  await is(gm, MARMALADE, 6, 0);
  await sheet.locator(".mh-caption").waitFor({ state: "detached" });
});

test("a table's own formulas are rolled, a bad one is refused by name, and a result can be declared", async ({
  gm,
  player,
}) => {
  await sidebar(gm, "Settings");
  await button(gm, "Check formulas").click();
  const window = gm.locator("#mh-check-formulas");
  await window.locator("[name=direction]").selectOption("under");
  await window.getByLabel("Average target").fill("Rating");
  await window.getByLabel("Average roll").fill("1d20 + luck");
  await button(window, "Save").click();
  await expect.poll(() => textOf(lastWarning(gm))).toContain("Average roll: in “1d20 + luck”, “luck” is not");
  expect(await gm.evaluate(() => game.system.api.catgirl.checks().average.target)).toBe("12");
  const sheet = await openActor(player, MARMALADE);
  await window.getByLabel("Average roll").fill("1D20");
  await button(window, "Save").click();
  await sheet.locator("[data-stat=bod]", { hasText: "40%" }).waitFor();
  await loadDice(player, [9], 20);
  await sheet.locator("[data-stat=bod]").click();
  expect(await textOf(card(player, "BOD"))).toMatch(/8 or less.*9.*Failure 40%/);
  expect(await card(player, "BOD").locator("summary").count()).toBe(0);
  await card(gm, "BOD").getByText("Headmistress").click();
  await button(gm, "Declare a success").click();
  await expect.poll(() => textOf(card(player, "BOD"))).toContain("Success Declared by the GM");
  await undo(gm, "Declared by the GM");
  await expect.poll(() => textOf(card(player, "BOD"))).toContain("Failure");
});

test("one of three unlinked tokens is hurt alone, and End scene reaches it once, with one undo", async ({
  gm,
  player,
}) => {
  await change(gm, CLOVER, { "system.hp.value": 16 });
  const ids = await gm.evaluate(async (name) => {
    const scene = await Scene.create({ name: "Roof" });
    const token = { name, actorId: game.actors.getName(name).id, actorLink: false };
    return (await scene.createEmbeddedDocuments("Token", [token, token, token])).map(({ actor }) => actor.uuid);
  }, CLOVER);
  const hps = () => gm.evaluate((ids) => ids.map((id) => fromUuidSync(id).system.hp.value), ids);
  await loadDice(gm, [6, 6, 3]);
  await player.waitForFunction((id) => fromUuidSync(id), ids[2]);
  await use(player, MARMALADE, "Kung-Fu Fightin'", [ids[2]]);
  await gm.evaluate(
    async (name) => void (await game.actors.getName(name).modifyTokenAttribute("hp", -15, true)),
    MARMALADE,
  );
  await is(player, MARMALADE, -3, 0, "knockedOut");
  expect(await hps()).toEqual([16, 16, 11]);
  await gm.evaluate(async () => void (await Promise.all([1, 2].map(() => game.system.api.catgirl.endScene()))));
  await is(player, MARMALADE, 12, 0);
  expect(await hps()).toEqual([16, 16, 16]);
  expect(await cards(gm).filter({ hasText: "The scene ends" }).count()).toBe(1);
  expect(await textOf(card(player, "The scene ends"))).toContain("1 roll Marmalade Mori+15, now 12 HP Everyone");
  await undo(gm, "The scene ends");
  await is(player, MARMALADE, -3, 0, "knockedOut");
  await expect.poll(hps).toEqual([16, 16, 11]);
});

test("two defenders save in either order, once each, and a private attack shows them no dice", async ({
  gm,
  player,
  player2,
}) => {
  await gm.evaluate(
    async (name) => void (await game.actors.getName(name).items.getName("Hex Bolt").update({ "system.area": true })),
    CLOVER,
  );
  await loadDice(gm, [6, 6, 4, 4, 6, 6, 1, 1]);
  await use(gm, CLOVER, "Hex Bolt", [MARMALADE, PEPPER], { messageMode: "gm" });
  await button(player2, "Roll the save").dblclick();
  await is(gm, PEPPER, 5, 0);
  await button(player, "Roll the save").click();
  await is(gm, MARMALADE, 5, 0);
  expect(await card(player, "Hex Bolt").locator(".mh-die, .mh-changes").count()).toBe(0);
});

test("with no GM her roll finishes, and the GM then picks the forgotten target, though the gadget is gone", async ({
  table,
  player,
}) => {
  await loadDice(player, [6, 6, 2, 2]);
  await use(player, MARMALADE, "Enormous Mallet", []);
  await player.evaluate(
    async (name) => void (await game.actors.getName(name).items.getName("Enormous Mallet").delete()),
    MARMALADE,
  );
  const gm = await table.seat("gm");
  await button(card(gm, "Enormous Mallet"), NINJA).click();
  await is(gm, NINJA, -2, 0, "perished");
  await card(player, "Destroyed").locator(".mh-quip").waitFor();
});

test("initiative is rolled once, each has one action, and the fallen are passed over", async ({
  gm,
  player,
  player2,
}) => {
  await brawl(gm, { [NINJA]: 2 }, [4, 2, 6, 4]);
  const order = () =>
    gm.evaluate(() =>
      game.combats.contents[0].turns.map(({ actor, initiative }) => `${actor.name} ${Math.floor(initiative)}`),
    );
  const expected = [`${MARMALADE} 6`, `${PEPPER} 4`, `${NINJA} 1 4`, `${NINJA} 2 2`];
  expect(await order()).toEqual(expected);
  await loadDice(gm, [6, 6, 6, 6]);
  expect(await use(player, MARMALADE, "Clobber", [`${NINJA} 1`])).not.toBeNull();
  expect(await use(player, MARMALADE, "Clobber", [`${NINJA} 2`])).toBeNull();
  await expect.poll(() => textOf(lastWarning(player))).toContain("has had her action");
  await button(board(player), "End turn").click();
  await button(board(player2), "End turn").click();
  await board(gm).getByText(`${NINJA} 2 is acting`).waitFor();
  await button(board(gm), "End turn").click();
  await board(player).getByText("Round 2").waitFor();
  expect(await order()).toEqual(expected);
});

test("an area move from the board is aimed at every foe, and a second move's dialog replaces the first", async ({
  gm,
  player,
}) => {
  await gm.evaluate(
    (name) => game.actors.getName(name).items.getName("Clobber").update({ "system.area": true }).then(Boolean),
    MARMALADE,
  );
  await button(await openActor(gm, MARMALADE), "Use Clobber").click();
  expect(await dialog(gm).locator("[name=target]").innerText()).not.toContain("of them");
  await brawl(gm, { [NINJA]: 2 }, [4, 2, 6, 4]);
  await button(board(player), /^Plain blow/).click();
  await dialog(player).waitFor();
  await button(board(player), /^Clobber/).press("Enter");
  await dialog(player).locator("option:checked", { hasText: "All 2 of them" }).waitFor({ state: "attached" });
  expect(await dialog(player).count()).toBe(1);
  await loadDice(gm, [6, 6, 6, 6]);
  await dialog(player).locator("[data-choice=roll]").click();
  for (const number of [1, 2])
    await expect.poll(async () => (await condition(gm, `${NINJA} ${number}`))[0]).toBeLessThan(1);
});

test("the tracker's dice roll a player's initiative before the start, once", async ({ gm, player }) => {
  await gm.evaluate(async () => void (await game.system.api.catgirl.addParty(await Combat.implementation.create({}))));
  await board(player).waitFor();
  await loadDice(gm, [2, 6]);
  const roll = () =>
    player.evaluate(async () => {
      const [combat] = game.combats.contents;
      const hers = combat.combatants.find(({ actor }) => actor.isOwner);
      await combat.rollInitiative([hers.id]);
      return Math.floor(hers.initiative);
    });
  expect([await roll(), await roll()]).toEqual([2, 2]);
});

test("a sheet takes talents once and gadgets twice, keeps an effect out of BOD, and refuses a bad damage formula", async ({
  player,
}) => {
  await player.evaluate(async (name) => {
    const changes = [{ key: "system.bod", type: "add", value: 1 }];
    await game.actors
      .getName(name)
      .createEmbeddedDocuments("ActiveEffect", [{ name: "Espresso", system: { changes } }]);
  }, MARMALADE);
  const sheet = await openActor(player, MARMALADE);
  await dragFromPack(player, "Talents", "Clobber", sheet);
  await expect.poll(() => textOf(lastWarning(player))).toContain("already has “Clobber”");
  await lastWarning(player).click();
  await player.locator(".compendium-directory [data-action=close]").click();
  await dragFromPack(player, "Gadgets", "Enormous Mallet", sheet);
  await expect.poll(() => row(sheet, "Enormous Mallet").count()).toBe(2);
  await toggleEditing(sheet);
  await sheet.locator("[data-action=addEntry]").click();
  await type(sheet.getByLabel("Name", { exact: true }).nth(3), "Appétit");
  await sheet.locator("[data-action=rollStat]", { hasText: "Appétit" }).waitFor();
  expect(
    await player.evaluate(async (name) => {
      const actor = game.actors.getName(name);
      return [
        actor.system.bod,
        actor._source.system.bod,
        (await actor.rollCheck(" APPETIT", { difficulty: "Very hard" })).rolls[0].options.setup.goal.target,
      ];
    }, MARMALADE),
  ).toEqual([9, 8, 16]);
  await row(sheet, "Kung-Fu").first().locator("[data-action=openItem]").click();
  const item = player.locator(".mh-item-sheet");
  await type(item.locator("[name='system.formula']"), "lots");
  await expect.poll(() => textOf(lastWarning(player))).toContain("“lots” is not a number");
  await expect.poll(() => item.locator("[name='system.formula']").inputValue()).toBe("1D+2");
});

test("every talent and gadget of the compendia can be used, and the party window asks for a check", async ({
  gm,
  player,
}) => {
  const results = await gm.evaluate(async (name) => {
    const packs = await Promise.all(
      ["talents", "gadgets"].map((each) => game.packs.get(`magical-heroines.catgirl-${each}`).getDocuments()),
    );
    const actor = await Actor.create({
      name: "Tester",
      type: "avenger",
      items: packs.flat().map((each) => game.items.fromCompendium(each)),
    });
    const sizes = [];
    for (const item of actor.items)
      sizes.push(JSON.stringify((await item.use({ targets: [game.actors.getName(name)] })).toObject()).length);
    await game.system.api.catgirl.openParty();
    return [...packs.map(({ length }) => length), Math.max(...sizes) < 5000];
  }, CLOVER);
  expect(results).toEqual([16, 16, true]);
  await gm.locator(".mh-party [name=call]").selectOption({ label: "Wits · Hard" });
  await button(gm, "Ask in chat").click();
  await loadDice(player, [5, 5]);
  await button(card(player, "Wits · Hard"), "Roll").click();
  await expect.poll(() => textOf(card(gm, "Wits · Hard"))).toContain("14 · Success");
});
