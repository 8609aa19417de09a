// What Foundry's users expect of any system, in all three games.
import { expect } from "vitest";
import { board, button, muster, passTo } from "./battle.js";
import { brawl, CLOVER, MARMALADE, NINJA } from "./catgirl.js";
import { test } from "./fixtures.js";
import { call, fight, HINATA, SUNFLOWER, WOLF } from "./garden.js";
import {
  AKARI,
  card,
  cards,
  change,
  dialog,
  lastWarning,
  loadDice,
  openActor,
  read,
  row,
  say,
  textOf,
  toggleEditing,
} from "./play.js";

const HEROES = [
  [AKARI, "agility", "Sunrise Sabre"],
  [HINATA, "drive", "Heart Beam"],
  [MARMALADE, "bod", "Clobber"],
];
const hp = (page, name) => read(page, name, "system.hp.value");
const roll = (page) => dialog(page).locator("[data-choice=roll]").click();

test.for(HEROES)(
  "a roll and an item of %s go to the hotbar, and work after a renaming",
  async ([name, stat, item], { player }) => {
    const sheet = await openActor(player, name);
    const slot = (number) => player.locator("#hotbar button").nth(number);
    await sheet.locator(`[data-action=rollStat][data-stat=${stat}]`).dragTo(slot(4));
    await slot(4).locator("img").waitFor();
    await row(sheet, item).first().locator("> img").dragTo(slot(5));
    await slot(5).locator("img").waitFor();
    if (name === HINATA) await call(player, "transform", name).then(() => cards(player).first().waitFor());
    await change(player, name === HINATA ? SUNFLOWER : name, { name: '"); alert("' });
    for (const number of [4, 5]) {
      const count = await cards(player).count();
      await slot(number).click();
      if (number === 5) await roll(player);
      await cards(player).nth(count).waitFor();
    }
    expect(await textOf(cards(player).last())).toContain(item);
  },
);

async function journalWith(gm, page, content) {
  const id = await gm.evaluate(async (content) => {
    const pages = [{ _id: "page", name: "Links", sort: 0, text: { content } }];
    return (await CONFIG.JournalEntry.documentClass.create({ name: "Links", pages, ownership: { default: 2 } })).id;
  }, content);
  await page.waitForFunction((id) => game.journal.has(id), id);
  await page.evaluate(async (id) => void (await game.journal.get(id).sheet.render({ force: true })), id);
  return (text) => page.locator(".journal-sheet .mh-inline", { hasText: text });
}

test("a player follows links for checks, pools, damage and statuses, and bad ones say why", async ({ gm, player }) => {
  const link = await journalWith(
    gm,
    player,
    "[[/Check Agility 9]] [[/check heart vs 2]]{&lt;b&gt;Feel} [[/check BOD very hard]] [[/pool 6 vs 3]] [[/damage 1d6 + 1]] [[/status Dazed]] [[/damage lots]] [[/status sleepy]] [[/check luck]] [[/battle crisis Gloomling]]",
  );
  for (const [text, shown] of [
    ["Agility 9", "against 9"],
    ["<b>Feel", "Heart"],
    ["very hard", "Very Hard"],
    ["Pool", "6 dice"],
    ["Dazed", "Mishap"],
  ]) {
    const count = await cards(player).count();
    await link(text).press("Enter");
    expect(await textOf(cards(player).nth(count))).toContain(shown);
  }
  await player.waitForFunction((name) => game.actors.getName(name).statuses.has("dazed"), AKARI);
  for (const [name, loss] of [
    [HINATA, 4],
    [MARMALADE, 3],
    [AKARI, 4],
  ]) {
    const before = await hp(player, name);
    const next = cards(player).nth(await cards(player).count());
    await loadDice(gm, [3]);
    await link("1d6").click();
    await dialog(player).locator("[name=target]").selectOption({ label: name });
    await roll(player);
    if (name === AKARI) await next.locator("[data-choice*='\"hp\"']").click();
    await expect.poll(() => hp(player, name)).toBe(before - loss);
    await button(next, "Undo").click();
    await expect.poll(() => hp(player, name)).toBe(before);
  }
  for (const [text, reason] of [
    ["lots", "“lots” is not damage"],
    ["sleepy", "“sleepy” is not a status"],
    ["luck", "no character"],
    ["Set up", "Only a GM"],
  ]) {
    await link(text).click();
    await expect.poll(() => textOf(lastWarning(player))).toContain(reason);
  }
});

/** Stands in for the module: it counts the dice that it is asked to show, and they roll until the test stops them. */
function fakeDiceSoNice() {
  const { promise, resolve } = Promise.withResolvers();
  const shown = [];
  const show = (roll) => shown.push(roll.formula);
  Hooks.on("createChatMessage", (message) => message.rolls.forEach(show));
  Hooks.on("updateChatMessage", (message, changed) => changed.rolls && message.rolls.forEach(show));
  game.dice3d = {
    shown,
    stop: resolve,
    showForRoll: (roll) => show(roll) && promise,
    waitFor3DAnimationByMessageID: () => promise,
  };
}

test("with 3D dice each die is shown once, and HP and other cards wait for it", async ({ gm, player }) => {
  await change(gm, CLOVER, { "ownership.default": 1 });
  await gm.evaluate(fakeDiceSoNice);
  await gm.evaluate(() => game.system.api.catgirl.openParty());
  await button(gm, "Ask in chat").click();
  await button(card(player, "BOD"), "Roll").click();
  await loadDice(gm, [6, 6, 2, 2]);
  const attack = player.evaluate(
    async ([name, foe]) =>
      void (await game.actors
        .getName(name)
        .items.getName("Clobber")
        .use({ targets: [game.actors.getName(foe)] })),
    [MARMALADE, CLOVER],
  );
  await gm.waitForFunction(() => game.dice3d.shown.length === 3);
  expect([await hp(gm, CLOVER), await card(gm, "Clobber").count()]).toEqual([16, 0]);
  expect(await textOf(card(gm, "asks for a roll"))).not.toMatch(/Success|Failure/);
  await gm.evaluate(() => game.dice3d.stop());
  await attack;
  await expect.poll(() => textOf(card(gm, "asks for a roll"))).toMatch(/Success|Failure/);
  expect([await hp(gm, CLOVER), await gm.evaluate(() => game.dice3d.shown)]).toEqual([12, ["2d6 + 8", "2d6", "2d6"]]);
});

test("renaming every actor and item changes no result", async ({ gm }) => {
  await call(gm, "transform", HINATA);
  const results = () =>
    gm.evaluate(async () => {
      const { crisis, garden } = game.system.api;
      const ofTypes = (...types) => game.actors.filter(({ type }) => types.includes(type));
      const tallies = [
        await crisis.forecast(ofTypes("heroine", "monster"), { battles: 100 }),
        await garden.forecast(ofTypes("knight", "winterFoe"), { battles: 100 }),
      ];
      const checks = [];
      for (const actor of ofTypes("avenger"))
        for (const item of actor.items.filter(({ system }) => system.use === "attack"))
          checks.push((await item.use({ targets: [] })).system.story.check.plan.modifiers.map(({ value }) => value));
      return [tallies.map(({ tally }) => tally), checks];
    });
  const before = await results();
  await gm.evaluate(async () => {
    for (const actor of game.actors.contents) {
      await actor.updateEmbeddedDocuments(
        "Item",
        actor.items.map(({ id }) => ({ _id: id, name: `名${id}` })),
      );
      await actor.update({ name: `人${actor.id}` });
    }
  });
  expect(await results()).toEqual(before);
});

test.for(HEROES)("the sheet of %s works in a window of its own", async ([name, stat], { player }) => {
  const id = await (await openActor(player, name)).getAttribute("id");
  const [popup] = await Promise.all([
    player.waitForEvent("popup"),
    player.evaluate((id) => {
      const other = open("", "apart", "popup,width=700,height=760").document;
      other.head.append(...[...document.querySelectorAll("style, link")].map((each) => each.cloneNode(true)));
      other.body.append(document.getElementById(id));
    }, id),
  ]);
  await popup.locator("[data-resource=hp]").fill("3");
  await popup.keyboard.press("Enter");
  await expect.poll(() => hp(player, name)).toBe(3);
  await change(player, name, { "system.hp.value": 2 });
  await expect.poll(() => popup.locator("[data-resource=hp]").inputValue()).toBe("2");
  await popup.locator(`[data-action=rollStat][data-stat=${stat}]`).click();
  await expect.poll(() => cards(player).count()).toBe(1);
  await popup.locator(`[data-action=rollStat][data-stat=${stat}]`).click({ modifiers: ["Shift"] });
  await roll(popup);
  await expect.poll(() => cards(player).count()).toBe(2);
  await say(player, "/x");
  await button(popup, "Carry on").click();
  await expect.poll(() => player.getByRole("alertdialog").count()).toBe(0);
});

test("refreshing from the compendium shows each change, keeps what is hers, and can be undone", async ({ player }) => {
  const systems = () =>
    player.evaluate((name) => game.actors.getName(name).items.map((item) => item.toObject().system), AKARI);
  const fresh = await systems();
  await player.evaluate(async (name) => {
    const { items } = game.actors.getName(name);
    await items.getName("Sunrise Sabre").update({
      name: "Old Faithful",
      "system.attack": 2,
      "system.effects.extra": Object.values(items.getName("Clear Skies").toObject().system.effects)[0],
    });
    await items.getName("Clear Skies").update({ "system.cost": 9 });
  }, AKARI);
  const edited = await systems();
  const sheet = await openActor(player, AKARI);
  await toggleEditing(sheet);
  await button(sheet, "Refresh items from the compendium").click();
  const stale = (name) => player.locator(".application:not(.mh-sheet) .mh-row", { hasText: name });
  expect(await textOf(stale("Old Faithful").locator("ins").first())).toContain("+7");
  await button(stale("Clear Skies"), "Chosen").click();
  await button(player, "Refresh these").click();
  await expect.poll(systems).toEqual(fresh.map((each) => (each.slug === "clear-skies" ? { ...each, cost: 9 } : each)));
  const stow = (name) =>
    game.actors.getName(name).items.getName("Old Faithful").update({ "system.equipped": false }).then(Boolean);
  await player.evaluate(stow, AKARI);
  await button(player, "Undo").click();
  await expect
    .poll(systems)
    .toMatchObject(edited.map((each) => (each.slug === "sunrise-sabre" ? { ...each, equipped: false } : each)));
});

test.for(HEROES)("%s prints on one page, with 90 more items too", async ([name, , item], { table, gm }) => {
  await gm.evaluate(
    async ([name, item]) => {
      const actor = game.actors.getName(name);
      const { _id, ...copy } = actor.items.getName(item).toObject();
      await actor.createEmbeddedDocuments("Item", Array(90).fill({ ...copy, name: `<i>${_id}` }));
    },
    [name, item],
  );
  await table.context.addInitScript(
    () => (globalThis.print = () => (top.printed = document.documentElement.outerHTML)),
  );
  await button(await openActor(gm, name), "Print").click();
  await gm.waitForFunction(() => globalThis.printed);
  const paper = await table.context.newPage();
  await paper.route("**/icons/**", (route) => route.abort());
  await paper.setContent(`<!doctype html>${await gm.evaluate(() => globalThis.printed)}`);
  expect(await paper.locator("main p", { hasText: "<i>" }).count()).toBe(90);
  for (const format of ["A4", "Letter"])
    expect(String(await paper.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("a module hears rolls and changes, and can stop either", async ({ gm }) => {
  const heard = await gm.evaluate(
    async ([name, foe]) => {
      const [actor, target, heard] = [game.actors.getName(name), game.actors.getName(foe), []];
      let stopping = "";
      for (const hook of ["preRoll", "roll", "preChange", "change"]) {
        Hooks.on(`magical-heroines.${hook}`, (subject, about) => {
          heard.push(
            `${hook} ${Array.isArray(subject) ? subject.find(({ key }) => key === "hp").by : subject.total} ${(about.actor ?? about.user).name}`,
          );
          return hook !== stopping;
        });
      }
      CONFIG.Dice.randomUniform = () => 0;
      for (stopping of ["preRoll", ""]) heard.push(Boolean(await actor.rollCheck("bod")));
      for (stopping of ["preChange", ""])
        heard.push(Boolean(await game.system.api.catgirl.attack(actor, { targets: [target] })), target.system.hp.value);
      return heard;
    },
    [MARMALADE, CLOVER],
  );
  const rolled = (...totals) =>
    totals.flatMap((total) => [`preRoll undefined ${MARMALADE}`, `roll ${total} ${MARMALADE}`]);
  expect(heard).toEqual([
    ...[`preRoll undefined ${MARMALADE}`, false, ...rolled(20), true],
    ...[...rolled(12, 6), "preChange -6 Gamemaster", false, 16],
    ...[...rolled(12, 6), "preChange -6 Gamemaster", "change -6 Gamemaster", true, 10],
  ]);
});

test("any player raises the X-card, everyone sees the same card, and nothing is saved", async ({
  gm,
  player,
  player2,
}) => {
  await gm.evaluate(() => {
    globalThis.writes = 0;
    for (const hook of ["createChatMessage", "createSetting", "updateSetting", "updateUser"])
      Hooks.on(hook, () => globalThis.writes++);
  });
  const fromBoard = async () => {
    await muster(gm);
    await gm.evaluate(() => (globalThis.writes = 0));
    await button(board(player), "X-card").click();
  };
  for (const raise of [() => button(player, "Raise the X-card").click(), () => say(player2, "/X"), fromBoard]) {
    await raise();
    const texts = await Promise.all([gm, player, player2].map((page) => textOf(page.getByRole("alertdialog"))));
    expect(new Set(texts).size).toBe(1);
    expect(texts[0]).not.toMatch(/Player|Akari|Mizuki/);
    for (const page of [gm, player, player2]) await button(page, "Carry on").click();
    expect(await gm.evaluate(() => globalThis.writes)).toBe(0);
  }
});

/** Tabs until the focus is on it, so that whatever it presses can be reached without a pointer. */
async function pressByKeys(target) {
  await target.waitFor();
  const { keyboard } = target.page();
  for (let presses = 0; !(await target.evaluate((element) => element.matches(":focus"))); presses++) {
    expect(presses).toBeLessThan(250);
    await keyboard.press("Tab");
  }
  await keyboard.press("Enter");
}

test.for([
  ["Heroine Crisis", (gm) => muster(gm, { Gloomling: 1 }).then(() => passTo(gm, AKARI)), "Sunrise Sabre", "Gloomling"],
  ["Heaven’s Garden", (gm) => fight(gm, { [WOLF]: 1 }), "Heart Beam", WOLF],
  ["Catgirl Avengers", (gm) => brawl(gm, { [NINJA]: 1 }, [1, 6, 2]), "Clobber", NINJA],
])("a whole turn of %s is played by keyboard", async ([game, begin, move, foe], { gm, player }) => {
  await begin(gm);
  await board(player).getByText("Your turn").waitFor();
  await loadDice(
    gm,
    Array(7)
      .fill(6)
      .map((face) => (game === "Heaven’s Garden" ? 10 : face)),
    game === "Heaven’s Garden" ? 10 : 6,
  );
  await pressByKeys(button(board(player).locator(".mh-board__bar"), move));
  if (game === "Heroine Crisis") await pressByKeys(board(player).locator(".mh-token--aimable .mh-token__face"));
  if (game === "Catgirl Avengers") await pressByKeys(dialog(player).locator("[data-choice=roll]"));
  await card(player, move).locator(".mh-block", { hasText: foe }).locator(".mh-changes").waitFor();
  await pressByKeys(button(board(player), "End turn"));
  await board(player).getByText("Your turn").waitFor({ state: "detached" });
});

test.for([AKARI, "Gloomling", HINATA, WOLF, MARMALADE])(
  "the sheet of %s lays out the same without the preview's own styles",
  async (name, { gm }) => {
    const sheet = await openActor(gm, name);
    const boxes = () =>
      sheet.locator(".mh-body").evaluate((body) => {
        const origin = body.getBoundingClientRect();
        return [...body.querySelectorAll(".mh-banner, .mh-stat, .mh-tabs, .tab.active .mh-row")].flatMap((each) => {
          const { x, y, width, height } = each.getBoundingClientRect();
          return [x - origin.x, y - origin.y, width, height].map(Math.round);
        });
      });
    await gm.evaluate(() => document.fonts.ready);
    const before = await boxes();
    // Fonts and icons stay, since Foundry has its own. So does the width that its frame would give.
    await sheet.evaluate((frame) => {
      const { width } = frame.querySelector(".window-content").getBoundingClientRect();
      const own = [...document.styleSheets].filter(({ href }) => href);
      for (const styles of own)
        for (let index = styles.cssRules.length - 1; index >= 0; index--)
          if (["elements", "applications"].includes(styles.cssRules[index].name)) styles.deleteRule(index);
      frame.style.width = `${width}px`;
    });
    expect(await gm.evaluate(() => getComputedStyle(document.body).display)).toBe("block");
    expect(await boxes()).toEqual(before);
  },
);

test.for(HEROES)(
  "a macro of %s that names a target whom it did not find is told so",
  async ([name, , item], { player }) => {
    const used = await player.evaluate(
      ([name, item]) =>
        game.actors
          .getName(name)
          .items.getName(item)
          .use({ targets: [game.actors.getName("Nobody")] }),
      [name, item],
    );
    expect([used, await textOf(lastWarning(player))]).toEqual([null, "The targets must be a list of actors."]);
  },
);

test("a ready catgirl's talent is refreshed from its entry, and keeps her rating", async ({ player }) => {
  const clobber = (name) => game.actors.getName(name).items.getName("Clobber").toObject().system;
  const fresh = await player.evaluate(clobber, MARMALADE);
  await player.evaluate(
    async (name) => void (await game.actors.getName(name).items.getName("Clobber").update({ "system.formula": "9D" })),
    MARMALADE,
  );
  const sheet = await openActor(player, MARMALADE);
  await toggleEditing(sheet);
  await button(sheet, "Refresh items from the compendium").click();
  await button(player, "Refresh these").click();
  await expect.poll(() => player.evaluate(clobber, MARMALADE)).toEqual(fresh);
});

test("a catgirl's roll goes to the hotbar with the difficulty that her sheet shows", async ({ player }) => {
  const sheet = await openActor(player, MARMALADE);
  await sheet.locator("[data-difficulty=veryHard]").first().click();
  const slot = player.locator("#hotbar button").nth(6);
  await sheet.locator("[data-stat=bod][data-difficulty=veryHard]").dragTo(slot);
  await slot.locator("img").click();
  expect(await textOf(cards(player).first())).toContain("Very Hard");
});

test("a GM's check link asks the party, and one with the wrong kind of target says so", async ({ gm }) => {
  const link = await journalWith(
    gm,
    gm,
    "[[/check agility vs9]] [[/check bod 9]] [[/check heart hard]] [[/damage crisis 2 3]]",
  );
  await link("agility").click();
  expect(await textOf(cards(gm).first())).toContain("asks for a roll against 9");
  for (const [text, reason] of [
    ["bod", "takes a difficulty"],
    ["heart", "takes a number"],
    [/^2 3 damage/, "is not damage"],
  ]) {
    await link(text).click();
    await expect.poll(() => textOf(lastWarning(gm))).toContain(reason);
  }
  expect(await cards(gm).count()).toBe(1);
});

test("the printout keeps words apart, cuts a long story, and has what only text or a mark says", async ({
  table,
  gm,
}) => {
  await gm.evaluate(async (name) => {
    const actor = game.actors.getName(name);
    await actor.update({
      "system.cp.earned": 4,
      [`system.actsUsed.${actor.items.find(({ type }) => type === "crisisAct").id}`]: true,
      "system.biography": `<p>One<br>two</p><ul><li>Cats</li><li>Rain</li></ul>${"more ".repeat(3000)}`,
    });
    await actor.items.getName("Sunrise Sabre").update({ "system.equipped": false });
    await actor.createEmbeddedDocuments("Item", [
      { name: "Tea", type: "spell", system: { timing: "utility", description: "<p>It is hot.</p>" } },
    ]);
    await actor.toggleStatusEffect("marked", { active: true });
  }, AKARI);
  await table.context.addInitScript(
    () => (globalThis.print = () => (top.printed = [document.body.textContent, document.body.style.fontSize])),
  );
  await button(await openActor(gm, AKARI), "Print").click();
  const [text, shrunk] = await (await gm.waitForFunction(() => globalThis.printed)).jsonValue();
  expect(text).toMatch(/Marked\n.*It is hot\..*Stowed.*One two Cats Rain more.*more…/s);
  expect(text).toMatch(/CP earned this session4Acts used1 \/ 7.*Acts used: \w/s);
  expect(parseFloat(shrunk || 12.5)).toBeGreaterThan(10);
  await gm.evaluate(async () => {
    globalThis.printed = null;
    const system = { kind: "continuous", cue: "a step on the mat", effects: { fall: { kind: "damage", dice: 3 } } };
    await Actor.implementation.create({ name: "Pit", type: "trap", system });
  });
  await button(await openActor(gm, "Pit"), "Print").click();
  const [trap] = await (await gm.waitForFunction(() => globalThis.printed)).jsonValue();
  expect(trap).toMatch(/DP.*a step on the mat.*3d6.*loses 2d6 DP a round/s);
});
