// `npm run test:foundry`: plays the scenario in a Foundry server that its owner names, and prints a report.
import { parseArgs } from "node:util";
import { chromium } from "playwright-core";
import { findBrowser } from "../../tools/browser.ts";
import { join } from "./join.js";
import { playScenario, PREFIX } from "./scenario.js";

const USAGE = `Usage: npm run test:foundry -- --url ADDRESS --gm NAME --player NAME

Launch a Magical Heroines world on your own Foundry server, and log out of it as these two users.
Give their passwords, if they have any, as FOUNDRY_GM_PASSWORD and FOUNDRY_PLAYER_PASSWORD.
It makes actors whose names begin with ${PREFIX}, and battles and cards, and removes them again.`;

function readOptions() {
  const text = { type: "string" };
  const { values } = parseArgs({ options: { url: text, gm: text, player: text } });
  const missing = ["url", "gm", "player"].find((name) => !values[name]?.trim());
  if (missing) throw new Error(`--${missing} is missing.\n${USAGE}`);
  const url = URL.parse(values.url.trim());
  if (!/^https?:$/.test(url?.protocol)) throw new Error(`--url takes an http or https address, not "${values.url}".`);
  // An address copied from the browser ends in the page that was open.
  url.pathname = url.pathname.replace(/(\/(join|game))?\/?$/, "/");
  return { url: url.href, gm: values.gm.trim(), player: values.player.trim() };
}

async function run({ url, ...names }) {
  // Foundry's canvas needs WebGL.
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ["--enable-gpu", "--ignore-gpu-blocklist"],
  });
  try {
    const pages = [];
    for (const [seat, name] of Object.entries(names)) {
      // A login is a cookie, so each user needs a profile of her own.
      const page = await (await browser.newContext({ viewport: { width: 1600, height: 900 } })).newPage();
      await join(page, { url, name, password: process.env[`FOUNDRY_${seat.toUpperCase()}_PASSWORD`] });
      pages.push(page);
    }
    return await playScenario(...pages);
  } finally {
    await browser.close();
  }
}

try {
  const lines = await run(readOptions());
  const count = (word) => lines.filter((line) => line.startsWith(`${word} `)).length;
  console.log([...lines, `${count("ok")} passed, ${count("FAILED")} failed, ${count("skipped")} skipped`].join("\n"));
  process.exitCode = count("FAILED") ? 1 : 0;
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
