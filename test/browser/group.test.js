// A battle with a real group: missing and doubled GMs, clicks at the same time, reloads and deletions.
import { expect } from "vitest";
import { button, callCombat, clock, hp, muster, parts, passTo, press, swipe, use, watchWrites } from "./battle.js";
import { test } from "./fixtures.js";
import { AKARI, card, cards, change, DUCHESS, lastWarning, loadDice, MIZUKI, read, reload, textOf } from "./play.js";

const count = (page, text) => cards(page).filter({ hasText: text }).count();
const hpIs = (page, name, value) => expect.poll(() => hp(page, name)).toBe(value);

/** Sends a request as a player's own script could, and gives the reply. */
function forge(page, choice, more = {}) {
  return page.evaluate(
    ([choice, more]) =>
      new Promise((resolve) => {
        const [channel, id] = ["system.magical-heroines", foundry.utils.randomID()];
        const uuid = (name) => game.actors.getName(name)?.uuid ?? name;
        const item = game.actors.getName(choice.by ?? "")?.items.getName(choice.item ?? "")?.id;
        const whole = {
          battle: game.combats.contents[0].uuid,
          ...choice,
          by: uuid(choice.by ?? ""),
          item,
          targets: choice.targets?.map(uuid),
        };
        game.socket.on(channel, (packet) => {
          if (packet.id !== id) return;
          if (packet.type === "done") return resolve(packet.reply.key ?? "done");
          game.socket.emit(channel, {
            type: "run",
            id,
            tab: packet.tab,
            request: { game: "crisis", mode: "public", choice: whole, ...more },
          });
        });
        game.socket.emit(channel, { type: "offer", id });
      }),
    [choice, more],
  );
}

test.for(["gm2", "gm"])(
  "with a second GM tab (%s), each step lands once, also after the host closes",
  async (seat, { table, gm, player2 }) => {
    await muster(gm, { [DUCHESS]: 1, Gloomling: 1 });
    const second = await table.seat(seat);
    for (const page of [gm, second]) await loadDice(page, [2, 2, 2, 2]);
    const writes = await watchWrites(gm);
    await use(player2, MIZUKI, "Crescent Wand", [DUCHESS]);
    await hpIs(gm, DUCHESS, 65);
    expect(await writes()).toEqual([MIZUKI, DUCHESS, "createChatMessage"]);

    await Promise.all([gm, second].map((page) => callCombat(page, "nextRound")));
    await expect.poll(() => clock(player2)).toBe(`2 ${MIZUKI}`);
    await second.close();
    await use(player2, MIZUKI, "Crescent Wand", [DUCHESS]);
    await hpIs(gm, DUCHESS, 60);
    expect([await count(gm, "Crescent Wand"), await count(gm, "Round 2"), await count(gm, "Round 3")]).toEqual([
      2, 1, 0,
    ]);
  },
);

test("with no GM, her roll and her cost finish, and the rest waits for one", async ({ table, gm, player2 }) => {
  await muster(gm);
  await gm.close();
  await player2.waitForFunction(() => !game.users.activeGM);
  await loadDice(player2, [1, 1, 1]);
  await use(player2, MIZUKI, "Comet Lance", ["Gloomling 1"]);
  await card(player2, "Waiting for the GM.").waitFor();
  expect([await read(player2, MIZUKI, "system.mp.value"), await hp(player2, "Gloomling 1")]).toEqual([8, 16]);
  await callCombat(player2, "nextTurn");
  await expect
    .poll(() => textOf(lastWarning(player2)))
    .toBe("That needs a GM, and none is online. Nothing was changed.");

  const back = await table.seat("gm");
  await press(back, "Comet Lance", "Apply");
  await hpIs(player2, "Gloomling 1", 7);
  await press(player2, "Comet Lance", "Undo");
  await hpIs(player2, "Gloomling 1", 16);
  await expect.poll(() => read(back, MIZUKI, "system.mp.value")).toBe(12);
});

test("two defenders answer at once, with double clicks, and each is hurt once", async ({ gm, player, player2 }) => {
  await muster(gm, { [DUCHESS]: 1 });
  await passTo(gm, DUCHESS);
  await gm.evaluate(async (name) => {
    const effects = {
      hit: {
        kind: "damage",
        on: "targets",
        dice: 2,
        stat: "none",
        value: 0,
        status: "any",
        bonus: "checks",
        lasts: "round",
      },
    };
    await game.actors.contents
      .findLast((actor) => actor.name === name)
      .createEmbeddedDocuments("Item", [
        { name: "Nightfall", type: "spell", system: { timing: "full", target: "enemies", reach: "ranged", effects } },
      ]);
  }, DUCHESS);
  await loadDice(gm, [2, 2]);
  const id = await use(gm, DUCHESS, "Nightfall");
  await Promise.all([player, player2].map((page) => button(card(page, "Nightfall"), /^HP/).dblclick()));
  await hpIs(gm, AKARI, 31);
  await hpIs(gm, MIZUKI, 22);
  expect(await forge(player, { kind: "take", by: AKARI, card: id, option: "hp" })).toBe("MH.Crisis.No.answered");
  expect(await gm.evaluate((id) => JSON.stringify(game.messages.get(id).toObject()).length, id)).toBeLessThan(2 * 4096);

  await button(card(gm, "Nightfall"), "Undo").dblclick();
  await hpIs(player, AKARI, 35);
  await hpIs(player, MIZUKI, 26);
});

test("when the GM and the defender answer the same hit together, one answer lands", async ({ gm, player }) => {
  await muster(gm);
  await swipe(gm, [1, 1]);
  const buttons = [button(card(gm, "Cold Swipe"), "Mantle"), button(card(player, "Cold Swipe"), "Crown")];
  const handles = await Promise.all(buttons.map((each) => each.elementHandle()));
  await Promise.all(handles.map((handle) => handle.evaluate((element) => element.click())));
  await card(player, "AP")
    .getByText(/−\d AP/)
    .waitFor();
  await expect.poll(async () => ["5,3,6,6", "0,9,6,6"].includes(String(await parts(gm, AKARI)))).toBe(true);
});

test("the busiest card for one target stays under 4.5 KB", async ({ gm, player, player2 }) => {
  await muster(gm, { Gloomling: 2 });
  await change(gm, AKARI, { "system.cp.value": 9 });
  await change(gm, MIZUKI, { "system.cp.value": 9 });
  await passTo(gm, AKARI);
  await loadDice(gm, [1, 1, 1, 3, 6, 6]);
  const id = await use(player, AKARI, "Daybreak Strike", ["Gloomling 1"]);
  await press(player, "Daybreak Strike", "Potential");
  await press(player2, "Daybreak Strike", "Saving Grace");
  await card(gm, "Defeated").waitFor();
  expect(await gm.evaluate((id) => new Blob([JSON.stringify(game.messages.get(id).toObject())]).size, id)).toBeLessThan(
    4608,
  );
});

test("a player cannot have the GM's client do what she has no right to", async ({ gm, player }) => {
  await muster(gm);
  const id = await swipe(gm, [1, 1], MIZUKI);
  const writes = await watchWrites(gm);
  const refused = [
    [{ kind: "use", by: "Gloomling 1", item: "Mutter", targets: [MIZUKI] }, "NotYours"],
    [{ kind: "take", by: MIZUKI, card: id, option: "hp" }, "NotYours"],
    [{ kind: "take", by: AKARI, card: id, option: "hp" }, "covered"],
    [{ kind: "undo", card: id }, "GmUndo"],
    [{ kind: "aim", by: AKARI, card: id, row: 1, targets: ["Gloomling 2"] }, "GmOnly"],
    [{ kind: "finish", by: AKARI }, "GmOnly"],
    [{ kind: "use", by: AKARI, item: "Sunrise Sabre", targets: ["Gloomling 1"] }, "turn"],
    [{ kind: "constructor", by: AKARI }, "card"],
  ];
  for (const [choice, reason] of refused)
    expect(await forge(player, choice, { force: true })).toMatch(new RegExp(`\\.${reason}$`));
  expect(await writes()).toEqual([]);

  // A card of her own making, whose undo would fell an enemy.
  const forged = await player.evaluate(async (id) => {
    const { type, system, speaker } = game.messages.get(id).toObject();
    const data = { type, system, speaker };
    data.system.story.by = game.user.character.uuid;
    data.system.ledger = [{ who: game.actors.getName("Gloomling 2").uuid, key: "hp", tag: "", by: 99 }];
    return (await ChatMessage.implementation.create(data)).id;
  }, id);
  expect(await forge(player, { kind: "undo", card: forged })).toBe("MH.Table.Unvouched");
  await press(gm, "Cold Swipe", "Undo");
  await card(gm, "Undone").waitFor();
  expect(await hp(gm, "Gloomling 2")).toBe(16);
});

test("an attack survives everyone's reload and the loss of its weapon and attacker", async ({ gm, player }) => {
  await muster(gm);
  await swipe(gm, [1, 1]);
  await gm.evaluate(async () => void (await game.actors.getName("Gloomling 1").delete()));
  await Promise.all([gm, player].map(reload));
  await press(player, "Cold Swipe", /^HP/);
  await hpIs(gm, AKARI, 29);
  await callCombat(gm, "nextTurn");
  await expect.poll(() => clock(gm)).toMatch(/^1 Gloomling 2|^2 /);
  await press(gm, "Cold Swipe", "Undo");
  await hpIs(player, AKARI, 35);
});

test("a card says that its target is gone, and can still be undone", async ({ gm }) => {
  await muster(gm);
  await swipe(gm, [1, 1]);
  await gm.evaluate(async (name) => void (await game.actors.getName(name).delete()), AKARI);
  await card(gm, `${AKARI} is no longer in the world.`).waitFor();
  await press(gm, "Cold Swipe", "Undo");
  await expect.poll(() => read(gm, "Gloomling 1", "system.footing.full")).toBe(0);
});

test("a step that was cut off between two documents is finished once", async ({ gm, player2 }) => {
  await muster(gm);
  await loadDice(gm, [1, 1, 1]);
  await gm.evaluate(() => void (game.actors.getName("Gloomling 1").update = () => new Promise(() => {})));
  await player2.evaluate(
    () => void game.user.character.items.getName("Comet Lance").use({ targets: [game.actors.getName("Gloomling 1")] }),
  );
  await expect.poll(() => read(player2, MIZUKI, "system.mp.value")).toBe(8);
  expect(await hp(player2, "Gloomling 1")).toBe(16);
  await reload(gm);
  await hpIs(player2, "Gloomling 1", 7);
  await reload(gm);
  await callCombat(gm, "nextTurn");
  expect([await read(gm, MIZUKI, "system.mp.value"), await hp(gm, "Gloomling 1")]).toEqual([8, 7]);
});

test("ending a battle with a hit unanswered asks first, and no keeps the battle", async ({ gm }) => {
  await muster(gm);
  await swipe(gm, [2, 2]);
  const ending = callCombat(gm, "endCombat");
  await button(gm.locator("dialog", { hasText: "still waits for an answer" }), "No").click();
  await ending;
  expect(await clock(gm)).toBe("1 Gloomling 1");
});

test("the turn passes on when the actor who holds it is deleted", async ({ gm }) => {
  await muster(gm);
  await passTo(gm, "Gloomling 1");
  await gm.evaluate(async () => void (await game.actors.getName("Gloomling 1").delete()));
  await expect.poll(() => clock(gm)).toBe("1 Gloomling 2");
  expect(await gm.evaluate(() => game.combats.contents[0].combatants.size)).toBe(3);
});

test("a player's board comes back after a reload in mid-battle", async ({ gm, player }) => {
  await muster(gm);
  await reload(player);
  expect(await textOf(player.locator(".mh-board h2"))).toBe("Round 1");
});
