// Plays the round that each game's page of the manual works through, in the demo world, with the buttons that it names.
// Each hands its pictures to `shoot`, and returns what the page must say, built from the numbers that the game showed.
import { area, board, button, endTurn, hp, play, press, recruit, token, unfold } from "./battle.js";
import { command, guide } from "./career.js";
import { CLOVER, MARMALADE } from "./catgirl.js";
import { act, bar, GARDEN, hits, loadPools, LOTUS, SUNFLOWER, turnOf, vitals, WOLF } from "./garden.js";
import { AKARI, card, dialog, loadDice, MIZUKI, read, sidebar, textOf, tools } from "./play.js";

const CROW = "Clockwork Crow";
const GLOOMLING = "Gloomling";
const ROBOT = "Hall-Monitor Robot";

/** A step's card is written before its changes, so the numbers are read only once all of it is saved. */
const saved = (page) => page.waitForFunction(() => !game.settings.get("magical-heroines", "stepLog").pending);

async function setUp({ gm, player, player2 }, game, foes) {
  // A cut-in would lie across the pictures.
  for (const page of [gm, player, player2])
    await page.evaluate(async () => void (await game.settings.set("magical-heroines", "show", "off")));
  await gm.locator(".mh-welcome [data-action=close]").click();
  await sidebar(gm, "Combat");
  await button(tools(gm, game), "Set up a battle").click();
  await button(board(gm), "Add the party").click();
  for (const foe of foes) await recruit(gm, foe);
  await Promise.all(
    [gm, player, player2].map(async (page) => {
      await sidebar(page, "Chat");
      await button(board(page), "No, thanks").click();
    }),
  );
}

/** Gives each one's initiative, highest first. */
async function begin(gm) {
  await button(board(gm), "Begin the battle").click();
  await board(gm).getByText("Round 1").waitFor();
  await saved(gm);
  return gm.evaluate(() =>
    game.combats.contents[0].turns.map(({ actor, initiative }) => `${actor.name} ${Math.floor(initiative)}`).join(", "),
  );
}

/** The rolls on a card, once it says `outcome`. `sum` is one's working, as in "2 + 4 + 3 = 9". */
async function rollsOn(card, outcome) {
  await card.getByText(outcome).first().waitFor();
  await saved(card.page());
  const rolls = await card.locator(".mh-result").evaluateAll((results) =>
    results.map((result) => ({
      faces: [...result.querySelectorAll(".mh-die")].map((die) => Number(die.textContent)),
      total: Number(result.querySelector(".mh-total strong").textContent),
    })),
  );
  return rolls.map(({ faces, total }) => {
    const bonus = faces.reduce((left, face) => left - face, total);
    return { dice: faces.length, total, sum: `${[...faces, ...(bonus ? [bonus] : [])].join(" + ")} = ${total}` };
  });
}

/** The number that `pattern` captures in an element's text. */
const numberIn = async (locator, pattern) => Number(pattern.exec(await textOf(locator))[1]);

export async function crisisRound(seats, shoot) {
  const { gm, player, player2 } = seats;
  const says = [];
  await sidebar(player, "Actors");
  await button(player.locator("#actors"), "Make a heroine").click();
  await command(player, "surpriseAll");
  await guide(player).locator(".mh-button--main[data-action=finish]").waitFor();
  await shoot("crisis-builder", guide(player));
  await guide(player).locator("[data-action=close]").click();

  await setUp(seats, "Heroine Crisis", [GLOOMLING, CROW]);
  await act(player2, "Move");
  await area(gm, "Party back").getByText(MIZUKI).waitFor();
  const akari = (path) => read(gm, AKARI, `system.${path}`);
  says.push(`Akari has ${await akari("hp.value")} HP`, `The Gloomling has ${await hp(gm, GLOOMLING)} HP`);
  says.push(`The Crow has ${await hp(gm, CROW)} HP`, await begin(gm));

  await loadDice(gm, [2, 4]);
  await play(gm, "Needle Feather", AKARI);
  const feather = card(player, "Needle Feather");
  const [thrown] = await rollsOn(feather, "Your move");
  await shoot("crisis-hit", feather);
  says.push(`${thrown.sum} damage`, `direct value of ${await akari("directValue")}`);
  says.push(`Her Crown has only ${await numberIn(button(feather, "Crown"), /(\d+) →/)} AP`);
  await button(feather, "Crown").click();
  await bar(player).getByText("Shards of Light").waitFor({ state: "attached" });
  await unfold(bar(player), "React with a Crisis Act");
  await act(player, "Shards of Light");
  await card(gm, "Crisis Act of").waitFor();
  await saved(gm);
  says.push(`earns ${await akari("cp.value")} CP and adds ${await akari("sp.fear")} SP`);
  await endTurn(gm);

  await loadDice(gm, [5, 4, 3]);
  await play(player2, "Comet Lance", CROW);
  const [lance] = await rollsOn(card(gm, "Comet Lance"), /−\d+ HP/);
  const mp = await read(gm, MIZUKI, "system.mp");
  says.push(`costs ${mp.max - mp.value} of her ${mp.max} MP`, `${lance.sum} damage`);
  says.push(`The Crow is down to ${await hp(gm, CROW)} HP`);
  await endTurn(player2);

  await button(bar(player), "Sunrise Sabre").waitFor();
  await shoot("crisis-board", board(player));
  await loadDice(gm, [1, 2, 5]);
  await play(player, "Sunrise Sabre", GLOOMLING);
  const [swing] = await rollsOn(card(gm, "Sunrise Sabre"), /−\d+ HP/);
  await press(player, "Sunrise Sabre", "Potential");
  await card(gm, "Sunrise Sabre").locator(".mh-die").nth(swing.dice).waitFor();
  const [boosted] = await rollsOn(card(gm, "Sunrise Sabre"), /−\d+ HP/);
  says.push(`${swing.sum} damage`, `the damage is now ${boosted.total}`);
  says.push(`The Gloomling is down to ${await hp(gm, GLOOMLING)} HP`);
  await endTurn(player);

  await loadDice(gm, [6, 5]);
  await play(gm, "Cold Swipe", AKARI);
  const swipe = card(player, "Cold Swipe");
  const before = await akari("hp.value");
  await button(swipe, "Sidestep Spark").click();
  const [swiped] = await rollsOn(swipe, /−\d+ HP/);
  await shoot("crisis-direct-hit", swipe);
  const blocked = await numberIn(swipe, /blocks (\d+)/);
  says.push(`${swiped.sum} damage`, `blocks ${blocked} and leaves ${swiped.total - blocked}`);
  says.push(`she loses ${before - (await akari("hp.value"))} HP`);
  await endTurn(gm);
  const [left, cp, sp] = await Promise.all(["hp.value", "cp.value", "sp.fear"].map(akari));
  return [...says, `Akari has ${left} HP, ${cp} CP and ${sp} SP`];
}

export async function gardenRound(seats, shoot) {
  const { gm, player, player2 } = seats;
  const says = [];
  await setUp(seats, GARDEN, [WOLF]);
  for (const page of [player, player2]) await act(page, "Transform");
  for (const name of [SUNFLOWER, LOTUS]) await token(gm, name).waitFor();
  const [full, warm] = await vitals(gm, SUNFLOWER);
  says.push(`has ${full} HP and ${warm} warmth`, `The wolf has ${await hp(gm, WOLF)} HP`);
  await loadPools(gm, [6, 9, 3]);
  says.push(await begin(gm));

  await act(gm, "Pounce");
  await button(board(gm), `Move closer to ${SUNFLOWER}`).click();
  await button(board(gm), "Done").click();
  await loadPools(gm, hits(3, 4), hits(2, 7), hits(1, 2));
  await act(gm, "Drive attack");
  const bite = card(player2, "Drive attack");
  await button(bite, "Shield her").waitFor();
  await shoot("garden-shield", bite);
  await button(bite, "Shield her").click();
  const [attack, shield, drive] = await rollsOn(bite, /−\d+ HP/);
  await shoot("garden-hit", bite);
  const bitten = await hp(gm, SUNFLOWER);
  says.push(
    `${attack.dice} dice show ${attack.total - 1} successes, and Pounce makes that ${attack.total}`,
    `${shield.dice} dice show ${shield.total} successes`,
    `${drive.dice} dice show ${drive.total} success`,
    `${attack.total} + 1 − ${shield.total} − ${drive.total} = ${full - bitten}`,
    `Sunflower is down to ${bitten} HP`,
  );
  await endTurn(gm);

  await turnOf(player, 1, SUNFLOWER);
  await saved(player);
  await button(bar(player), "Heart Beam").waitFor();
  await shoot("garden-board", board(player));
  const chance = await numberIn(button(bar(player), "Heart Beam").locator(".mh-choice__odds"), /([\d.]+)%/);
  says.push(`regains 1 HP, and has ${await hp(gm, SUNFLOWER)}`, `${chance}% chance to wound`);
  const unhurt = await hp(gm, WOLF);
  await loadPools(gm, hits(4, 7), hits(2, 4));
  await act(player, "Heart Beam");
  const [beam, dodge] = await rollsOn(card(gm, "Heart Beam"), /−\d+ HP/);
  const wolf = await hp(gm, WOLF);
  says.push(
    `${beam.dice} dice show ${beam.total} successes`,
    `${dodge.dice} dice show ${dodge.total} successes`,
    `${beam.total} + 1 − ${dodge.total} = ${unhurt - wolf}`,
    `The wolf is down to ${wolf} HP`,
  );
  await endTurn(player);

  await turnOf(gm, 1, LOTUS);
  await saved(gm);
  says.push(`regains 1 warmth, and has ${(await vitals(gm, LOTUS))[1]}`);
  await loadPools(gm, [6, 9, 3]);
  await act(player2, "Take no action");
  await turnOf(gm, 2, WOLF);
  await saved(gm);
  return [...says, `she is back at ${(await vitals(gm, LOTUS))[1]} warmth`];
}

export async function catgirlRound(seats, shoot) {
  const { gm, player, player2 } = seats;
  const says = [];
  async function use(page, talent, target, faces) {
    await loadDice(gm, faces);
    await act(page, talent);
    await dialog(page).locator("[name=target]").selectOption({ label: target });
    // The odds against the target change the dialog's height, and with it where the button is.
    await dialog(page).locator("option[selected]", { hasText: target }).waitFor({ state: "attached" });
  }
  async function roll(page, talent, outcome) {
    await button(dialog(page), "Roll").click();
    const rolls = await rollsOn(card(gm, talent), outcome);
    says.push(...rolls.map(({ sum }) => sum));
  }

  await setUp(seats, "Catgirl Avengers", [CLOVER, ROBOT]);
  says.push(`Marmalade has ${await hp(gm, MARMALADE)} HP`, `The robot has ${await hp(gm, ROBOT)} HP`);
  await loadDice(gm, [6, 5, 2, 3]);
  says.push(await begin(gm));

  await use(gm, "Hex Bolt", MARMALADE, [4, 3, 5, 5, 3, 2]);
  await roll(gm, "Hex Bolt", /Now \d+ HP/);
  await shoot("catgirl-save", card(player, "Hex Bolt"));
  says.push(`She takes ${await numberIn(card(gm, "Hex Bolt").locator(".mh-changes--bad"), /(\d+) damage/)} damage`);
  says.push(`is down to ${await hp(gm, MARMALADE)} HP`);
  await endTurn(gm);

  await use(gm, "Clobber", MARMALADE, [5, 4, 6, 3]);
  await roll(gm, "Clobber", /Now \d+ HP/);
  says.push(`Marmalade is at ${await hp(gm, MARMALADE)} HP`);
  await endTurn(gm);

  await use(player2, "White Magic", MARMALADE, [2, 4]);
  await roll(player2, "White Magic", /now \d+ HP/i);
  says.push(`Marmalade is back at ${await hp(gm, MARMALADE)} HP`);
  await shoot("catgirl-board", board(player2));
  await endTurn(player2);

  await use(player, "Kung-Fu", ROBOT, [3, 3, 6]);
  await shoot("catgirl-dialog", dialog(player));
  says.push(`${await numberIn(dialog(player).locator(".mh-odds strong"), /([\d.]+)%/)}% chance`);
  await roll(player, "Kung-Fu", /Destroyed/);
  return [...says, `The robot is at ${await hp(gm, ROBOT)} HP`];
}
