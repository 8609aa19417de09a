// What a table makes by hand works as well as what comes in the compendia.
import { expect } from "vitest";
import { button, muster, swipe } from "./battle.js";
import { MARMALADE } from "./catgirl.js";
import { test } from "./fixtures.js";
import { HINATA } from "./garden.js";
import {
  AKARI,
  card,
  cards,
  change,
  dialog,
  lastWarning,
  MIZUKI,
  openActor,
  read,
  say,
  sidebar,
  textOf,
  toggleEditing,
} from "./play.js";

async function openRefresh(page, name) {
  const sheet = await openActor(page, name);
  await toggleEditing(sheet);
  await button(sheet, "Refresh items from the compendium").click();
  const window = page.locator(".application:not(.mh-sheet)", { hasText: "Refresh items" });
  await window.waitFor();
  return window;
}

test("Refresh follows the GM's house rule and her own spells, under any name", async ({ gm }) => {
  await gm.evaluate(async (name) => {
    const all = await game.packs.get("magical-heroines.crisis-spells").getDocuments();
    const ruled = await Item.implementation.create(
      game.items.fromCompendium(all.find((each) => each.name === "Clear Skies")),
    );
    await ruled.update({ "system.cost": 7 });
    await game.actors.getName(name).items.getName("Clear Skies").update({ "system.cost": 7 });
    await Item.implementation.create({ name: "Tea Storm", type: "spell" });
    const sabre = game.actors.getName(name).items.getName("Sunrise Sabre");
    await sabre.update({ "system.description": `\n${sabre.system.description.replaceAll(" ", "  ")}` });
  }, AKARI);
  const sheet = await openActor(gm, AKARI);
  await sidebar(gm, "Items");
  await gm.locator("#items .directory-item", { hasText: "Tea Storm" }).dragTo(sheet.locator(".mh-portrait").first());
  await sheet.getByText("Tea Storm").waitFor();
  await gm.evaluate(async (name) => {
    await game.actors.getName(name).items.getName("Tea Storm").update({ name: "Her Own Tea" });
    await game.items.getName("Tea Storm").update({ "system.cost": 5 });
  }, AKARI);
  const window = await openRefresh(gm, AKARI);
  expect((await window.locator(".mh-row").allTextContents()).join()).toMatch(/^[^,]*Her Own Tea[^,]*$/);
  await button(window, "Refresh these").click();
  const costs = (name) =>
    ["Clear Skies", "Her Own Tea"].map((item) => game.actors.getName(name).items.getName(item).system.cost);
  await expect.poll(() => gm.evaluate(costs, AKARI)).toEqual([7, 5]);
});

test("Refresh finds nothing to change on any character of the compendia", async ({ gm }) => {
  const differing = await gm.evaluate(async () => {
    const found = [];
    for (const pack of game.packs.filter(({ documentName }) => documentName === "Actor"))
      for (const entry of (await pack.getDocuments()).filter(({ items }) => items.size)) {
        const actor = await Actor.implementation.create(game.actors.fromCompendium(entry));
        await actor.sheet.render({ force: true, renderContext: "createActor" });
        actor.sheet.element.querySelector("[data-action=refresh]").click();
        const find = () =>
          [...foundry.applications.instances.values()].find(
            ({ rendered, title }) => rendered && /^Refresh/.test(title),
          );
        while (!find()) await new Promise((resolve) => setTimeout(resolve, 5));
        for (const row of find().element.querySelectorAll(".mh-row"))
          found.push(`${actor.name}: ${row.textContent.replace(/\s+/g, " ")}`);
        await find().close();
        await actor.delete();
      }
    return found;
  });
  expect(differing).toEqual([]);
});

test("a defence spell whose target was left as it came is offered", async ({ gm, player }) => {
  await gm.evaluate(async (name) => {
    const system = { timing: "defence", effects: { ward: { kind: "reduce", dice: 1 } } };
    await game.actors.getName(name).createEmbeddedDocuments("Item", [{ name: "Parasol", type: "spell", system }]);
  }, AKARI);
  await muster(gm);
  await swipe(gm, [1, 1]);
  await button(card(player, "Cold Swipe"), "Parasol").click();
  await card(player, "Parasol from Akari").waitFor();
});

test.for(["", "ice"])("an upgrade keeps a parent that is renamed, whose identifier is “%s”", async (slug, { gm }) => {
  await gm.evaluate(
    async ([name, slug]) => {
      const [parent] = await game.actors.getName(name).createEmbeddedDocuments("Item", [
        { name: "Ice Lance", type: "power", system: { slug } },
        { name: "Long Lance", type: "power", system: { effect: "strongerBeam", upgrades: "ice lance" } },
      ]);
      await parent.update({ name: "Sorbet" });
    },
    [HINATA, slug],
  );
  const sheet = await openActor(gm, HINATA);
  expect(await sheet.locator(".mh-row--branch", { hasText: "Long Lance" }).count()).toBe(1);
});

test("an avenger made by hand has Wits and Nerve, and her friends can target her", async ({ gm, player }) => {
  const stats = await gm.evaluate(async () => {
    const ownership = { default: 0, [game.users.getName("Player 2").id]: 3 };
    const { system } = await Actor.implementation.create({ name: "Tabby", type: "avenger", ownership });
    return Object.values(system.characteristics).map(({ name }) => name);
  });
  expect(stats).toEqual(["Wits", "Nerve"]);
  await player.waitForFunction(() => game.actors.getName("Tabby"));
  await player.evaluate(
    (name) => void game.system.api.catgirl.attack(game.actors.getName(name), { dialog: true }),
    MARMALADE,
  );
  expect(await textOf(dialog(player).locator("[name=target]"))).toContain("Tabby");
});

test("an emotion follows a friend's new name, and cannot be entered twice", async ({ gm, player }) => {
  const identity = await read(gm, MIZUKI, "system.identity");
  const [friend, typed] = [
    { kind: "hostility", name: MIZUKI, identity, rank: 1 },
    { kind: "hostility", name: "", identity: "", rank: 1 },
  ];
  await change(player, AKARI, { "system.emotions": { friend, typed } });
  await change(gm, MIZUKI, { name: "Mimi" });
  await expect.poll(() => read(player, AKARI, "system.emotions.friend.name")).toBe("Mimi");
  await change(player, AKARI, { "system.emotions.typed.name": " MIMI " });
  await expect.poll(() => textOf(lastWarning(player))).toContain("already has that emotion");
  expect(await read(player, AKARI, "system.emotions.typed.name")).toBe("");
});

test("/pool speaks as her knight, and a player stops speaking as a heroine whom she has given up", async ({
  gm,
  player,
}) => {
  await say(player, "/pool 3");
  expect(await textOf(cards(player).last())).toContain(HINATA);
  const id = await player.evaluate(() => game.user.id);
  await change(gm, MIZUKI, { [`ownership.${id}`]: 3 });
  await change(gm, AKARI, { [`ownership.${id}`]: 1 });
  await expect.poll(() => player.evaluate(() => game.user.character.name)).toBe(MIZUKI);
  await expect.poll(() => textOf(player.locator("#table .directory-list").first())).not.toContain(AKARI);
});
