import axe from "axe-core";
import { expect } from "vitest";
import { board, muster, swipe, token } from "./battle.js";
import { test } from "./fixtures.js";
import { AKARI, card, dragFromPack, lastWarning, openActor, row, textOf, toggleEditing } from "./play.js";

const NASTY = `"Q" <img src=x onerror=alert(1)> {name} $& 'z'`;

test("quotes and angle brackets in names stay text on sheets, tooltips, dialogs, cards and warnings", async ({
  player,
}) => {
  await player.evaluate(async (name) => {
    const { character } = game.user;
    for (const each of ["Clear Skies", "Friendship Knot", "Headstrong"])
      await character.items.getName(each).update({ name });
    await character.update({
      name,
      "system.emotions.ideal.name": name,
      "system.biography": "<p>ok<img src=data:, onerror=alert(1)></p>",
    });
    await character.items.find((item) => item.type === "spell" && item.name === name).show();
    await game.system.api.crisis.rollCharaloss(character);
  }, NASTY);
  const sheet = await openActor(player, NASTY);
  expect(await textOf(sheet.locator(".mh-name"))).toBe(NASTY);
  expect(await textOf(row(sheet, NASTY).locator("strong"))).toBe(NASTY);
  await sheet.locator("[data-action=rollStat][data-stat=body]").hover();
  await expect.poll(() => textOf(player.locator("#tooltip"))).toContain(`${NASTY} +2`);
  expect(await textOf(card(player, "Half action").locator("h3"))).toBe(NASTY);
  expect(await textOf(card(player, "Charaloss"))).toContain(`Ideals: ${NASTY}+2d6${NASTY}+1d6`);
  await dragFromPack(player, "Spells", "Clear Skies", sheet);
  await expect.poll(() => textOf(lastWarning(player))).toBe(`${NASTY} already has “${NASTY}”.`);
  await lastWarning(player).click();
  await toggleEditing(sheet);
  expect(await sheet.locator("[name=name]").inputValue()).toBe(NASTY);
  await row(sheet, NASTY).locator("[data-action=removeItem]").click();
  expect(await textOf(player.locator("dialog p"))).toBe(`Remove “${NASTY}” from this sheet?`);
  expect(await player.locator("[onerror]").count()).toBe(0);
});

test("such names stay text in a battle too", async ({ gm, player }) => {
  await gm.evaluate(async (name) => void (await game.actors.getName("Gloomling").update({ name })), NASTY);
  await muster(gm, { [NASTY]: 2 });
  await swipe(gm, [1, 1], AKARI, `${NASTY} 1`);
  expect(await textOf(card(player, "Cold Swipe").locator(".mh-card__head p"))).toBe(`${NASTY} 1`);
  expect(await textOf(token(player, `${NASTY} 2`).locator("strong"))).toBe(`${NASTY} 2`);
  await board(player).getByText(`${NASTY} 1 is acting.`).waitFor();
  expect(await player.locator("[onerror]").count()).toBe(0);
});

// A tour meets only some pairs: a caution on a picked power, say, depends on what "Surprise me" chose.
test.for(["light", "dark"])("every ink of every %s palette is legible on every surface", async (theme, { gm }) => {
  await gm.evaluate(axe.source);
  const { faint, legible } = await gm.evaluate(async (theme) => {
    const samples = ["paper", "raised", "chosen"].flatMap((surface) =>
      ["ink", "faint", "accent", "good", "bad"].map(
        (ink) => `<p style="color: var(--mh-${ink}); background: var(--mh-${surface})">${ink} on ${surface}</p>`,
      ),
    );
    const palettes = ["", "mh-crisis", "mh-garden", "mh-catgirl"].flatMap((game) => [game, `${game} mh-monster`]);
    document.body.className = `theme-${theme}`;
    document.body.style.cssText = "display: grid; grid-template: auto / repeat(8, 1fr)";
    document.body.innerHTML = palettes
      .map((palette) => `<div class="magical-heroines ${palette}">${samples.join("")}</div>`)
      .join("");
    const { violations, passes } = await globalThis.axe.run("body", { runOnly: ["color-contrast"], elementRef: true });
    const named = (results) =>
      results.flatMap(({ nodes }) =>
        nodes.map(({ element }) => `${element.parentNode.className}: ${element.textContent}`),
      );
    return { faint: named(violations), legible: named(passes) };
  }, theme);
  expect(faint).toEqual([]);
  expect(legible).toHaveLength(8 * 3 * 5);
});
