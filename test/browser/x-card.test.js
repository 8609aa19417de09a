import { expect } from "vitest";
import { button } from "./battle.js";
import { test } from "./fixtures.js";
import { AKARI, openActor } from "./play.js";

const raised = (page) => page.getByRole("alertdialog", { name: "X-card" });

test("no window covers the X-card's button, at any common width", async ({ player }) => {
  const sheet = await openActor(player, AKARI);
  const raise = button(player, "Raise the X-card");
  for (const width of [1280, 1366, 1536, 1920]) {
    await player.setViewportSize({ width, height: 768 });
    const { x } = await raise.boundingBox();
    await sheet.evaluate((element, left) => Object.assign(element.style, { top: 0, left: `${left}px` }), x - 200);
    await raise.click({ trial: true });
  }
  await player.setViewportSize({ width: 1366, height: 768 });
});

test("its key works from a sheet's control, and it takes the focus from someone who is typing", async ({
  gm,
  player,
}) => {
  const chat = gm.locator("#chat-message");
  await chat.fill("The door");
  await chat.press("Alt+x");
  expect(await raised(gm).count()).toBe(0);
  await chat.fill("The door");

  const sheet = await openActor(player, AKARI);
  const stat = sheet.locator("[data-action=rollStat]").first();
  await stat.press("Alt+x");
  await raised(gm).waitFor();
  await gm.keyboard.type(" opens\n");
  const focused = (page) => page.evaluate(() => document.activeElement.matches("dialog:modal.mh-x-card"));
  expect([await focused(gm), await focused(player), await gm.evaluate(() => game.paused)]).toEqual([true, true, false]);

  await player.keyboard.press("Escape");
  await raised(player).waitFor({ state: "detached" });
  expect(await stat.evaluate((element) => element === document.activeElement)).toBe(true);
  for (const key of ["Tab", "Enter"]) await gm.keyboard.press(key);
  await raised(gm).waitFor({ state: "detached" });
  expect(await chat.evaluate((element) => [element === document.activeElement, element.value])).toEqual([
    true,
    "The door",
  ]);
});
