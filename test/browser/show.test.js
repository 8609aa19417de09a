// The show: who sees and hears what, and what other modules are told.
import { readdirSync } from "node:fs";
import { expect } from "vitest";
import { board, button, callCombat, muster, openBoard, passTo, press, swipe, use } from "./battle.js";
import { test } from "./fixtures.js";
import { makeScene, place } from "./map.js";
import { AKARI, card, change, DUCHESS, loadDice, openActor, read, reload, type } from "./play.js";
import { setShow, titleCard, transform, watchShow } from "./show.js";

const kinds = (cutIns) => cutIns.map(({ kind }) => kind);
const sabre = (page, options) => use(page, AKARI, "Sunrise Sabre", ["Gloomling 1"], options);

/** A title card follows whatever came before it, so this gives all that a seat has been shown until now. */
async function shownSoFar(gm, page, seen) {
  await titleCard(gm);
  await page.waitForFunction(() => globalThis.seen.cutIns.at(-1)?.kind === "title");
  await page.locator(".mh-cut-in").waitFor({ state: "detached" });
  return kinds(await seen("cutIns")).slice(0, -1);
}

test("a player makes her own face, the GM's tab saves it, and her own picture wins", async ({ gm, player }) => {
  const pictures = async () => [await read(gm, AKARI, "img"), await read(gm, AKARI, "prototypeToken.texture.src")];
  const choose = async (control) => {
    await (await openActor(player, AKARI)).locator("[data-action=makeLook]").click();
    await player.locator(`[data-control=${control}]`).click();
    await player.locator(`[data-control=${control}][aria-pressed=true]`).waitFor();
    await player.locator(".mh-wizard [data-action=finish]").click();
    await player.locator(".mh-wizard").waitFor({ state: "detached" });
  };
  await choose("hair-ringlets");
  await expect
    .poll(pictures)
    .toEqual([expect.stringMatching(/-faces\/\w+\.svg$/), expect.stringMatching(/-faces\/\w+-token\.svg$/)]);
  await muster(gm);
  await passTo(gm, AKARI);
  const stored = await gm.evaluate((id) => JSON.stringify(game.messages.get(id).toObject()), await sabre(player));
  expect(stored).not.toContain("base64");

  const own = "systems/magical-heroines/backdrops/park.svg";
  await change(player, AKARI, { img: own });
  await choose("hair-bob");
  await expect.poll(() => read(gm, AKARI, "system.look.hair")).toBe("bob");
  await expect.poll(pictures).toEqual([own, own]);
});

test("a picture that she gives her other shape while her faces are on their way is kept", async ({ gm }) => {
  const own = "systems/magical-heroines/backdrops/park.svg";
  await gm.evaluate(
    async ([name, own]) => {
      const [actor, picker] = [game.actors.getName(name), foundry.applications.apps.FilePicker.implementation];
      const { upload } = picker;
      picker.upload = async (...parameters) => {
        if (!parameters[2].name.includes("token") && actor.system.other.img !== own && globalThis.sent)
          await actor.update({ "system.other.img": own });
        globalThis.sent = true;
        return upload.apply(picker, parameters);
      };
      await actor.update({ "system.look.hair": "ringlets" });
    },
    [AKARI, own],
  );
  await expect.poll(() => read(gm, AKARI, "img")).toMatch(/-faces\//);
  expect(await read(gm, AKARI, "system.other.img")).toBe(own);
});

test("a transformation reaches every seat in her own words, changes no number, and is never replayed", async ({
  gm,
  player,
  player2,
}) => {
  const phrase = "<b>Dawn</b> & rise!";
  await change(player, AKARI, {
    "system.phrase": phrase,
    "system.title": "The First Light",
    "system.other.name": "Akari Hino",
  });
  const numbers = () =>
    gm.evaluate(() => JSON.stringify(game.actors.find(({ name }) => /Akari/.test(name)).system.numbers));
  const before = await numbers();
  await transform(player, AKARI, false);
  expect(await numbers()).toBe(before);
  const seats = await Promise.all([gm, player, player2].map(watchShow));
  await button(await openActor(player, "Akari Hino"), "Transform").click();
  for (const seen of seats) {
    expect(await seen("cutIns", 1)).toEqual([
      { kind: "transformation", calm: false, text: `The First Light ${AKARI} ${phrase}` },
    ]);
    expect(await seen("sounds")).toEqual(["transformation"]);
  }
  await reload(player2);
  const afterReload = await watchShow(player2);
  await press(player, phrase, "Undo");
  await expect.poll(() => gm.evaluate(() => Boolean(game.actors.getName("Akari Hino")))).toBe(true);
  expect(await shownSoFar(gm, player2, afterReload)).toEqual([]);
});

test("a use is announced once to each client and crosses the stage, but a secret gives nothing away", async ({
  gm,
  player,
  player2,
}) => {
  await muster(gm);
  await passTo(gm, AKARI);
  await openBoard(player2);
  const [asGm, asOther] = [await watchShow(gm), await watchShow(player2)];
  await loadDice(gm, [1, 1]);
  await sabre(player);
  for (const seen of [asGm, asOther])
    expect(await seen("actions", 1)).toEqual([
      ["crisis", AKARI, "Sunrise Sabre", ["Gloomling 1"], ["used", "hit"], true],
    ]);
  expect(await asOther("effects", 1)).toEqual(["glow", "bolt", "burst", expect.stringMatching(/^[−-]\d+$/)]);
  expect(await asOther("sounds", 2)).toEqual(["cast", "hit"]);

  await press(gm, "Sunrise Sabre", "Undo");
  await sabre(player, { messageMode: "blind" });
  await asGm("actions", 1);
  await gm.evaluate(() =>
    game.combats.contents[0].combatants.find(({ actor }) => actor.name === "Gloomling 2").update({ hidden: true }),
  );
  await swipe(gm, [1, 1], AKARI, "Gloomling 2");
  await asGm("actions", 1);
  expect(await shownSoFar(gm, player2, asOther)).toEqual([]);
  expect([await asOther("actions"), await asOther("effects"), await asOther("sounds")]).toEqual([[], [], ["title"]]);
});

test("each user chooses full, calm or off and her own mute, and nothing piles up", async ({ gm, player, table }) => {
  await titleCard(gm);
  await player.locator(".mh-cut-in").waitFor();
  await player.locator(".mh-cut-in").waitFor({ state: "detached" });
  const seen = await watchShow(player);
  for (const title of ["One", "Two", "Three", "Four"]) await titleCard(gm, title);
  await player.locator(".mh-cut-in", { hasText: "Four" }).waitFor();
  expect((await seen("cutIns")).length).toBeLessThan(4);

  void table.context;
  await player.emulateMedia({ reducedMotion: "reduce" });
  await setShow(player, "muted", true);
  await seen("sounds");
  await titleCard(gm);
  expect([await seen("cutIns", 1), await seen("sounds")]).toMatchObject([[{ calm: true }], []]);

  await setShow(player, "muted", false);
  await setShow(player, "show", "off");
  await titleCard(gm);
  expect([await seen("sounds", 1), await seen("cutIns")]).toEqual([["title"], []]);
});

test("a boss makes an entrance and a victory is cheered, each to the GM's playlist", async ({ gm, player }) => {
  await gm.evaluate(async () => {
    for (const name of ["Drums", "Fanfare"]) await CONFIG.Playlist.documentClass.create({ name });
  });
  await change(gm, DUCHESS, { "system.hp.max": 1 });
  await muster(gm, { [DUCHESS]: 1 }, false);
  await openBoard(gm);
  await board(gm).locator("[data-action=stage]").click();
  const window = gm.locator(".mh-show");
  await window.waitFor();
  expect(
    await window
      .locator(".mh-show__backdrops img")
      .evaluateAll((all) => all.map(({ src }) => src.split("/").at(-1)).sort()),
  ).toEqual(readdirSync("art/backdrops").sort());
  await window.locator("[name=boss]").selectOption({ label: "Drums" });
  await window.locator("[data-path$='palace.svg']").click();
  await window.locator("[data-path$='palace.svg'][aria-pressed=true]").waitFor();
  await window.locator("[name=victory]").selectOption({ label: "Fanfare" });
  await type(window.locator("[name=title]"), " ３： Tea ");
  await window.locator("[data-action=title]").click();
  await card(player, "Episode 3").waitFor();
  await openBoard(player);
  await board(player).locator("img[src$='palace.svg']").waitFor();

  const playing = () => gm.evaluate(() => game.playlists.filter(({ playing }) => playing).map(({ name }) => name));
  const seen = await watchShow(player);
  await callCombat(gm, "startCombat");
  expect(kinds(await seen("cutIns", 1))).toEqual(["boss"]);
  await expect.poll(playing).toEqual(["Drums"]);
  await passTo(gm, AKARI);
  await use(player, AKARI, "Sunrise Sabre", [DUCHESS]);
  expect(kinds(await seen("cutIns", 1))).toEqual(["victory"]);
  await expect.poll(playing).toEqual(["Fanfare"]);
});

test("mocks of Automated Animations and Sequencer are given the attacker's token and the target's", async ({
  gm,
  player,
}) => {
  await makeScene(gm);
  await muster(gm);
  await place(gm, "crisis");
  await passTo(gm, AKARI);
  for (const page of [gm, player])
    await page.evaluate(async () => {
      const calls = (globalThis.calls = []);
      for (const id of ["autoanimations", "sequencer"]) game.modules.set(id, { active: true });
      const nameOf = (token) => token.actor.name;
      globalThis.AutomatedAnimations = {
        playAnimation: async (source, item, { targets }) =>
          calls.push(["animation", nameOf(source), item.name, ...targets.map(nameOf)]),
      };
      globalThis.Sequence = function () {
        const path = [];
        const chain = {
          effect: () => chain,
          file: () => chain,
          missed: () => chain,
          play: () => calls.push(["sequence", ...path]),
        };
        chain.atLocation = chain.stretchTo = (token) => (path.push(nameOf(token)), chain);
        return chain;
      };
      const macro = (await game.packs.get("magical-heroines.core-macros").getDocuments()).find(({ name }) =>
        /Sequencer/.test(name),
      );
      await macro.execute();
      await macro.execute();
    });
  await sabre(player);
  const bolt = ["sequence", AKARI, "Gloomling 1"];
  await expect
    .poll(() => gm.evaluate(() => globalThis.calls))
    .toEqual([bolt, ["animation", AKARI, "Sunrise Sabre", "Gloomling 1"]]);
  await expect.poll(() => player.evaluate(() => globalThis.calls)).toEqual([bolt]);
});
