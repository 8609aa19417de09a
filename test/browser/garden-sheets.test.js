import { expect } from "vitest";
import { button } from "./battle.js";
import { answerCall, control, finish, guide, party, remarks, surprise, turnTo } from "./career.js";
import { test } from "./fixtures.js";
import { call, GARDEN, HINATA, hits, loadPools, SUMIRE, SUNFLOWER, vitals, WOLF } from "./garden.js";
import {
  card,
  change,
  dialog,
  dragFromPack,
  lastWarning,
  openActor,
  read,
  reload,
  row,
  showTab,
  sidebar,
  textOf,
  toggleEditing,
  tools,
  type,
} from "./play.js";

const placeTokens = (gm) =>
  gm.evaluate(async (name) => {
    const actor = game.actors.getName(name);
    await actor.update({ "system.other.token": `${actor.system.other.img}?token`, "system.look.face": "" });
    for (const scene of ["Street", "Roof"])
      await Scene.create({
        name: scene,
        tokens: [{ name, actorId: actor.id, actorLink: true, texture: { src: actor.prototypeToken.texture.src } }],
      });
  }, HINATA);

const looks = (page) =>
  page.evaluate(() => {
    const tokens = game.scenes.map((scene) => scene.tokens.contents[0]);
    const { actor } = tokens[0];
    const short = ({ name, texture }) => `${name} ${texture.src.split("/").at(-1).replace(/^\w+/, "")}`;
    return [{ name: actor.name, texture: { src: actor.img } }, actor.prototypeToken, ...tokens].map(short);
  });

test("one click swaps her portrait, her tokens and the name she speaks under, and typing −6 swaps them back", async ({
  gm,
  player,
}) => {
  await placeTokens(gm);
  const human = await looks(gm);
  const sheet = await openActor(player, HINATA);
  expect(await button(sheet, "Use Heart Beam").getAttribute("aria-description")).toContain("must transform");
  await button(sheet, "Transform").dblclick();
  await expect.poll(() => looks(gm)).toEqual([`${SUNFLOWER} .svg`, ...Array(3).fill(`${SUNFLOWER} .svg?token`)]);
  await sheet.locator("[data-action=rollStat][data-stat=heart]").click();
  await expect.poll(() => card(gm, "4 dice").locator(".mh-die").count()).toBe(4);
  expect(await gm.evaluate(() => game.messages.contents.at(-1).speaker.alias)).toBe(SUNFLOWER);
  for (const [typed, hp, state] of [
    ["-5", 0, "Staggering"],
    ["=-2", -2, "Incapacitated"],
    ["-4", -6, "Detransformed"],
  ]) {
    await type(sheet.locator("[data-resource=hp]"), typed);
    await sheet.locator(".mh-plight", { hasText: state }).waitFor();
    await expect.poll(() => sheet.locator("[data-resource=hp]").inputValue()).toBe(String(hp));
  }
  await expect.poll(() => looks(gm)).toEqual(human);
  await type(sheet.locator("[data-resource=warmth]"), "=-2");
  await expect.poll(() => sheet.locator(".mh-petal--debt").count()).toBe(2);
  await button(sheet, "Rest").click();
  await expect.poll(() => vitals(gm, HINATA)).toEqual([5, 4]);
});

test("a knight's token bar takes and shows HP below 0, and a heroine's stops there", async ({ gm }) => {
  await placeTokens(gm);
  const results = await gm.evaluate(async () => {
    const [token] = game.scenes.contents[0].tokens;
    const shown = [];
    for (const [value, isDelta] of [
      [-5, true],
      [-3, true],
      [-6, false],
      [99, true],
    ]) {
      await token.actor.modifyTokenAttribute("hp", value, isDelta, true);
      const bar = {};
      new CONFIG.Token.objectClass(token)._drawBar(0, bar, { type: "bar", attribute: "hp", ...token.actor.system.hp });
      shown.push([token.actor.system.hp.value, Math.round(bar.fill * 11)]);
    }
    const heroine = game.actors.find(({ type }) => type === "heroine");
    await heroine.modifyTokenAttribute("hp", -999, true, true);
    return [...shown, heroine.system.hp.value];
  });
  expect(results).toEqual([[0, 6], [-3, 3], [-6, 0], [5, 11], 0]);
});

test("powers are dragged in under their parents, and nothing else is", async ({ player }) => {
  const sheet = await openActor(player, HINATA);
  const names = () =>
    sheet
      .locator("[data-lists=power] li")
      .evaluateAll((rows) =>
        rows.map((each) => `${each.matches(".mh-row--branch") ? "-" : ""}${each.querySelector("strong").textContent}`),
      );
  const refused = async (pack, name, reason) => {
    await dragFromPack(player, pack, name, sheet);
    await expect.poll(() => textOf(lastWarning(player))).toContain(reason);
  };
  await refused("Powers", "Heart Step", `Give ${HINATA} “Heart Jump” first`);
  await refused("Powers", "Heart Beam", "already has");
  await refused("Spells", "Clear Skies", "not part of Heaven’s Garden");
  for (const name of ["Heart Jump", "Heart Step", "Danmaku", "Raising Heart"]) {
    await dragFromPack(player, "Powers", name, sheet);
    await row(sheet, name).waitFor();
  }
  await row(sheet, "Danmaku").dragTo(sheet.locator(".mh-portrait").first());
  expect(await names()).toEqual([
    "Heart Beam",
    "-Buster Beam",
    "-Danmaku",
    "Heart Jump",
    "-Heart Step",
    "Raising Heart",
  ]);
  await button(row(sheet, "Raising Heart"), /^Defence/).click();
  await row(sheet, "extra defence dice").waitFor();
  await toggleEditing(sheet);
  await button(sheet, "Remove Heart Jump").click();
  await expect.poll(() => textOf(lastWarning(player))).toContain("Remove the upgrade first");
});

test("an effect on Heart is never saved, and the dialog has the odds before she pays", async ({ gm, player }) => {
  await player.evaluate(async (name) => {
    const changes = [{ key: "system.heart", type: "add", value: 1 }];
    await game.actors.getName(name).createEmbeddedDocuments("ActiveEffect", [{ name: "June", system: { changes } }]);
  }, HINATA);
  const sheet = await openActor(player, HINATA);
  await toggleEditing(sheet);
  for (const drive of [3, 4, 2]) {
    await type(sheet.locator('[name="system.drive"]'), String(drive));
    await expect.poll(() => read(gm, HINATA, "system.drive")).toBe(drive);
  }
  await showTab(sheet, "Identities");
  await type(sheet.locator('[name="system.other.name"]'), `<b>"Sunny"</b>`);
  await expect.poll(() => read(gm, HINATA, "system.other.name")).toBe(`<b>"Sunny"</b>`);
  expect([await read(gm, HINATA, "_source.system.heart"), await vitals(gm, HINATA)]).toEqual([4, [5, 5]]);
  await toggleEditing(sheet);
  await showTab(sheet, "Battle");
  await change(gm, WOLF, { "ownership.default": 1 });
  await button(sheet, "Transform").click();
  await card(gm, `becomes <b>"Sunny"</b>!`).waitFor();
  await button(sheet, "Use Heart Beam").click();
  expect(await textOf(dialog(player).locator(".mh-forecast"))).toContain(
    "8 dice · 2 warmth 92.7% to wound · 3.0 damage",
  );
  await loadPools(gm, hits(2, 8), hits(2, 4));
  await button(dialog(player), "Roll").click();
  await expect.poll(() => vitals(gm, WOLF)).toEqual([3, 2]);
});

test("a player with default permissions builds a knight at 1366×768", async ({ gm, player }) => {
  await sidebar(player, "Actors");
  await button(player.locator("#actors"), "Make a knight").click();
  await guide(player).locator("[name=name]").fill(" Ada  Okafor ");
  await guide(player).locator("[name=looks]").fill("Tall <and> quick");
  await turnTo(player, "knight");
  await guide(player).locator("[name=adjective]").fill("Brave");
  for (const [flower, remark] of [
    ["rose", "Rose is taken."],
    ["LOTUS", `${SUMIRE} has that flower already.`],
  ]) {
    await guide(player).locator("[name=flower]").fill(flower);
    await expect.poll(() => remarks(player)).toContain(remark);
  }
  await guide(player).locator("[name=flower]").fill("Aster");
  await turnTo(player, "points");
  for (let press = 0; press < 3; press++) await control(player, "heart-More").click();
  await turnTo(player, "powers");
  const pick = (name) => guide(player).locator(".mh-pick", { has: player.locator("strong", { hasText: name }) });
  await pick("Danmaku").click();
  await expect.poll(() => textOf(lastWarning(player))).toBe("Needs Heart Beam");
  for (const name of ["Heart Beam", "Raising Heart"]) await pick(name).click();
  await control(player, "defence").click();
  await finish(player);
  await player.locator(".mh-knight", { hasText: "Transforms into Brave Aster" }).waitFor();
  const { system, items } = await gm.evaluate(() => game.actors.getName("Ada Okafor").toObject());
  expect(system).toMatchObject({ drive: 1, heart: 5, flower: "Aster", biography: "<p>Tall &lt;and&gt; quick</p>" });
  expect(items.map(({ name, system }) => `${name} ${system.raises}`)).toEqual([
    "Heart Beam unchosen",
    "Raising Heart defence",
  ]);
  expect(await read(player, "Ada Okafor", "isOwner")).toBe(true);
});

test("a knight made with Create Actor is filled by the builder", async ({ gm }) => {
  await button(gm, "Create Actor").click();
  await button(gm.locator(".dialog"), "Knight").click();
  await button(gm.locator(".mh-knight"), "Build her step by step").click();
  await surprise(gm);
  await finish(gm);
  await expect.poll(() => gm.locator(".mh-knight [data-lists=power] li").count()).toBe(2);
  expect(await gm.evaluate(() => game.actors.filter(({ type }) => type === "knight").length)).toBe(3);
});

test("the party window shows knights, asks them for a roll and rests them", async ({ gm, player }) => {
  await change(gm, HINATA, { "system.hp.value": -2 });
  await button(tools(gm, GARDEN), "Party").click();
  await party(gm).locator("[name=call]").selectOption("heart");
  await party(gm).locator("[name=target]").fill("3");
  await expect
    .poll(() => textOf(party(gm).getByRole("region", { name: HINATA })))
    .toMatch(/Incapacitated.*HP −2 \/ 5.*31.3%/);
  await button(party(gm), "Ask in chat").click();
  await loadPools(player, hits(3, 4));
  await answerCall(player, HINATA).click();
  await card(gm, "The GM asks").getByText("3 · Success").waitFor();
  await button(party(gm), "Rest").click();
  await expect.poll(() => vitals(player, HINATA)).toEqual([5, 4]);
});

test("everyone sees the Doomsday clock, and only the GM moves it", async ({ gm, player }) => {
  const clock = (page) => page.getByRole("region", { name: "Doomsday clock" });
  const seen = (text) => expect.poll(() => textOf(clock(player))).toBe(text);
  await seen("8:48 3 h 12 min to Doomsday");
  await button(clock(gm), "On 5 minutes").dblclick();
  await seen("8:58 3 h 2 min to Doomsday");
  await type(clock(gm).locator("input"), "11:55");
  await seen("11:55 5 min to Doomsday");
  await type(clock(gm).locator("input"), "soon");
  await expect.poll(() => textOf(lastWarning(gm))).toContain("“soon” is not a time");
  await expect.poll(() => clock(gm).locator("input").inputValue()).toBe("11:55");
  expect(await player.evaluate(() => game.system.api.garden.setDoomsday("1:00"))).toBeNull();
  await reload(player);
  await seen("11:55 5 min to Doomsday");
});

test("a game that is switched off is hidden, and its documents still work", async ({ gm }) => {
  const shown = async (on) => {
    for (const id of ["crisis", "garden", "catgirl"])
      await gm.evaluate(([id, on]) => game.settings.set("magical-heroines", `${id}On`, on), [id, on.includes(id)]);
    await reload(gm);
    await button(gm, "Create Actor").click();
    await gm.locator(".dialog .standard-form").waitFor();
    return {
      types: await gm.locator(".dialog .standard-form button").allTextContents(),
      folders: await gm.locator("#compendium summary").allTextContents(),
      buttons: await gm.locator("#actors .mh-tools button").allTextContents(),
      statuses: await gm.evaluate(
        () => CONFIG.statusEffects.filter(({ id, hud }) => id !== "dead" && hud !== false).length,
      ),
      clock: await gm.locator(".mh-doomsday").count(),
    };
  };
  expect(await shown(["garden"])).toEqual({
    types: ["Knight", "Winter foe"],
    folders: ["Magical Heroines", "Heaven's Garden"],
    buttons: ["Make a knight", "Party", "Season", "Browse"],
    statuses: 0,
    clock: 1,
  });
  expect(await shown([])).toMatchObject({ types: { length: 6 }, statuses: 7, clock: 1 });
  expect(await shown(["crisis"])).toEqual({
    types: ["Heroine", "Monster", "Trap"],
    folders: ["Magical Heroines", "Heroine Crisis"],
    buttons: ["Make a heroine", "Party", "Season", "Browse"],
    statuses: 7,
    clock: 0,
  });
  await call(gm, "transform", HINATA);
  expect(await vitals(gm, SUNFLOWER)).toEqual([5, 4]);
});

test("the portrait chosen for her other shape is its token, though her sheet has saved a placeholder", async ({
  gm,
}) => {
  const token = await gm.evaluate(async () => {
    const icons = "systems/magical-heroines/icons/garden";
    const other = { img: `${icons}/human.svg?hers`, token: `${icons}/knight.svg` };
    const actor = await Actor.create({ name: "Ann", type: "knight", system: { other } });
    await game.system.api.garden.transform(actor);
    return actor.toObject().prototypeToken.texture.src;
  });
  expect(token).toMatch(/\?hers$/);
});
