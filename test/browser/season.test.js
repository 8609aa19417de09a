// A campaign at the table: the episodes' links, the season page, recaps, made episodes and the clock's events.
import { expect } from "vitest";
import { board, button, callCombat, hp, muster, openBoard, passTo, press, swipe, token } from "./battle.js";
import { test } from "./fixtures.js";
import {
  AKARI,
  card,
  cards,
  change,
  DUCHESS,
  lastWarning,
  loadDice,
  MIZUKI,
  read,
  say,
  textOf,
  tools,
} from "./play.js";
import { watchShow } from "./show.js";
import { inWorld } from "./worlds.js";

const GAMES = ["crisis", "garden", "catgirl"];
const yes = (gm) => button(gm.locator("dialog"), "Yes").click();

/**
 * In the page: presses each link of a journal, and gives those that warned or did nothing. The bot plays each battle to its
 * end in a worker, which is quick. With `onAutopilot` it plays it on the table's own documents.
 */
async function followLinks([id, journalId, onAutopilot]) {
  const [api, journal, faults] = [game.system.api[id], game.journal.get(journalId), []];
  const lasting = new Set(game.actors);
  const until = async (what, wanted, ms = 20_000) => {
    for (const end = Date.now() + ms; !wanted(); await new Promise((resolve) => setTimeout(resolve, 5)))
      if (Date.now() > end || document.querySelector(".notification.warning"))
        throw new Error(`${journal.name}: ${what}: ${document.querySelector(".notification.warning")?.textContent}`);
  };
  const close = async (selector) => {
    await until(selector, () => document.querySelector(selector));
    await foundry.applications.instances.get(document.querySelector(selector).id).close();
  };
  async function play(list) {
    await until(list, () => document.querySelector(".mh-board"));
    const [combat] = game.combats;
    const actors = combat.combatants.map(({ actor }) => actor);
    const rested = actors.filter((actor) => lasting.has(actor)).map((actor) => [actor, actor.toObject()]);
    if (onAutopilot) {
      for (const actor of actors) await api.setAutopilot(actor, true);
      await combat.startCombat();
      await until(list, () => document.querySelector(".mh-board [data-action=finish].mh-button--main"), 300_000);
    } else if ((await api.forecast(actors, { battles: 2, combat })).tally.undecided) faults.push(list);
    await combat.delete();
    await until("its end", () => !document.querySelector(".mh-board"));
    if (!onAutopilot) return;
    for (const [actor, source] of rested) await actor.update(source, { diff: false, recursive: false });
    // The stand-in keeps every new card on screen, and a whole season of them slows it to a crawl.
    await ChatMessage.deleteDocuments(game.messages.map((each) => each.id));
  }
  const [followed, kinds] = [new Set(), new Set()];
  for (const page of journal.pages) {
    await journal.sheet.render({ force: true, pageId: page.id });
    const { element } = journal.sheet;
    if (/\[\[|\]\]/.test(element.querySelector("article").textContent)) faults.push(page.name);
    for (const link of element.querySelectorAll("[data-mh-link]")) {
      const { mhLink: kind, argument } = link.dataset;
      if (followed.size === followed.add(kind + argument).size) continue;
      kinds.add(kind);
      const count = game.messages.size;
      if (kind === "clock") await api.setDoomsday("9:00");
      link.click();
      if (kind === "battle") await play(argument);
      else if (kind === "forecast") await close(".mh-forecast-window");
      else if (kind === "season") await close(".mh-season");
      else if (kind === "clock") await until(argument, () => api.doomsday() !== "9:00");
      else if (kind === "damage" || kind === "status") await close(".mh-dialog");
      else await until(argument, () => game.messages.size > count);
    }
  }
  await journal.sheet.close();
  return { faults, battles: kinds.has("battle") };
}

const AUTOPILOT = Boolean(process.env.AUTOPILOT);

test.for(GAMES)(
  "every link of every episode of %s works, and each battle plays to its end",
  { timeout: AUTOPILOT ? 0 : 600_000 },
  (id, { host }) =>
    inWorld(host, {}, async (table) => {
      const gm = await table.seat("gm");
      await gm.locator(".mh-welcome [data-action=close]").click();
      const journals = await gm.evaluate(async (id) => {
        await game.settings.set("magical-heroines", "show", "off");
        const all = await game.packs.get(`magical-heroines.${id}-adventure`).getDocuments();
        const stories = all.map((adventure) => adventure.toObject().journal[0]._id);
        for (const [place, adventure] of all.entries())
          if (!game.journal.has(stories[place])) await adventure.import({});
        const made = await game.system.api[id].makeEpisode({ seed: 3 });
        return [...stories, made.id];
      }, id);
      for (const journal of journals)
        expect(await gm.evaluate(followLinks, [id, journal, AUTOPILOT])).toEqual({ faults: [], battles: true });
    }),
);

test("an episode is imported without touching the table's own, and its end leaves a recap and its experience once", async ({
  gm,
  player,
}) => {
  await change(gm, DUCHESS, { "system.hp.max": 71 });
  await button(tools(gm), "Season").click();
  const episode = gm.locator(".mh-episode", { hasText: "Tea with the Duchess" });
  await button(episode, "Import and read").click();
  await gm.locator(".journal-sheet [data-action=close]").click();
  expect([await read(gm, DUCHESS, "system.hp.max"), await gm.locator(".mh-import").count()]).toEqual([71, 0]);

  await change(gm, MIZUKI, { "system.hp.value": 1, "system.sp.fear": 10 });
  await muster(gm);
  await swipe(gm, [6, 6]);
  await card(gm, "Cold Swipe").getByText("Cover or shield her").click();
  await press(gm, "Cold Swipe", `${MIZUKI}: Cover`);
  await loadDice(gm, [1, 1, 1, 1, 1, 1]);
  await press(gm, "Cold Swipe", "Roll for charaloss");
  await card(gm, "Charaloss").waitFor();
  await callCombat(gm, "delete");
  const before = await read(gm, AKARI, "system.experience");
  for (let times = 0; times < 2; times++) {
    await button(episode, "End the episode").click();
    await yes(gm);
    await gm.locator(".journal-sheet", { hasText: "Session 1" }).locator("[data-action=close]").click();
    await episode.getByRole("checkbox", { checked: true }).click();
  }
  await button(episode, "End the episode").waitFor();
  expect((await read(gm, AKARI, "system.experience")) - before).toBeGreaterThan(0);
  expect((await read(gm, AKARI, "system.experience")) - before).toBeLessThan(8);
  const pages = await player.evaluate(() =>
    game.journal
      .find((each) => each.testUserPermission(game.user, "OBSERVER"))
      .pages.map(({ name, text }) => `${name} ${text.content}`),
  );
  expect(pages).toEqual([
    expect.stringMatching(
      /^Session 1: Tea with the Duchess.*Mizuki Moonwell fell to Gloomling 1.*Mizuki Moonwell covered Akari.*Moonwell failed her charaloss roll.*seal of Fear on Mizuki/,
    ),
  ]);
});

test("the maker keeps what is locked, the same seed gives the same episode, and names stay text", async ({
  gm,
  player,
}) => {
  expect(await player.evaluate(() => game.system.api.garden.makeEpisode())).toBeNull();
  expect(await gm.evaluate(() => game.system.api.garden.makeEpisode({ seed: "x" }))).toBeNull();
  const name = "<b>[[/clock +9]]#thing#";
  for (const knight of ["Hinata Aozora", "Sumire Kagami"]) await change(gm, knight, { name });
  await gm.evaluate(() => game.system.api.garden.openEpisodeMaker().then(Boolean));
  const part = (label) => gm.getByRole("region", { name: label, exact: true });
  const shown = async () => [await textOf(part("Victim")), await textOf(part("Place"))];
  const [victim, place] = await shown();
  await button(part("Victim"), "Lock").click();
  await button(gm, "Reroll what is not locked").click();
  await expect.poll(shown).toEqual([victim, expect.not.stringContaining(place)]);
  await button(gm, "Make the journal").click();
  const article = gm.locator(".journal-sheet article");
  await article.waitFor({ timeout: 60_000 });
  expect(await textOf(article)).toContain(name);
  expect(await article.locator("b, [data-mh-link=clock]").count()).toBe(0);
  expect(Number(/both ([\d.]+)%/.exec(await textOf(article))[1])).toBeGreaterThan(80);
  const titleOf = () => gm.evaluate(async () => (await game.system.api.garden.makeEpisode({ seed: 5 })).name);
  expect(await titleOf()).toBe(await titleOf());
});

test("the clock tells the GM alone of each event that it reaches, hers too", async ({ gm, player }) => {
  await gm.locator("[data-events]").click();
  await button(gm, "Add an event").click();
  const hers = gm.locator(".mh-episode:has([name='time.8'])");
  await hers.locator("textarea").fill("A <i>bell</i> rings.");
  await hers.locator("input").fill("noon");
  await hers.locator("input").press("Enter");
  await expect.poll(() => textOf(lastWarning(gm))).toContain("noon");
  await hers.locator("input").fill("９：２０");
  await hers.locator("input").press("Enter");
  await expect.poll(() => hers.locator("input").inputValue()).toBe("9:20");
  await say(gm, "/clock 9:25");
  await card(gm, "A <i>bell</i> rings.").waitFor();
  await player.locator(".mh-doomsday", { hasText: "9:25" }).waitFor();
  expect([await cards(gm).count(), await cards(player).count()]).toEqual([2, 0]);
});

test("two players give to a finisher from their boards, and one calls the other back from the dark", async ({
  gm,
  player,
  player2,
}) => {
  for (const name of [AKARI, MIZUKI]) await change(gm, name, { "system.cp.value": 3 });
  await muster(gm, { Gloomling: 2 });
  await passTo(gm, AKARI);
  const seen = await watchShow(player2);
  await button(board(player), "Finisher").click();
  await token(player, "Gloomling 1").locator("[data-choice]").click();
  await button(board(player).locator(".mh-board__awaiting"), /^2 CP/).click();
  await button(board(player2).locator(".mh-board__awaiting"), /^1 CP/).click();
  await token(player2, "Gloomling 1").getByText("Purified").waitFor();
  expect(await seen("cutIns", 1)).toMatchObject([{ kind: "finisher" }]);
  expect([await read(gm, AKARI, "system.cp.value"), await read(gm, MIZUKI, "system.cp.value")]).toEqual([1, 2]);
  await press(player, "Finisher", "Undo");
  await expect.poll(() => read(gm, MIZUKI, "system.cp.value")).toBe(3);

  await change(gm, MIZUKI, { "system.allegiance": "dark", "system.hp.value": 2 });
  await openBoard(gm);
  await button(board(gm), "Foes on autopilot").click();
  await board(gm).locator("[data-action=allFoes][aria-pressed=true]").waitFor();
  expect(await read(gm, MIZUKI, "flags.magical-heroines.autopilot")).toBeFalsy();
  await loadDice(gm, [6, 6, 6, 6]);
  await press(gm, "Finisher", "Allow a fresh roll");
  await button(board(player), "Call her back").click();
  expect(await seen("cutIns", 1)).toMatchObject([{ kind: "return" }]);
  expect([await read(gm, MIZUKI, "system.allegiance"), await hp(gm, MIZUKI)]).toEqual(["player", 2]);
});
