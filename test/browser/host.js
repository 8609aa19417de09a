// Serves the built preview and opens seats at it in real Chromium.
import { chromium } from "playwright-core";
import sirv from "sirv";
import { seeded } from "../../src/engine/odds/random.ts";
import { findBrowser } from "../../tools/browser.ts";
import { listen } from "../../tools/cli/serve.ts";
import { sparringWorld } from "./sparring.js";

const SEED = Number(process.env.SEED ?? 1);

/** Dice that a test does not load, and "Surprise me", come out the same in every run. */
const SEED_DICE = `Math.random = (${seeded})(${SEED}, Number(new URLSearchParams(location.search).get("tab")))`;

/** Chromium draws a background tab once a second, which makes every click wait, so each seat gets a window. */
async function newWindow(browser, context) {
  const [first] = context.pages();
  if (!first) return context.newPage();
  const { targetInfo } = await (await context.newCDPSession(first)).send("Target.getTargetInfo");
  const target = { url: "about:blank", newWindow: true, browserContextId: targetInfo.browserContextId };
  const [page] = await Promise.all([
    context.waitForEvent("page"),
    (await browser.newBrowserCDPSession()).send("Target.createTarget", target),
  ]);
  return page;
}

/** A browser profile, as the preview's seats share one. Its tabs and its cache serve one table after another. */
async function newProfile(browser, { packs, site = "build/preview" }) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 30_000));
  await context.addInitScript(SEED_DICE);
  const profile = { context, idle: [], json: { packs: packs && JSON.stringify(packs) } };
  const files = sirv(site, { maxAge: 3600, immutable: true });
  const answer = (request, response) => {
    const name = /^\/(\w+)\.json$/.exec(request.url)?.[1];
    if (!profile.json[name]) return files(request, response);
    response.setHeader("cache-control", name === "world" ? "no-store" : "max-age=3600").end(profile.json[name]);
  };
  const listening = await listen(answer, 0);
  // A table that was never closed must not keep its script from ending.
  listening.server.unref();
  return Object.assign(profile, listening);
}

let worlds = 0;

function tableIn(browser, profile, release) {
  const world = ++worlds;
  const [pages, problems] = [[], []];
  let altered = false;
  return {
    problems,
    /** A test that takes this may change it in any way, so it is not used again. */
    get context() {
      altered = true;
      return profile.context;
    },
    async seat(user) {
      const page = profile.idle.pop() ?? (await newWindow(browser, profile.context));
      await page.goto(`${profile.url}?user=${user}&world=${world}&tab=${pages.push(page)}`, { waitUntil: "commit" });
      page.on("pageerror", (error) => problems.push(`${user}: ${error.stack || error.message}`));
      page.on(
        "console",
        (message) =>
          message.type() === "error" && problems.push(`${user}: ${message.text()} ${message.location().url}`),
      );
      await page.waitForFunction(() => globalThis.game?.ready || document.querySelector(".failure"));
      return page;
    },
    async close() {
      const open = pages.filter((page) => !page.isClosed());
      for (const page of open) {
        for (const event of ["pageerror", "console", "request"]) page.removeAllListeners(event);
        await page.unrouteAll();
        await page.mouse.move(0, 0);
        await page.evaluate(() => localStorage.clear());
      }
      profile.idle.push(...open);
      for (const popup of profile.context.pages()) if (!profile.idle.includes(popup)) await popup.close();
      await release(altered || !open.length);
    },
  };
}

export async function startHost() {
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  const sparring = sparringWorld();
  let spare;
  const discard = async ({ context, server }) => {
    await context.close();
    server.close();
  };
  return {
    /** A fresh world. With `served` as `{}` it is the demo world, and `served.world` replaces that. `served.site` is another build. */
    async newTable({ served = sparring } = {}) {
      const reusable = served.packs === sparring.packs;
      const profile = (reusable && spare) || (await newProfile(browser, served));
      if (reusable) spare = undefined;
      profile.json.world = served.world && JSON.stringify(served.world);
      return tableIn(browser, profile, (spoilt) => (reusable && !spoilt ? (spare = profile) : discard(profile)));
    },
    async stop() {
      if (spare) await discard(spare);
      await browser.close();
    },
  };
}
