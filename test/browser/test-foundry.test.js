// What `npm run test:foundry` does, tried on the preview and on a mock of Foundry's join page.
import { spawnSync } from "node:child_process";
import { expect } from "vitest";
import { listen } from "../../tools/cli/serve.ts";
import { join } from "../real-foundry/join.js";
import { playScenario, PREFIX } from "../real-foundry/scenario.js";
import { test } from "./fixtures.js";
import { makeScene } from "./map.js";

const world = (gm) =>
  gm.evaluate(() =>
    ["actors", "scenes", "combats", "messages"].map((name) => game[name].map((each) => each.toObject())),
  );

test("the scenario passes on the preview, and leaves the world as it found it", async ({ gm, player }) => {
  await makeScene(gm);
  const before = await world(gm);
  await gm.evaluate((prefix) => Actor.create({ name: `${prefix} Left over`, type: "monster" }).then(Boolean), PREFIX);
  const lines = await playScenario(gm, player);
  expect(lines.slice(3).filter((line) => !line.startsWith("ok "))).toEqual([]);
  expect(lines.filter((line) => line.includes("fight a battle"))).toHaveLength(3);
  expect(lines.join()).not.toMatch(/Gamemaster|Player 1/);
  expect(await world(gm)).toEqual(before);
});

const FORMS = {
  list: "<select name=userid><option disabled>Busy<option>Ada</select>",
  typed: "<input name=username>",
};

test.for(Object.keys(FORMS))(
  "it logs in through a join page with a %s name, under a route prefix",
  async (form, { table }) => {
    const pages = {
      join: `<form action=game>${FORMS[form]}<input type=password name=password><button name=join>Join</button></form>
      <script>onsubmit = (event) => { event.preventDefault(); sessionStorage.sent = [...new FormData(event.target).values()]; location = "game"; }</script>`,
      game: `<script>game = { ready: true, system: { id: "magical-heroines" } }</script>`,
    };
    const { server, url } = await listen(
      (request, response) => response.setHeader("content-type", "text/html").end(pages[request.url.slice(1)]),
      0,
    );
    const page = await table.context.newPage();
    await join(page, { url, name: "Ada", password: "hush" });
    expect(await page.evaluate("sessionStorage.sent")).toBe("Ada,hush");
    if (form === "list") await expect(join(page, { url, name: "Busy" })).rejects.toThrow("logged in already");
    server.close();
  },
);

test("it has no default address", () => {
  const run = (...words) =>
    spawnSync(process.execPath, ["--import", "tsx", "test/real-foundry/run.js", ...words], { encoding: "utf8" });
  expect(run("--gm", "A", "--player", "B")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--url is missing"),
  });
});
