// Makes the manual's pictures, and the README's moving one, in docs/manual/pictures/.
import sharp from "sharp";
import { board, button, openBoard, passTo, play, token } from "./battle.js";
import { startHost } from "./host.js";
import { makeScene, place, showMap } from "./map.js";
import { AKARI, change, follow, loadDice, sidebar } from "./play.js";
import { setShow, transform } from "./show.js";
import * as rounds from "./worked-rounds.js";

const FOLDER = "docs/manual/pictures";

async function shoot(name, subject) {
  const page = subject.page?.() ?? subject;
  await page.mouse.move(0, 0);
  await page.waitForTimeout(300);
  await sharp(await subject.screenshot())
    .webp({ quality: 80 })
    .toFile(`${FOLDER}/${name}.webp`);
}

/** The four ready heroines against the first episode's foes. */
async function stage({ gm, player }) {
  for (const page of [gm, player]) await setShow(page, "tourOffered", true);
  await gm.evaluate(async () => {
    const { crisis } = game.system.api;
    const combat = await Combat.implementation.create({});
    for (const heroine of game.actors.filter(({ type }) => type === "heroine")) {
      await heroine.update({
        "system.cp.value": 2,
        "system.row": /Mizuki|Suzume/.test(heroine.name) ? "back" : "front",
      });
      await crisis.addToBattle(combat, heroine);
    }
    await crisis.addToBattle(combat, game.actors.getName("Gloomling"), 2);
    await crisis.addToBattle(combat, game.actors.getName("Clockwork Crow"));
  });
}

async function windows(seats) {
  const { gm } = seats;
  await gm.evaluate(() => game.system.api.crisis.openSeason().then(Boolean));
  await shoot("season", gm.locator(".mh-season"));
  await gm.locator(".mh-season [data-action=close]").click();
  await follow(
    gm,
    "[[/forecast crisis for 4: 4 gloomling, 2 clockwork-crow; gloomling, 3 odd-sock, 2 clockwork-crow; the-king-of-lost-property]]",
  );
  await gm.locator(".mh-oracle__win").waitFor({ timeout: 60_000 });
  await shoot("forecast", gm.locator(".mh-forecast-window"));
  await gm.locator(".mh-forecast-window [data-action=close]").click();
  await stage(seats);
  await openBoard(gm);
  await button(board(gm), "Foes on autopilot").click();
  await button(board(gm), "Begin the battle").click();
  await board(gm).getByText("Round 1").waitFor();
  await button(board(gm), "Suggest").click();
  await gm.waitForTimeout(2000);
  await shoot("autopilot", board(gm));
  await makeScene(gm);
  await place(gm, "crisis");
  await showMap(gm);
  await shoot("map", gm);
}

const FRAME_MS = 100;

/** Films a page while `act` runs. The page's time is slowed, so that a slow machine misses no frame. */
async function film(page, slowdown, act) {
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 1 / slowdown });
  await page.evaluate((slowdown) => {
    const wait = setTimeout;
    globalThis.setTimeout = (run, ms, ...rest) => wait(run, ms > 250 ? ms * slowdown : ms, ...rest);
  }, slowdown);
  const frames = [];
  session.on("Page.screencastFrame", ({ data, sessionId, metadata }) => {
    frames.push({ at: (metadata.timestamp * 1000) / slowdown, data });
    session.send("Page.screencastFrameAck", { sessionId }).catch(() => undefined);
  });
  await session.send("Page.startScreencast", { format: "jpeg", quality: 92 });
  await act((ms) => page.waitForTimeout(ms * slowdown));
  await session.send("Page.stopScreencast");
  const kept = [];
  for (const frame of frames)
    if (frame.at - (kept.at(-1)?.at ?? 0) >= FRAME_MS || frame === frames.at(-1)) kept.push(frame);
  return kept.map(({ at, data }, place) => ({ data, delay: Math.round((kept[place + 1]?.at ?? at + 1500) - at) }));
}

async function round(seats) {
  const { gm, player } = seats;
  await stage(seats);
  await gm.evaluate(() => game.combats.contents[0].startCombat().then(Boolean));
  await passTo(gm, AKARI);
  await change(gm, "Gloomling 1", { "system.hp.value": 14 });
  await transform(player, AKARI, false);
  await sidebar(player, "Chat");
  await player.addStyleTag({ content: ".notification, #banner { visibility: hidden }" });
  await player.waitForTimeout(2000);
  const frames = await film(player, 4, async (wait) => {
    await player.evaluate(() => void game.system.api.crisis.transform(game.user.character));
    await wait(1200);
    await shoot("cut-in", player);
    await wait(1500);
    await loadDice(gm, [5, 6]);
    await play(player, "Sunrise Sabre", "Gloomling 1");
    await wait(1500);
    await passTo(gm, "Gloomling 2");
    await loadDice(gm, [2, 3]);
    await gm.evaluate(
      (name) =>
        void game.actors
          .getName("Gloomling 2")
          .items.getName("Cold Swipe")
          .use({ targets: [game.actors.getName(name)] }),
      AKARI,
    );
    await wait(1300);
    await button(board(player).locator(".mh-board__awaiting"), /^Crown/).click();
    await wait(1500);
    await passTo(gm, AKARI);
    await button(board(player), "Finisher").click();
    await token(player, "Gloomling 2").locator("[data-choice]").click();
    await wait(700);
    await button(board(player).locator(".mh-board__awaiting"), /^2 CP/).click();
    for (const left of [3, 2, 1]) {
      const gifts = button(gm.locator(".chat-message").last(), /^2 CP/);
      await gifts.nth(left).waitFor({ state: "detached" });
      await gifts.first().click();
    }
    await wait(3000);
  });
  const small = await Promise.all(
    frames.map(({ data }) => sharp(Buffer.from(data, "base64")).resize(960).png().toBuffer()),
  );
  await sharp(small, { join: { animated: true } })
    .webp({ quality: 62, delay: frames.map(({ delay }) => delay), loop: 0 })
    .toFile(`${FOLDER}/round.webp`);
}

const SCENES = { ...rounds, windows, round };
const named = process.argv.slice(2);

const host = await startHost();
try {
  for (const name of named.length ? named : Object.keys(SCENES)) {
    const table = await host.newTable({ served: {} });
    const seats = {
      gm: await table.seat("gm"),
      player: await table.seat("player1"),
      player2: await table.seat("player2"),
    };
    if (!(name in rounds)) await seats.gm.locator(".mh-welcome [data-action=close]").click();
    await SCENES[name](seats, shoot);
    await table.close();
  }
} finally {
  await host.stop();
}
