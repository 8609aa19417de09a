import { expect } from "vitest";
import { test } from "./fixtures.js";
import {
  AKARI,
  change,
  giveStatus,
  lastWarning,
  MIZUKI,
  openActor,
  read,
  row,
  showTab,
  textOf,
  toggleEditing,
  type,
} from "./play.js";

test("a resource field changes by signed numbers, sets by plain ones, and ignores blanks and nonsense", async ({
  player,
}) => {
  await change(player, AKARI, { "system.hp.value": 9 });
  const hp = (await openActor(player, AKARI)).locator("[data-resource=hp]");
  const steps = [
    ["-2", 7],
    ["+3", 10],
    ["", 10],
    ["lots", 10],
    ["5", 5],
    [" + ２ ", 7],
    ["−1", 6],
    ["=-2", 0],
    ["=12", 12],
    ["+99", 35],
    ["+1", 35],
    ["1.5", 35],
  ];
  for (const [typed, value] of steps) {
    await type(hp, typed);
    // The field shows a plain number as soon as it is typed, which is before it is saved.
    const shownAndStored = async () => [await hp.inputValue(), await read(player, AKARI, "system.hp.value")];
    await expect.poll(shownAndStored, { message: typed }).toEqual([String(value), value]);
  }
  await expect.poll(() => textOf(lastWarning(player))).toContain("“1.5” is not a number");
});

test("MP, CP, SP and armour parts are resource fields too, and a part shows that it is broken", async ({ player }) => {
  const sheet = await openActor(player, AKARI);
  for (const [id, typed] of [
    ["mp", "-3"],
    ["cp.value", "+2"],
    ["ap.crown", "-9"],
    ["ap.mantle", "-1"],
  ])
    await type(sheet.locator(`[data-resource="${id}"]`), typed);
  await showTab(sheet, "Heart");
  await type(sheet.locator('[data-resource="sp.doubt"]'), "+4");
  await expect.poll(() => read(player, AKARI, "system.totalSp")).toBe(4);
  expect([await read(player, AKARI, "system.mp.value"), await read(player, AKARI, "system.cp.value")]).toEqual([4, 2]);
  expect((await read(player, AKARI, "system.parts")).map(({ ap }) => ap)).toEqual([0, 8, 6, 6]);
  expect(await textOf(sheet.locator(".mh-ward--broken"))).toContain("Crown");
});

test("an effect on a stat is never saved into it", async ({ player, gm }) => {
  await gm.evaluate(async (name) => {
    const changes = [
      { key: "system.stats.body", type: "add", value: 1 },
      { key: "system.hp.max", type: "add", value: "5" },
    ];
    await game.actors
      .getName(name)
      .createEmbeddedDocuments("ActiveEffect", [{ name: "Blessing", system: { changes } }]);
  }, AKARI);
  const sheet = await openActor(player, AKARI);
  await toggleEditing(sheet);
  for (const level of [2, 3, 4, 5, 1]) {
    await type(sheet.locator('[name="system.level"]'), String(level));
    await expect.poll(() => read(player, AKARI, "system.level")).toBe(level);
    expect(await read(player, AKARI, "system.numbers.stats.body.total")).toBe(6);
  }
  expect(await read(player, AKARI, "system.hp.max")).toBe(43);
  expect(await sheet.locator("[data-action=rollStat][data-stat=body]").getAttribute("data-tooltip-text")).toContain(
    "Dawnlight +1, effects +1",
  );
  await showTab(sheet, "Story");
  await sheet.getByRole("button", { name: "Remove Blessing" }).click();
  await player.getByRole("button", { name: "Yes" }).click();
  await expect.poll(() => read(player, AKARI, "system.numbers.stats.body.total")).toBe(5);
  expect(await read(player, AKARI, "system.hp.max")).toBe(35);
});

test("a blank build field keeps its value, and one out of range shows what was stored", async ({ player }) => {
  const sheet = await openActor(player, AKARI);
  await toggleEditing(sheet);
  const [name, level] = [sheet.locator("[name=name]"), sheet.locator('[name="system.level"]')];
  await type(name, "  ");
  await type(level, "");
  await type(level, "0");
  expect([await name.inputValue(), await level.inputValue()]).toEqual([AKARI, "1"]);
  await type(level, "2.4");
  await expect.poll(() => read(player, AKARI, "system.level")).toBe(2);
});

test("the list stays where it was scrolled when its last entry is toggled", async ({ player }) => {
  const sheet = await openActor(player, AKARI);
  await toggleEditing(sheet);
  await showTab(sheet, "Crisis");
  const page = sheet.locator(".tab.active");
  const top = await page.evaluate((element) => ((element.scrollTop = 9999), element.scrollTop));
  expect(top).toBeGreaterThan(50);
  await page.locator("[data-action=toggleUsed]").last().click();
  await page.locator(".mh-row--spent").waitFor();
  expect(await page.evaluate((element) => element.scrollTop)).toBe(top);
  expect(await page.locator(".mh-pip--on").count()).toBe(1);
});

test("an unsaved biography survives her own edits and the GM's", async ({ player, gm }) => {
  const sheet = await openActor(player, AKARI);
  await showTab(sheet, "Story");
  await sheet.locator("prose-mirror .toggle").click();
  await sheet.locator(".editor-content").fill("A draft.");
  await type(sheet.locator("[data-resource=mp]"), "1");
  await toggleEditing(sheet);
  await change(gm, AKARI, { "system.hp.value": 11 });
  await expect.poll(() => sheet.locator("[data-resource=hp]").inputValue()).toBe("11");
  expect(await textOf(sheet.locator(".editor-content"))).toBe("A draft.");
  await sheet.locator("prose-mirror .toggle").click();
  await expect.poll(() => read(gm, AKARI, "system.biography")).toContain("A draft.");
  expect(await read(gm, AKARI, "system.hp.value")).toBe(11);
});

test("typing goes on in the next field while the last one is being saved", async ({ player, gm }) => {
  const sheet = await openActor(player, AKARI);
  await toggleEditing(sheet);
  await sheet.locator('[name="system.stats.body"]').fill("2");
  await sheet.locator("[name=name]").click();
  await player.keyboard.press("End");
  await player.keyboard.type(" the");
  await change(gm, AKARI, { "system.hp.value": 20 });
  await expect.poll(() => sheet.locator("[data-resource=hp]").inputValue()).toBe("20");
  await player.keyboard.type(" Bold\n");
  await expect.poll(() => read(gm, `${AKARI} the Bold`, "system.stats.body")).toBe(2);
});

test("statuses change her numbers, show on tokens, and stop counting once expired", async ({ player }) => {
  const sheet = await openActor(player, AKARI);
  for (const name of ["Slowed", "Distracted", "Drained", "Sapped", "Marked"])
    await sheet.getByRole("button", { name, exact: true }).click();
  await expect.poll(() => read(player, AKARI, "system.directValue")).toBe(11);
  await expect.poll(() => sheet.locator(".mh-stat strong").allTextContents()).toEqual(["3", "2", "2", "1"]);
  expect(await Promise.all(["hp.max", "mp.max", "iv"].map((path) => read(player, AKARI, `system.${path}`)))).toEqual([
    35, 5, 4,
  ]);
  expect(await textOf(row(sheet, "Daybreak Strike"))).toContain("4 MP");
  const icons = await player.evaluate(async () => {
    const ours = CONFIG.statusEffects.filter(({ id }) => id !== "dead");
    return Promise.all(ours.map(async ({ showIcon, img }) => [showIcon, (await fetch(img)).ok]));
  });
  expect(icons).toEqual(Array(10).fill([2, true]));
  await player.evaluate(
    async () => void (await game.user.character.effects.getName("Slowed").update({ duration: { expired: true } })),
  );
  expect(await read(player, AKARI, "system.iv")).toBe(6);
  await sheet.getByRole("button", { name: "Slowed" }).click();
  await expect.poll(() => read(player, AKARI, "system.iv")).toBe(4);
});

test("a limited user sees no numbers, and an observer can look around but change nothing", async ({ player, gm }) => {
  const sheet = await openActor(player, MIZUKI);
  expect(await textOf(sheet)).toContain("school library");
  expect(await textOf(sheet)).not.toMatch(/\d|Comet Lance/);
  await change(gm, MIZUKI, { "ownership.default": 2 });
  await showTab(sheet, "Equipment");
  await row(sheet, "Crescent Wand").locator(".mh-row__name").click();
  await sheet.getByText("Not much of a club").first().waitFor({ state: "attached" });
  expect(await sheet.locator(".window-content :is(input, button:not([data-view])):enabled").count()).toBe(0);
  expect(await player.evaluate((name) => game.actors.getName(name).rollCheck("body"), MIZUKI)).toBeNull();
  await expect.poll(() => textOf(lastWarning(player))).toBe(`Only an owner of ${MIZUKI} can do that.`);
});

test("a new heroine opens in edit mode, with a linked token, and stays at full HP as she is built", async ({ gm }) => {
  await gm.getByRole("button", { name: "Create Actor" }).click();
  await gm.locator(".dialog").getByRole("button", { name: "Heroine" }).click();
  await type(gm.locator('.mh-heroine [name="system.stats.body"]'), "4");
  await expect.poll(() => read(gm, "Heroine", "system.hp")).toEqual({ value: 32, max: 32 });
  expect(await read(gm, "Heroine", "prototypeToken.actorLink")).toBe(true);
  expect(await read(gm, "Heroine", "system.identity")).toHaveLength(16);
});

test("an unlinked token's sheet opens without a write, and changes only that copy", async ({ gm }) => {
  await gm.evaluate(async () => {
    const base = game.actors.getName("Gloomling");
    await base.createEmbeddedDocuments(
      "Item",
      Array.from({ length: 90 }, (_, index) => ({ type: "weapon", name: `Claw ${index}` })),
    );
    const scene = await Scene.create({ name: "Roof", tokens: [1, 2, 3].map(() => ({ actorId: base.id })) });
    globalThis.writes = 0;
    for (const hook of ["updateActor", "updateItem", "createItem", "updateToken"])
      Hooks.on(hook, () => globalThis.writes++);
    await scene.tokens.contents[2].actor.sheet.render({ force: true });
  });
  expect(await gm.locator(".mh-monster .mh-row").count()).toBe(92);
  expect(await gm.evaluate(() => globalThis.writes)).toBe(0);
  await type(gm.locator("[data-resource=hp]"), "-5");
  const hp = () =>
    gm.evaluate(() =>
      [game.actors.getName("Gloomling"), ...game.scenes.contents[0].tokens.map(({ actor }) => actor)].map(
        ({ system }) => system.hp.value,
      ),
    );
  await expect.poll(hp).toEqual([16, 16, 16, 11]);
  await giveStatus(gm, "Gloomling", "slowed");
  expect(await read(gm, "Gloomling", "system.iv")).toBe(2);
});

test("the item sheet edits every type, and builds a spell effect by effect", async ({ gm }) => {
  const edits = {
    specialty: "stats.magic",
    crisisAbility: "cost",
    crisisAct: "cp",
    weapon: "attack",
    armour: "parts.crown",
    gear: "cost",
    seal: null,
    spell: "cost",
  };
  const sheet = gm.locator(".mh-item-sheet");
  const stored = (path) =>
    gm.evaluate((path) => foundry.utils.getProperty(game.items.contents.at(-1).system, path), path);
  for (const [itemType, path] of Object.entries(edits)) {
    await gm.keyboard.press("Escape");
    await gm.evaluate(async (type) => void (await Item.create({ type, name: type }, { renderSheet: true })), itemType);
    if (path) await type(sheet.locator(`[name="system.${path}"]`), "7");
    else await sheet.locator('[name="system.track"]').selectOption("pain");
    await expect.poll(() => stored(path ?? "track")).toBe(path ? 7 : "pain");
  }
  await sheet.getByRole("button", { name: "Add an effect" }).click();
  await sheet.locator('[name^="system.effects"][name$=".kind"]').selectOption("inflict");
  await sheet.locator('[name$=".status"]').selectOption("bound");
  await expect.poll(() => textOf(sheet.locator(".mh-chips"))).toContain("Inflicts Bound");
  await sheet.getByRole("button", { name: "Remove" }).click();
  await expect.poll(() => stored("effects")).toEqual({});
});

const addEffect = (page, data) =>
  page.evaluate(
    async ([name, data]) => void (await game.actors.getName(name).createEmbeddedDocuments("ActiveEffect", [data])),
    [AKARI, data],
  );

test("an effect can override or multiply a maximum, and one on a resource is never saved into it", async ({
  player,
}) => {
  await change(player, AKARI, { "system.hp.value": 20 });
  const changes = [
    { key: "system.hp.max", type: "override", value: 50 },
    { key: "system.iv", type: "multiply", value: 2 },
    { key: "system.hp.value", type: "add", value: 5 },
    { key: "system.sp.fear", type: "add", value: 4 },
  ];
  await addEffect(player, { name: "Surge", system: { changes } });
  expect([await read(player, AKARI, "system.hp.max"), await read(player, AKARI, "system.iv")]).toEqual([50, 12]);
  const sheet = await openActor(player, AKARI);
  await type(sheet.locator("[data-resource=hp]"), "-1");
  await expect.poll(() => read(player, AKARI, "_source.system.hp.value")).toBe(19);
  expect(await sheet.locator('[data-resource="sp.fear"]').inputValue()).toBe("0");
});

test("ending a status switches off a GM's effect that carries it, and an item's effects are listed", async ({
  player,
}) => {
  await addEffect(player, { name: "Briar Curse", statuses: ["bound"] });
  await player.evaluate(async () => {
    await game.user.character.items
      .getName("Sunrise Sabre")
      .createEmbeddedDocuments("ActiveEffect", [{ name: "Keen" }]);
  });
  const sheet = await openActor(player, AKARI);
  await sheet.locator("[data-status=bound][aria-pressed=true]").click();
  await sheet.locator("[data-status=bound][aria-pressed=false]").waitFor();
  await showTab(sheet, "Story");
  expect(await textOf(sheet.locator("[data-key=effects]"))).toBe("Effects Briar Curse Off Keen On");
});

test("a field follows the actor again after typing that changed nothing", async ({ player, gm }) => {
  const field = (await openActor(player, AKARI)).locator("[data-resource=hp]");
  await field.click();
  await field.pressSequentially("35");
  await change(gm, AKARI, { "system.hp.value": 8 });
  await expect.poll(() => read(player, AKARI, "system.hp.value")).toBe(8);
  await field.press("Tab");
  await expect.poll(() => field.inputValue()).toBe("8");
});

test("a right click does nothing, arrows change tabs, and an open editor is asked about", async ({ player }) => {
  const sheet = await openActor(player, AKARI);
  await sheet.locator("[data-stat=agility]").click({ button: "right" });
  await sheet.getByRole("tab", { name: "Equipment" }).press("ArrowRight");
  await sheet.locator("prose-mirror .toggle").click();
  await player.keyboard.type("Unsaved.");
  await sheet.getByRole("button", { name: "Close window" }).click();
  await player.getByRole("button", { name: "No", exact: true }).click();
  expect(await textOf(sheet.locator("prose-mirror"))).toContain("Unsaved.");
  expect(await player.evaluate(() => game.messages.size)).toBe(0);
});

test("an emotion toward a typed name follows that friend when she is renamed", async ({ gm, player }) => {
  await change(player, AKARI, {
    "system.emotions.typed": { kind: "affection", name: "mizuki  moonwell", identity: "", rank: 1 },
  });
  await expect.poll(() => read(gm, AKARI, "system.emotions.typed.identity")).toBe("mizuki-moonwell");
  await change(gm, "Mizuki Moonwell", { name: "Mimi" });
  await expect.poll(() => read(player, AKARI, "system.emotions.typed.name")).toBe("Mimi");
});
