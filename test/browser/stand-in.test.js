// The other browser tests are worth something only while the stand-in stays this strict.
import { expect } from "vitest";
import { test } from "./fixtures.js";
import { AKARI, change, MIZUKI, read } from "./play.js";

test("a member that is not modelled throws", async ({ player }) => {
  const reads = [
    "game.canvas",
    "foundry.utils.duplicate",
    "CONFIG.Dice.rollModes",
    "game.user.character.data",
    "game.user.character.system.nope",
    "game.actors.nope",
    "new Roll('1d6').nope",
    "Actor.nope",
    "Hooks.on('renderChatMessage', () => {})",
  ];
  for (const code of reads) await expect(player.evaluate(code), code).rejects.toThrow("does not model");
});

test("a player cannot write what she does not own", async ({ player }) => {
  await expect(change(player, MIZUKI, { "system.hp.value": 1 })).rejects.toThrow("lacks permission");
  const writes = [
    "Actor.create({ type: 'heroine', name: 'A' })",
    "ChatMessage.create({ content: 'a', author: 'gm00000000000000' })",
    "game.actors.getName('Gloomling').toggleStatusEffect('bound', { active: true })",
  ];
  for (const code of writes) await expect(player.evaluate(code), code).rejects.toThrow("lacks permission");
});

test("numbers are clamped, unknown keys dropped, bad choices and undeclared types refused", async ({ gm, table }) => {
  await change(gm, AKARI, { "system.level": 500, "system.mood": "sunny" });
  expect([await read(gm, AKARI, "system.level"), await read(gm, AKARI, "_source.system.mood")]).toEqual([
    99,
    undefined,
  ]);
  await change(gm, AKARI, { "system.allegiance": "pirate" });
  expect(await read(gm, AKARI, "system.allegiance")).toBe("player");
  expect(table.problems.splice(0)).toEqual([expect.stringContaining("not a valid choice")]);
  await expect(gm.evaluate("Actor.create({ type: 'pirate', name: 'A' })")).rejects.toThrow("not a valid type");
});

test("core's End Encounter is modal until its deletion is done, and its keys are live on an unmarked button", async ({
  gm,
}) => {
  await gm.evaluate(async () => {
    const combat = await Combat.implementation.create({});
    combat._preDelete = () => foundry.applications.api.DialogV2.confirm({ content: "<p>Behind</p>" });
    void Combat.prototype.endCombat.call(combat);
  });
  await gm.locator("dialog:modal [data-action=yes]").click();
  const behind = gm.locator("dialog", { hasText: "Behind" }).locator("[data-action=yes]");
  expect(await behind.evaluate((button) => (button.focus(), button.matches(":focus")))).toBe(false);
  await gm.evaluate(() => {
    document.querySelector("dialog:modal").remove();
    document.body.appendChild(document.createElement("button")).focus();
  });
  await gm.keyboard.press("Space");
  expect(await gm.evaluate(() => game.paused)).toBe(true);
});

test("an embedded document in a batch needs its parent", async ({ gm }) => {
  const batch = "foundry.documents.modifyBatch([{ action: 'update', documentName: 'Token', updates: [{ _id: 'a' }] }])";
  await expect(gm.evaluate(batch)).rejects.toThrow("must name their parent");
});
