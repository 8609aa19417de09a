import { expect } from "vitest";
import { test } from "./fixtures.js";
import { AKARI, dragFromPack, DUCHESS, lastWarning, MIZUKI, openActor, read, row, sidebar, textOf } from "./play.js";

const stored = (page, name) => page.evaluate((name) => game.actors.getName(name).toObject(), name);

async function dragActor(page, name, sheet) {
  await sidebar(page, "Actors");
  await page.locator("#actors .directory-item", { hasText: name }).dragTo(sheet.locator(".mh-portrait"));
}

test("a duplicate spell is refused by name, even when her copy has been renamed", async ({ player }) => {
  await player.evaluate(
    async () => void (await game.user.character.items.getName("Clear Skies").update({ name: "Ciel clair" })),
  );
  const before = await stored(player, AKARI);
  await dragFromPack(player, "Spells", "Clear Skies", await openActor(player, AKARI));
  await expect.poll(() => textOf(lastWarning(player))).toBe(`${AKARI} already has “Ciel clair”.`);
  expect(await stored(player, AKARI)).toEqual(before);
});

test("a home-made spell is a duplicate whatever its case, spacing or accents, also when dropped twice at once", async ({
  gm,
}) => {
  const names = await gm.evaluate(async (name) => {
    const { sheet, items } = game.actors.getName(name);
    await sheet.render({ force: true });
    const spells = await Item.createDocuments(
      ["Éclair  Final", "eclair final"].map((name) => ({ type: "spell", name })),
    );
    await Promise.all(spells.map((spell) => sheet._onDropItem(new DragEvent("drop"), spell)));
    return items.filter((item) => /final/i.test(item.name)).map((item) => item.name);
  }, AKARI);
  expect(names).toEqual(["Éclair  Final"]);
});

test("a monster refuses an armour and takes a spell", async ({ gm }) => {
  const sheet = await openActor(gm, "Gloomling");
  const before = await stored(gm, "Gloomling");
  await dragFromPack(gm, "Equipment", "Aurora Wards", sheet);
  await expect
    .poll(() => textOf(lastWarning(gm)))
    .toBe("Gloomling cannot take “Aurora Wards” (Armour). A monster has only weapons and spells.");
  expect(await stored(gm, "Gloomling")).toEqual(before);
  await dragFromPack(gm, "Spells", "Comet Lance", sheet);
  expect(await textOf(row(sheet, "Comet Lance"))).toContain("3d6+1 damage");
});

test("a drop on a sheet that she does not own is refused", async ({ player }) => {
  await dragFromPack(player, "Spells", "Starthread", await openActor(player, MIZUKI));
  await expect.poll(() => textOf(lastWarning(player))).toBe(`Only an owner of ${MIZUKI} can do that.`);
});

test("letting go of her own item on her sheet only reorders it", async ({ player }) => {
  const sheet = await openActor(player, AKARI);
  const count = await read(player, AKARI, "items.size");
  await row(sheet, "Sunrise Sabre").dragTo(sheet.locator(".mh-portrait"));
  await row(sheet, "Clear Skies").dragTo(row(sheet, "Daybreak Strike"));
  await expect.poll(() => sheet.locator("[data-lists=spell] strong").first().textContent()).toBe("Clear Skies");
  expect(await read(player, AKARI, "items.size")).toBe(count);
});

test("a seal and a specialty change her numbers, and the sheet turns to where they went", async ({ player }) => {
  const sheet = await openActor(player, AKARI);
  await dragFromPack(player, "Seals", "Startled Hare", sheet);
  await row(sheet, "Startled Hare").waitFor();
  await dragFromPack(player, "Specialties", "Watchful", sheet);
  await row(sheet, "Watchful").waitFor();
  expect(await read(player, AKARI, "system.iv")).toBe(6 + 3 + 3);
});

test("an actor dropped on a heroine becomes an emotion, and on a monster its master", async ({ gm }) => {
  const heroine = await openActor(gm, MIZUKI);
  await dragActor(gm, "Gloomling", heroine);
  expect(await textOf(heroine.locator(".mh-emotion--hostility"))).toBe("HostilityGloomling");
  await dragActor(gm, "Gloomling", heroine);
  await expect.poll(() => textOf(lastWarning(gm))).toContain("already has that emotion");
  await gm.keyboard.press("Escape");
  await dragActor(gm, "Clockwork Crow", await openActor(gm, "Gloomling"));
  await expect.poll(() => read(gm, "Gloomling", "system.master.name")).toBe("Clockwork Crow");
  await gm.keyboard.press("Escape");
  await dragActor(gm, "Gloomling", await openActor(gm, DUCHESS));
  await expect.poll(() => textOf(lastWarning(gm))).toBe(`That would make ${DUCHESS} its own master.`);
});

test("a folder is refused with what to do instead", async ({ player }) => {
  const sheet = await openActor(player, AKARI);
  await sheet.evaluate((element) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Folder", uuid: "Folder.aaaaaaaaaaaaaaaa" }));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect.poll(() => textOf(lastWarning(player))).toContain("one at a time");
});
