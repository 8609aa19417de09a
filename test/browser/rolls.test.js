import { expect } from "vitest";
import { test } from "./fixtures.js";
import {
  AKARI,
  card,
  cards,
  change,
  dialog,
  DUCHESS,
  giveStatus,
  lastWarning,
  loadDice,
  MIZUKI,
  openActor,
  reload,
  say,
  showTab,
  sidebar,
  textOf,
} from "./play.js";

const body = (message) => textOf(message.locator(".message-content"));

test("the dialog lists each modifier with the exact chance, and the card agrees", async ({ player }) => {
  for (const status of ["bound", "dazed", "slowed"]) await giveStatus(player, AKARI, status);
  await (await openActor(player, AKARI)).locator("[data-stat=agility]").click({ modifiers: ["Shift"] });
  await dialog(player).locator("[name=target]").fill("soon");
  expect(await textOf(dialog(player).locator(".mh-warning"))).toContain("whole number from -9999 to 9999, not “soon”");
  await dialog(player).locator("[name=target]").fill("7");
  await dialog(player).locator("[name=modifier]").fill(" +3");
  // 2d6 - 1d6 + 2 reaches 7 in 81 of 216 cases.
  await expect
    .poll(() => textOf(dialog(player).locator(".mh-forecast")))
    .toBe("Agility+4Slowed−2Bound−3Dazed−1d6Situation+3 2d6 - 1d6 + 2 37.5% to reach 7");
  await loadDice(player, [4, 3, 2]);
  await player.keyboard.press("Enter");
  expect(await body(card(player, "Agility"))).toMatch(/against 7 432 7 .* Success 37.5% chance$/);
});

test("closing the dialog rolls nothing, a double click rolls once, and a setting puts the dialog first", async ({
  player,
}) => {
  const stat = (await openActor(player, AKARI)).locator("[data-stat=magic]");
  await stat.dblclick();
  await card(player, "Magic check").waitFor();
  await sidebar(player, "Settings");
  await player.getByLabel("Show the roll dialog first").check();
  await stat.click();
  await dialog(player).getByRole("button", { name: "Close window" }).click();
  await dialog(player).waitFor({ state: "detached" });
  expect(await cards(player).count()).toBe(1);
});

test("another player answers a contest on a card that she does not own, and wins the tie", async ({
  player,
  player2,
}) => {
  await loadDice(player, [2, 3]);
  await player.evaluate(
    async (name) =>
      void (await game.user.character.rollCheck("agility", {
        opponent: game.actors.getName(name),
        opponentStat: "magic",
      })),
    MIZUKI,
  );
  expect(await body(cards(player).first())).toContain(`Waiting for ${MIZUKI}`);
  expect(await cards(player).getByRole("button").count()).toBe(0);
  await loadDice(player2, [1, 3]);
  await player2.getByRole("button", { name: `Roll for ${MIZUKI}` }).dblclick();
  expect(await body(cards(player).nth(1))).toContain(`${MIZUKI} wins 91.7% chance The defender wins a tie.`);
  await expect.poll(() => body(cards(player).first())).toContain(`${MIZUKI} rolled 9. ${MIZUKI} wins.`);
  await reload(player2);
  expect([await cards(player2).count(), await cards(player2).getByRole("button").count()]).toEqual([2, 0]);
});

test("the GM sees the odds of a contest, and a deleted opponent is explained", async ({ gm }) => {
  await (await openActor(gm, AKARI)).locator("[data-action=askCheck]").click();
  await dialog(gm).locator("[name=against]").selectOption("contest");
  await dialog(gm).locator("[name=opponent]").selectOption({ label: DUCHESS });
  // Body 5 against Body 4 wins whenever her dice are no lower: 721 of 1296.
  expect(await textOf(dialog(gm).locator(".mh-odds"))).toBe(`55.6% to beat ${DUCHESS}`);
  await dialog(gm).getByRole("button", { name: "Roll" }).click();
  await card(gm, "Waiting").waitFor();
  await gm.evaluate(async (name) => void (await game.actors.getName(name).delete()), DUCHESS);
  await card(gm, `${DUCHESS} is no longer in the world.`).waitFor();
  expect(await gm.getByRole("button", { name: `Roll for ${DUCHESS}` }).count()).toBe(0);
});

test("an SP check is Intelligence against her total SP, and she may choose to fail", async ({ player }) => {
  await change(player, AKARI, { "system.sp": { fear: 4, heart: 5 } });
  const sheet = await openActor(player, AKARI);
  await showTab(sheet, "Heart");
  await loadDice(player, [3, 4]);
  for (const name of ["Roll", "Choose to fail"]) {
    await sheet.locator("[data-action=rollSpCheck]").click();
    await dialog(player).getByRole("button", { name }).click();
  }
  expect(await body(cards(player).nth(0))).toMatch(/against 9 34 9 Intelligence\+2 Success 58.3%/);
  expect(await body(cards(player).nth(1))).toContain(`Chose to fail The Shadow sways ${AKARI}`);
  expect(
    await player.evaluate(() => game.messages.map(({ rolls: [roll] }) => [roll.success, roll.dice.length])),
  ).toEqual([
    [true, 1],
    [false, 0],
  ]);
});

test("the charaloss pool counts hostility toward a master all the way up the chain", async ({ gm }) => {
  await change(gm, "Gloomling", { "system.master": { identity: "clockwork-crow", name: "Clockwork Crow", uuid: "" } });
  await change(gm, AKARI, {
    "system.sp.pain": 12,
    "system.emotions.pet": { kind: "affection", name: " GLOOMLING", identity: "", rank: 3 },
  });
  const sheet = await openActor(gm, AKARI);
  await showTab(sheet, "Heart");
  await sheet.locator("[data-action=rollCharaloss]").click();
  await dialog(gm).locator("[name=attacker]").selectOption({ label: "Gloomling" });
  const lines = `Level+1d6Ideals: Nobody gets left behind+2d6Hostility: its master, ${DUCHESS}+1d6Affection for the attacker−3d6Friendship Knot+1d6`;
  await expect.poll(() => textOf(dialog(gm).locator(".mh-forecast"))).toBe(`${lines} 2d6 2.8% to resist 12 SP`);
  await loadDice(gm, [6, 6]);
  await dialog(gm).getByRole("button", { name: "Roll" }).click();
  expect(await body(card(gm, "Charaloss"))).toContain(`66 12 ${lines} She holds on`);
});

test("an empty charaloss pool totals 0 whatever is subtracted, and that equals 0 SP", async ({ gm }) => {
  await change(gm, MIZUKI, { "system.emotions.friend.rank": 5 });
  for (const status of ["bound", "dazed"]) await giveStatus(gm, MIZUKI, status);
  const result = await gm.evaluate(
    async (names) => {
      const [actor, attacker] = names.map((name) => game.actors.getName(name));
      const [roll] = (await game.system.api.crisis.rollCharaloss(actor, { attacker })).rolls;
      return [roll.formula, roll.total, roll.success];
    },
    [MIZUKI, AKARI],
  );
  expect(result).toEqual(["0 - 1d6 - 3", 0, true]);
});

test("/pool counts 6 and over, and refuses what it cannot roll", async ({ player }) => {
  await loadDice(player, [10, 6, 5, 1], 10);
  await say(player, "/Pool  4D10 vs 2 <b>Beam</b> 9d6");
  expect(await body(cards(player).first())).toBe(
    "<b>Beam</b> 9d64 dice, needing 2 10651 2 successes Success 68.8% chance",
  );
  await say(player, "/pool 0");
  expect(await body(cards(player).nth(1))).toContain("0 successes");
  for (const [typed, reason] of [
    ["/pool many", "“many” is not a pool"],
    ["/pool 3 + 2", "is not a pool"],
    ["/pool 501", "from 0 to 500, not “501”"],
  ]) {
    await say(player, typed);
    await expect.poll(() => textOf(lastWarning(player))).toContain(reason);
  }
  expect(await cards(player).count()).toBe(2);
});

test("the API refuses bad input by name and posts nothing", async ({ player }) => {
  for (const [stat, options, reason] of [
    ["luck", {}, "no stat “luck”"],
    ["body", { modifier: "1d100" }, "not “1d100”"],
    ["body", { messageMode: "secret" }, "message mode"],
  ]) {
    expect(
      await player.evaluate(([stat, options]) => game.user.character.rollCheck(stat, options), [stat, options]),
    ).toBeNull();
    await expect.poll(() => textOf(lastWarning(player))).toContain(reason);
  }
  expect(await player.evaluate(async () => (await game.user.character.rollCheck(" Body ")).rolls[0].formula)).toBe(
    "2d6 + 5",
  );
});

const SEES = {
  public: [true, true, true],
  gm: [true, true, false],
  blind: [false, true, false],
  self: [true, false, false],
};

test("every kind of roll follows the chat's message mode, before and after a reload, in a few KB", async ({
  player,
  gm,
  player2,
}) => {
  await player.evaluate(
    async () =>
      void (await game.user.character.createEmbeddedDocuments(
        "Item",
        Array.from({ length: 60 }, (_, index) => ({ type: "gear", name: `Charm ${index}` })),
      )),
  );
  for (const mode of Object.keys(SEES)) {
    await player.getByLabel("Message mode").selectOption(mode);
    await player.evaluate(async () => {
      const { character } = game.user;
      const { crisis, garden } = game.system.api;
      await character.rollCheck("body", { target: 9 });
      await character.rollCheck("body", { opponent: true });
      await crisis.rollSpCheck(character, { yield: true });
      await crisis.rollCharaloss(character);
      await garden.rollPool(5, { needed: 2 });
    });
  }
  for (const [seat, page] of [player, gm, player2].entries()) {
    const expected = Object.values(SEES).flatMap((sees) => Array(5).fill(sees[seat]));
    const shown = async () =>
      (await page.locator(".message-content").allTextContents()).map((text) => text.trim() !== "Rolled in secret");
    await expect.poll(shown).toEqual(expected);
    await reload(page);
    expect(await shown()).toEqual(expected);
  }
  const stored = await gm.evaluate(() =>
    game.messages.map((message) => [message.rolls[0].constructor.name, JSON.stringify(message.toObject()).length]),
  );
  expect([...new Set(stored.map(([name]) => name))]).toEqual(["CheckRoll", "CharalossRoll", "SuccessPoolRoll"]);
  expect(Math.max(...stored.map(([, bytes]) => bytes))).toBeLessThan(2048);
});

test("the answer to a private contest is private too", async ({ player, gm, player2 }) => {
  await gm.evaluate(
    async (name) =>
      void (await game.actors
        .getName(name)
        .rollCheck("body", { opponent: game.actors.getName("Gloomling"), messageMode: "blind" })),
    AKARI,
  );
  await gm.getByRole("button", { name: "Roll for Gloomling" }).click();
  for (const page of [player, player2]) expect(await body(cards(page).nth(1))).toBe("Rolled in secret");
});

test("an item's card explains itself once the item is gone", async ({ player }) => {
  await player.evaluate(async () => {
    const item = game.user.character.items.getName("Clear Skies");
    await item.show();
    await item.delete();
  });
  await reload(player);
  expect(await body(cards(player).first())).toContain("Clear Skies is no longer in the world.");
});

test("the defender of a private contest is asked to roll, and sees neither total", async ({ player, gm }) => {
  await gm.evaluate(async (name) => {
    await game.actors
      .getName("Gloomling")
      .rollCheck("body", { opponent: game.actors.getName(name), messageMode: "gm" });
  }, AKARI);
  await player.getByRole("button", { name: `Roll for ${AKARI}` }).click();
  await expect.poll(() => body(cards(gm).first())).toMatch(/Akari Dawnblade rolled \d+/);
  for (const index of [0, 1]) await expect.poll(() => body(cards(player).nth(index))).toBe("Rolled in secret");
});
