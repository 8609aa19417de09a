// A short battle of each game between a GM's page and a player's. It uses nothing that only the preview has.
import { setTimeout } from "node:timers/promises";

/** Every actor that it makes has a name that begins so. */
export const PREFIX = "[MH test]";

/** So does the id of every combat, by which its cards are known after it has gone. */
const COMBAT_ID = "mhLiveTest";

const ROUNDS = 2;

const CHECK_MS = 120_000;

/** The hero and the foe of each battle, by pack and identity, with the slug of the item that each attacks with. */
const BATTLES = {
  crisis: [
    ["crisis-heroines", "akari-dawnblade", "sunrise-sabre"],
    ["crisis-monsters", "gloomling", "cold-swipe"],
  ],
  garden: [
    ["garden-knights", "hinata-aozora", "heart-beam"],
    ["garden-foes", "the-mirror-margravine", "heart-beam"],
  ],
  catgirl: [
    ["catgirl-avengers", "marmalade-mori", "clobber"],
    ["catgirl-foes", "clover-von-hopp", "hex-bolt"],
  ],
};

async function setUp([id, entries, playerId, prefix, combatId]) {
  const api = game.system.api[id];
  const combat = await Combat.implementation.create(
    { _id: (combatId + foundry.utils.randomID()).slice(0, 16) },
    { keepId: true },
  );
  const fighters = [];
  for (const [index, [pack, identity]] of entries.entries()) {
    const all = await game.packs.get(`magical-heroines.${pack}`).getDocuments();
    const data = game.actors.fromCompendium(all.find(({ system }) => system.identity === identity));
    if (data.system.other) data.system.other.name = `${prefix} ${data.system.other.name}`;
    data.system.identity = foundry.utils.randomID();
    const ownership = index ? { default: 0 } : { default: 0, [playerId]: 3 };
    const actor = await Actor.implementation.create({ ...data, name: `${prefix} ${data.name}`, ownership });
    if (actor.type === "knight") await api.transform(actor);
    fighters.push((await api.addToBattle(combat, actor, 1))[0].uuid);
  }
  await api.openBoard(combat);
  await combat.startCombat();
  return { battle: combat.uuid, fighters };
}

async function strike([by, slug, at]) {
  const actor = fromUuidSync(by);
  // The dice decide how much she has spent on shields, and the attack must not be refused for that.
  if ("warmth" in actor.system) await actor.update({ "system.warmth.value": actor.system.heart });
  const item = actor.items.find(({ system }) => system.slug === slug);
  const { warn } = ui.notifications;
  let reason;
  ui.notifications.warn = (text) => (reason = text);
  const card = await item
    .use({ targets: [fromUuidSync(at)], messageMode: "public" })
    .finally(() => (ui.notifications.warn = warn));
  if (!card) throw new Error(`the attack was refused. ${reason}`);
  return card.id;
}

function standing({ battle, fighters }) {
  const combat = fromUuidSync(battle);
  return {
    round: combat.round,
    turn: combat.combatant?.actor.uuid,
    over: combat.combatants.some(({ isDefeated }) => isDefeated),
    hp: fighters.map((id) => fromUuidSync(id).system.hp.value),
  };
}

const cardStamp = (id) => game.messages.get(id).system.last.stamp;

/** Each seat presses the first answer that the card offers it, until the board waits for nobody. */
async function answerAll(seats, card) {
  for (let answers = 0; answers < 5; answers++) {
    const stamp = await seats[0].evaluate(cardStamp, card);
    let answered = false;
    for (const page of seats) {
      await page.waitForFunction(([id, stamp]) => game.messages.get(id)?.system.last.stamp >= stamp, [card, stamp]);
      await page.evaluate(() =>
        foundry.applications.instances.get(document.querySelector(".mh-board").id).render().then(Boolean),
      );
      const answer = page.locator(".mh-board__awaiting [data-choice]:visible:not([aria-description])").first();
      if (answered || !(await answer.count())) continue;
      await answer.click();
      await seats[0].waitForFunction(([id, stamp]) => game.messages.get(id).system.last.stamp > stamp, [card, stamp]);
      answered = true;
    }
    if (!answered) return;
  }
  throw new Error("a hit went on waiting after five answers");
}

async function fight(id, gm, player) {
  const entries = BATTLES[id];
  const battle = await gm.evaluate(setUp, [id, entries, await player.evaluate(() => game.user.id), PREFIX, COMBAT_ID]);
  await player.locator(".mh-board [data-fighter]").first().waitFor();
  let now = await gm.evaluate(standing, battle);
  if (now.round !== 1) throw new Error("the battle did not begin");
  while (now.round <= ROUNDS && !now.over) {
    const index = battle.fighters.indexOf(now.turn);
    const seat = index ? gm : player;
    const card = await seat.evaluate(strike, [now.turn, entries[index][2], battle.fighters[1 - index]]);
    await answerAll([gm, player], card);
    await seat.locator(".mh-board__head [data-choice*=endTurn]").click();
    for (const page of [gm, player])
      await page.waitForFunction(
        ([{ battle }, { round, turn }]) =>
          fromUuidSync(battle).round > round || fromUuidSync(battle).combatant?.actor.uuid !== turn,
        [battle, now],
      );
    // A new round's order is written before the round itself.
    await gm.waitForFunction(() => !game.settings.get("magical-heroines", "stepLog").pending);
    now = await gm.evaluate(standing, battle);
    await player
      .waitForFunction(
        ([{ fighters }, hp]) => fighters.every((each, index) => fromUuidSync(each).system.hp.value === hp[index]),
        [battle, now.hp],
      )
      .catch(() => Promise.reject(new Error("the player and the GM see different HP")));
  }
  await gm.locator(".mh-board [data-action=finish]").click();
  await gm.locator("dialog [data-action=yes]").click();
  await player.locator(".mh-board").waitFor({ state: "detached" });
}

/** Gives the names of whatever it could not remove. */
async function removeAll([prefix, combatId]) {
  const actors = () => game.actors.filter(({ name }) => name.startsWith(prefix));
  const uuids = actors().map(({ uuid }) => uuid);
  for (const combat of game.combats.filter(({ id }) => id.startsWith(combatId))) await combat.delete();
  for (const message of game.messages.contents) {
    const story = message.toObject().system?.story;
    if (story?.battle.startsWith(`Combat.${combatId}`) || uuids.includes(story?.by)) await message.delete();
  }
  // The system deletes a battle's copies by itself, and may get there first.
  for (const actor of actors()) await actor.delete().catch(() => null);
  return actors().map(({ name }) => name);
}

/** A script in a page has no time limit of its own, and waits for ever on a question that nobody answers. */
async function inTime(gm, work) {
  const timer = new AbortController();
  const late = setTimeout(CHECK_MS, null, { signal: timer.signal }).then(async () => {
    const questions = await gm.locator("dialog[open]").allInnerTexts();
    throw new Error(["it did not finish.", ...questions].join(" ").replace(/\s+/g, " "));
  });
  return Promise.race([work, late]).finally(() => timer.abort());
}

async function lineFor(gm, name, check) {
  try {
    await inTime(gm, check());
    return `ok ${name}`;
  } catch (error) {
    return `FAILED ${name}: ${error.message.split("\n").slice(0, 3).join(" ")}`;
  }
}

/** Gives the report's lines. One that begins with FAILED is a failure. */
export async function playScenario(gm, player) {
  const lines = [];
  for (const [seat, page] of Object.entries({ GM: gm, player }))
    page.on("pageerror", ({ message }) => lines.push(`FAILED an error in the ${seat}'s page: ${message}`));
  if (!(await gm.evaluate(() => game.user.isGM))) throw new Error("The user given as --gm is not a GM.");
  if (await player.evaluate(() => game.user.isGM)) throw new Error("The user given as --player is a GM.");
  // First, whatever a run that was interrupted has left.
  await gm.evaluate(removeAll, [PREFIX, COMBAT_ID]);
  const selfCheck = await gm.evaluate(async () => (await game.system.api.selfCheck())?.report);
  lines.unshift(...(selfCheck ?? "FAILED the self-check was refused").split("\n"));
  for (const id of Object.keys(BATTLES)) {
    lines.push(await lineFor(gm, `a GM and a player fight a battle of ${id}`, () => fight(id, gm, player)));
    lines.push(
      await lineFor(gm, `what the battle of ${id} made is removed`, async () => {
        const left = await gm.evaluate(removeAll, [PREFIX, COMBAT_ID]);
        if (left.length) throw new Error(`${left.join(", ")} must be deleted by hand`);
      }),
    );
  }
  return lines;
}
