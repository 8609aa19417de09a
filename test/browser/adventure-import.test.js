// Importing an adventure again loses nothing.
import { expect } from "vitest";
import { board, button, clock, endTurn, token } from "./battle.js";
import { test } from "./fixtures.js";
import { makeScene, pressT, showMap } from "./map.js";
import { AKARI, importAdventure, loadDice, MIZUKI, read, reload, sidebar, skewClock, textOf } from "./play.js";
import { emptyWorld, inWorld } from "./worlds.js";

const welcome = (gm) => gm.locator(".mh-welcome").getByRole("region", { name: "Heroine Crisis" });
const kept = (gm) => gm.locator(".mh-import");
const actors = (gm) => gm.evaluate(() => game.actors.map((each) => each.toObject()));

test.for([
  ["the welcome", (gm) => button(welcome(gm), "Import the adventure").click()],
  ["Foundry's importer", (gm) => importAdventure(gm, "Lost Property")],
  [
    "a macro",
    (gm) =>
      gm.evaluate(
        async () =>
          void (await (
            await game.packs.get("magical-heroines.crisis-adventure").getDocuments()
          )
            .find(({ name }) => name === "Lost Property")
            .import({ dialog: false })),
      ),
  ],
])("a second import by %s adds what is missing, and replaces only what the GM names", ([, again], { host }) =>
  inWorld(host, emptyWorld(), async (table) => {
    const gm = await table.seat("gm");
    await button(welcome(gm), "Import the adventure").click();
    await welcome(gm).getByLabel(AKARI).selectOption("Player 1");
    await gm.waitForFunction(() => game.users.getName("Player 1").character);
    await gm.evaluate(async (name) => {
      await game.actors.getName(name).update({ name: "Aka <b>", "system.level": 3 });
      await game.actors.getName("Gloomling").update({ "system.hp.max": 99 });
      await game.system.api.crisis.addParty(await Combat.implementation.create({}));
      await game.journal.contents[0].delete();
    }, AKARI);
    const before = await actors(gm);
    await again(gm);
    expect(await textOf(kept(gm))).toMatch(
      /Added to the world: Lost Property\..*Aka <b>In the adventure: Akari Dawnblade/,
    );
    await expect.poll(() => gm.evaluate(() => game.journal.size)).toBe(1);
    expect(await actors(gm)).toEqual(before);

    await kept(gm).locator(".window-title").click();
    await button(kept(gm).locator(".mh-row", { hasText: "Aka <b>" }), "Kept").click();
    for (const [answer, name] of [
      ["No", "Aka <b>"],
      ["Yes", AKARI],
    ]) {
      await button(kept(gm), "Replace the chosen").click();
      await button(gm.locator("dialog", { hasText: "Replace Aka <b> with" }), answer).click();
      await expect
        .poll(() => gm.evaluate(() => game.combat.combatants.map(({ actor }) => [actor.name, actor.hasPlayerOwner])))
        .toEqual([[name, true]]);
    }
    expect([await read(gm, AKARI, "system.level"), await read(gm, "Gloomling", "system.hp.max")]).toEqual([1, 99]);
  }),
);

/** Whoever's turn it is attacks the first standing foe by its token, or passes if it is a foe's or a companion's. */
async function playTurn(gm, seats) {
  const turn = await clock(gm);
  const page = Object.entries(seats).find(([name]) => turn.endsWith(name))?.[1];
  await board(page ?? gm)
    .locator(".mh-token--current", { hasText: turn.replace(/^\d+ /, "") })
    .waitFor({ state: "attached" });
  if (!page) return endTurn(gm);
  const foe = await gm.evaluate(() => {
    const foes = game.combat.turns.filter(({ token, isDefeated }) => !token.actorLink && !isDefeated);
    // A sabre does not reach the back row.
    return (foes.find(({ token }) => !/Crow/.test(token.name)) ?? foes[0]).token.name;
  });
  if (!(await token(page, foe).locator("[aria-pressed=true]").count())) await pressT(page, foe);
  await loadDice(gm, Array(6).fill(6));
  const count = await page.evaluate(() => game.messages.size);
  await button(board(page).locator(".mh-board__bar"), page === seats[AKARI] ? "Sunrise Sabre" : "Comet Lance").click();
  await page.waitForFunction(
    (count) => game.messages.size > count && !game.settings.get("magical-heroines", "stepLog").pending,
    count,
  );
  await endTurn(page);
  await expect.poll(() => clock(gm)).not.toBe(turn);
}

test("the first battle is fought on a map through a wrong clock and a reload, and a second import loses nothing", ({
  host,
}) =>
  inWorld(host, emptyWorld(), async (table) => {
    const [gm, player, player2] = [await table.seat("gm"), await table.seat("player1"), await table.seat("player2")];
    await skewClock(player2, -300);
    await button(welcome(gm), "Import the adventure").click();
    await welcome(gm).getByLabel(AKARI).selectOption("Player 1");
    await welcome(gm).getByLabel(MIZUKI).selectOption("Player 2");
    await player2.waitForFunction(() => game.user.character);
    await button(welcome(gm), "Read the adventure").click();
    await makeScene(gm);
    await gm.locator(".journal-sheet nav button").nth(1).click();
    await gm.locator(".journal-sheet [data-mh-link=battle]").click();
    await board(gm).getByText("Clockwork Crow 2").first().waitFor();
    await gm.evaluate(async () => {
      for (const { actor } of game.combats.contents[0].combatants)
        if (actor.type === "monster") await actor.update({ "system.hp.max": 12 });
    });
    await button(board(gm), "Place on the scene").click();
    await button(board(gm), "Begin the battle").click();
    await board(gm).getByText("Round 1").waitFor();
    for (const page of [player, player2]) await showMap(page);

    const won = () =>
      gm.evaluate(() => game.combat.turns.every(({ token, isDefeated }) => token.actorLink || isDefeated));
    for (let turns = 0; !(await won()); turns++) {
      expect(turns).toBeLessThan(30);
      if (turns === 3) await reload(gm).then(() => gm.evaluate(() => game.system.api.crisis.openBoard()));
      await playTurn(gm, { [AKARI]: player, [MIZUKI]: player2 });
    }
    await sidebar(gm, "Combat");
    await button(gm, "End Combat").click();
    await button(gm.locator("dialog"), "Yes").click();
    await board(player).waitFor({ state: "detached" });
    await gm.waitForFunction(() => !game.actors.some(({ name }) => /\d$/.test(name)));

    const before = await actors(gm);
    await gm.locator(".mh-welcome [data-action=close]").click();
    await importAdventure(gm, "Lost Property");
    await button(kept(gm), "Keep mine").click();
    expect([
      await actors(gm),
      await player.evaluate(() => [game.user.character.isOwner, canvas.scene.tokens.size]),
    ]).toEqual([before, [true, 4]]);
  }));
