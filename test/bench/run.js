// Measures the built system in Chromium. docs/dev/performance.md gives the method.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { startHost } from "../browser/host.js";
import { showFrameMs } from "./frames.js";
import * as inPage from "./in-page.js";

const TARGETS = {
  startupGzipKb: 64,
  sheetUpdateRatio: 1.5,
  sheetGrowth: 10,
  forecastMs: 2000,
  forecastGrowth: 3,
  oddsMs: 2,
  heapGrowthMb: 2,
  botMs: 100,
  clickGrowth: 1.3,
  boardGrowth: 1.5,
  showFrameMs: 8,
  searchMs: 16,
};

async function startupGzipKb(table) {
  const scripts = [];
  table.context.on(
    "response",
    (response) => /\/systems\/.*\.js$/.test(response.url()) && scripts.push(response.body()),
  );
  const page = await table.seat("player1");
  // Anything that is fetched straight after `ready` is start-up too.
  await page.waitForTimeout(2000);
  const sizes = (await Promise.all(scripts)).map((body) => gzipSync(body).length);
  await page.close();
  return sizes.reduce((total, size) => total + size) / 1024;
}

async function heapGrowthMb(page, id) {
  const session = await page.context().newCDPSession(page);
  const heapAfter = async (times) => {
    await page.evaluate(inPage.openAndClose, [id, times]);
    await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Runtime.getHeapUsage")).usedSize;
  };
  const before = await heapAfter(20);
  return ((await heapAfter(200)) - before) / 2 ** 20;
}

const LINE_UP = JSON.parse(readFileSync("test/bench/line-up.json", "utf8"));

/** In a tab that has just loaded, and after one run to warm up. */
async function battleMs(gm) {
  await gm.reload();
  await gm.waitForFunction(() => globalThis.game?.ready, null, { timeout: 120_000 });
  await gm.evaluate(inPage.stage, [LINE_UP, 4, 6]);
  await gm.evaluate(inPage.battleMs);
  return gm.evaluate(inPage.battleMs);
}

async function campaignGrowth(gm) {
  const fresh = await battleMs(gm);
  await gm.evaluate(inPage.age, [300, 5000]);
  const aged = await battleMs(gm);
  return { clickGrowth: aged.click / fresh.click, boardGrowth: aged.board / fresh.board };
}

const host = await startHost();
try {
  const table = await host.newTable({ served: {} });
  const figures = { startupGzipKb: await startupGzipKb(table) };
  const gm = await table.seat("gm");
  await gm.locator(".mh-welcome [data-action=close]").click();
  const veteran = await gm.evaluate(inPage.makeHeroine, 40);
  const [few, many] = [
    await gm.evaluate(inPage.openingMs, veteran),
    await gm.evaluate(inPage.openingMs, await gm.evaluate(inPage.makeHeroine, 400)),
  ];
  const [small, large] = [
    await gm.evaluate(inPage.forecast, [LINE_UP, 1, 10_000]),
    // About as many turns, so that starting the worker weighs the same in both.
    await gm.evaluate(inPage.forecast, [LINE_UP, 10, 2500]),
  ];
  Object.assign(figures, {
    sheetUpdateRatio: await gm.evaluate(inPage.updateRatio, veteran),
    sheetGrowth: many / few,
    forecastMs: small.ms,
    forecastGrowth: large.ms / large.turns / (small.ms / small.turns),
    oddsMs: await gm.evaluate(inPage.oddsMs),
    heapGrowthMb: await heapGrowthMb(gm, veteran),
  });
  await gm.evaluate(inPage.stage, [LINE_UP, 6, 12]);
  figures.botMs = await gm.evaluate(inPage.botMs);
  figures.showFrameMs = await showFrameMs(gm);
  Object.assign(figures, await campaignGrowth(gm));
  figures.searchMs = await gm.evaluate(inPage.searchMs);
  if (table.problems.length) throw new Error(table.problems.join("\n"));
  const rounded = Object.fromEntries(Object.keys(TARGETS).map((key) => [key, Number(figures[key].toPrecision(3))]));
  if (process.argv.includes("--json")) console.log(JSON.stringify(rounded));
  else
    console.table(
      Object.entries(rounded).map(([key, figure]) => ({
        key,
        figure,
        target: TARGETS[key],
        met: figure <= TARGETS[key],
      })),
    );
} finally {
  await host.stop();
}
