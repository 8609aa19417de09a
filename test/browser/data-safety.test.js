// The two promises, migrations and the self-check.
import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { button } from "./battle.js";
import { test } from "./fixtures.js";
import { AKARI, cards, lastWarning, reload, sidebar, textOf } from "./play.js";
import { inWorld } from "./worlds.js";

const released = (name) => JSON.parse(readFileSync(`test/released/${name}.json`, "utf8"));

const COLLECTIONS = { Actor: "actors", Item: "items", Scene: "scenes", Combat: "combats", ChatMessage: "messages" };
const stored = (page) =>
  page.evaluate(
    (names) =>
      Object.fromEntries(Object.entries(names).map(([name, key]) => [name, game[key].map((each) => each.toObject())])),
    COLLECTIONS,
  );
const version = (page) => page.evaluate(() => game.settings.get("magical-heroines", "dataVersion"));
const setVersion = (page, value) =>
  page.evaluate(async (value) => void (await game.settings.set("magical-heroines", "dataVersion", value)), value);

test("a world of data version 1 opens whole, with every type, and its battles go on", async ({ host }) => {
  const world = released("world-1");
  const { documentTypes } = JSON.parse(readFileSync("system.json", "utf8"));
  const types = [...world.Actor, ...world.Item, ...world.ChatMessage].map(({ type }) => type);
  expect(types).toEqual(expect.arrayContaining(Object.values(documentTypes).flatMap(Object.keys)));
  const table = await host.newTable({ served: { world } });
  const gm = await table.seat("gm");
  await expect.poll(() => version(gm)).toBe("2");
  expect(await stored(gm)).toMatchObject(
    Object.fromEntries(Object.keys(COLLECTIONS).map((name) => [name, world[name]])),
  );
  expect(await cards(gm).locator(".mh-card").count()).toBe(world.ChatMessage.length);
  expect(await gm.locator(".chat-log").textContent()).not.toContain("cannot be read");
  const outcome = await gm.evaluate(async () => {
    const token = game.scenes.contents[0].tokens.contents[0].actor;
    for (const each of [...game.actors, ...game.items, token]) await (await each.sheet.render({ force: true })).close();
    // One battle was saved with an attack unanswered, which the GM is asked to overrule.
    foundry.applications.api.DialogV2.confirm = async () => true;
    for (const combat of game.combats.contents) await combat.nextRound();
    return [token.items.contents.at(-1).name, ...game.combats.map(({ round }) => round)];
  });
  expect(outcome).toEqual(["Its very own", 2, 2, 2]);
  await button(cards(gm).filter({ hasText: "Clobber" }), "Undo").click();
  await cards(gm).getByText("Undone").waitFor();
  await table.close();
  expect(table.problems).toEqual([]);
});

test("a world of data version 2 opens whole, with its battles on a map and a step in the log", async ({ host }) => {
  const world = released("world-2");
  await inWorld(host, { world }, async (table) => {
    const gm = await table.seat("gm");
    const foe = () => gm.evaluate(() => canvas.scene.tokens.getName("Gloomling").actor.system.hp.value);
    await expect.poll(foe).toBe(7);
    const { Actor, Item, Combat, ChatMessage } = world;
    expect(await stored(gm)).toMatchObject({ Actor, Item, Combat, ChatMessage });
    await expect.poll(() => cards(gm).locator(".mh-card").count()).toBe(ChatMessage.length);
    await button(cards(gm).last(), "Undo").click();
    await expect.poll(foe).toBe(16);
    const rounds = await gm.evaluate(async () => {
      foundry.applications.api.DialogV2.confirm = async () => true;
      for (const combat of game.combats.contents) await combat.nextRound();
      return game.combats.map(({ round }) => round);
    });
    expect(rounds).toEqual([3, 3, 3]);
  });
});

test("the API, the Roll classes and the packs of each release are still there", async ({ gm }) => {
  const now = await gm.evaluate(async () => {
    const paths = (value, path) =>
      typeof value === "function"
        ? [path]
        : Object.entries(value).flatMap(([key, each]) => paths(each, path ? `${path}.${key}` : key));
    const packs = await Promise.all(
      game.packs.map(async (pack) => [pack.collection, (await pack.getIndex()).map(({ _id }) => _id)]),
    );
    return {
      api: paths(game.system.api, ""),
      rolls: CONFIG.Dice.rolls.map(({ name }) => name),
      statuses: CONFIG.statusEffects.map(({ id }) => id),
      ...Object.fromEntries(packs),
    };
  });
  for (const [key, names] of ["names", "names-2"].map(released).flatMap(Object.entries))
    expect(now[key], key).toEqual(expect.arrayContaining(names.split(" ")));
});

test("every actor comes back equal from an export and an import", async ({ host }) => {
  const table = await host.newTable({ served: { world: released("world-1") } });
  const gm = await table.seat("gm");
  await expect.poll(() => version(gm)).toBe("2");
  const pairs = await gm.evaluate(async () => {
    const pairs = [];
    for (const actor of game.actors.contents) {
      const exported = JSON.parse(JSON.stringify(actor.toObject()));
      pairs.push([{ ...(await Actor.create(exported)).toObject(), _id: actor.id }, exported]);
    }
    return pairs;
  });
  expect(pairs.length).toBeGreaterThan(6);
  for (const [imported, exported] of pairs) expect(imported).toEqual(exported);
  await table.close();
});

const MIGRATIONS = readdirSync("dist/chunks").find((name) => /^migrations-.*js$/.test(name));

// As text, since the test runner rewrites an `import()` that it can see.
const LOAD_MIGRATIONS = `import(new URL("systems/magical-heroines/chunks/${MIGRATIONS}", location.href)).then((all) => void (globalThis.migrations = all))`;

/** Runs two made-up migrations, whose steps would show if they ran twice. It fails at the write numbered `failAt`. */
async function migrate(failAt) {
  const { migrateWorld } = globalThis.migrations;
  let writes = 0;
  const step = (change) => (source) => {
    const changes = change(source);
    if (Object.keys(changes).length && ++writes === failAt) throw new Error("unplugged");
    return changes;
  };
  const renamed = step(({ name }) => (name ? { name: `${name}!` } : {}));
  const migrations = [
    {
      version: 3,
      Item: renamed,
      Actor: step(({ system }) => (system.hp?.max ? { "system.hp.max": system.hp.max + 1 } : {})),
      ChatMessage: step(({ content }) => ({ content: `${content}!` })),
    },
    { version: 4, Item: step(({ name }) => ({ name: `${name}?` })) },
  ];
  return migrateWorld(migrations).then(
    () => writes,
    ({ message }) => message,
  );
}

test("migrations reach everything once, in order, and go on after an interruption", async ({ gm }) => {
  await gm.evaluate(async () => {
    const base = game.actors.getName("Gloomling");
    const token = { name: "Copy", actorId: base.id, actorLink: false };
    const [custom] = await (await Scene.create({ name: "Yard" })).createEmbeddedDocuments("Token", [token, token]);
    await custom.actor.update({ "system.hp.max": 50 });
    await custom.actor.items.getName("Cold Swipe").update({ name: "Mine", "system.attack": 9 });
    await Item.create({ name: "Loose", type: "gear" });
    await ChatMessage.create({ content: "Hello" });
    // The stand-in has no world packs, so this is a locked one with a single item.
    const source = { name: "Packed", flags: {} };
    const pack = { metadata: { packageType: "world" }, documentName: "Item", locked: true, source };
    const update = async (changes) =>
      (!pack.locked &&
        Object.assign(source, {
          name: changes.name,
          flags: { "magical-heroines": { dataVersion: changes["flags.magical-heroines.dataVersion"] } },
        })) ||
      undefined;
    Object.assign(pack, {
      configure: async (config) => Object.assign(pack, config),
      getDocuments: async () => [{ documentName: "Item", toObject: () => structuredClone(source), update }],
    });
    game.packs.set("world.mine", pack);
  });
  await gm.evaluate(LOAD_MIGRATIONS);
  await expect.poll(() => version(gm)).toBe("2");
  for (const failAt of [2, 30])
    expect([await gm.evaluate(migrate, failAt), await version(gm)]).toEqual(["unplugged", "2"]);
  const progress = gm.locator(".notification progress").waitFor();
  expect(await gm.evaluate(migrate, 0)).toBeGreaterThan(30);
  await progress;
  expect([await gm.evaluate(migrate, 0), await version(gm)]).toEqual([0, "4"]);
  const after = await gm.evaluate(() => {
    const told = (actor) => [actor.system.hp.max, ...actor.items.map(({ name }) => name).sort()].join();
    const { source, locked } = game.packs.get("world.mine");
    const copies = game.scenes.contents[0].tokens.map(({ actor }) => actor);
    return [
      ...[game.actors.getName("Gloomling"), ...copies].map(told),
      copies[0].items.getName("Mine!?").system.attack,
      game.items.contents[0].name,
      game.messages.contents[0].content,
      source.name,
      locked,
    ];
  });
  expect(after).toEqual([
    "17,Cold Swipe!?,Mutter!?",
    "51,Mine!?,Mutter!?",
    "17,Cold Swipe!?,Mutter!?",
    9,
    "Loose!?",
    "Hello!",
    "Packed!?",
    true,
  ]);
});

test("a fresh world is not migrated, and one from a newer release is left untouched", async ({ gm }) => {
  const fetched = [];
  gm.on("request", (request) => fetched.push(request.url()));
  await expect.poll(() => version(gm)).toBe("2");
  await reload(gm);
  await setVersion(gm, "99");
  const [before, host] = [await stored(gm), await gm.evaluate(() => game.settings.get("magical-heroines", "hostTab"))];
  await reload(gm);
  await expect.poll(() => textOf(lastWarning(gm))).toContain("saved by a newer release");
  expect(await gm.evaluate((name) => game.system.api.crisis.rest(game.actors.getName(name)), AKARI)).toBeNull();
  expect([
    await stored(gm),
    await version(gm),
    await gm.evaluate(() => game.settings.get("magical-heroines", "hostTab")),
  ]).toEqual([before, "99", host]);
  expect(fetched.filter((url) => url.includes("migrations"))).toEqual([]);
});

test.for([
  ["99", "newer release"],
  ["0", "not yet up to date"],
])("a world of data version %s takes no battle, clock change or new actor", async ([value, reason], { gm }) => {
  await expect.poll(() => version(gm)).toBe("2");
  await gm.evaluate(async () => void (await Combat.implementation.create({})));
  await setVersion(gm, value);
  const before = await stored(gm);
  const results = await gm.evaluate(async () => {
    const { garden } = game.system.api;
    await garden.setDoomsday("+20");
    await Actor.create({ name: "Newcomer", type: "monster" });
    await Item.create({ name: "New", type: "gear" });
    const [combat] = game.combats;
    return [garden.doomsday(), await garden.addToBattle(combat, game.actors.getName("Rime Wolf"), 1)];
  });
  expect([results, await stored(gm)]).toEqual([["8:48", null], before]);
  await expect.poll(() => textOf(lastWarning(gm))).toContain(reason);
});

test("of one GM's two tabs, only the host migrates", async ({ table, gm }) => {
  const second = await table.seat("gm");
  await expect.poll(() => gm.evaluate(() => game.settings.get("magical-heroines", "dataVersion"))).toBe("2");
  for (const tab of [gm, second]) await tab.evaluate(LOAD_MIGRATIONS);
  const [older, newer] = await Promise.all([gm, second].map((tab) => tab.evaluate(migrate, 0)));
  expect([older, newer > 30, await version(second)]).toEqual([0, true, "4"]);
});

test("an actor with 1,000 items takes no more", async ({ gm }) => {
  const size = await gm.evaluate(async () => {
    const talent = { name: "Knack", type: "talent" };
    const actor = await Actor.create({ name: "Hoarder", type: "avenger", items: Array(999).fill(talent) });
    for (const count of [2, 1, 1]) await actor.createEmbeddedDocuments("Item", Array(count).fill(talent));
    return actor.items.size;
  });
  expect([size, await textOf(lastWarning(gm))]).toEqual([1000, "Hoarder can hold at most 1000 items."]);
});

test("the self-check passes from the settings, and writes to none of the world's own documents", async ({ host }) => {
  const table = await host.newTable({ served: { world: released("world-1") } });
  const [gm] = [await table.seat("gm"), await table.seat("player1")];
  await expect.poll(() => version(gm)).toBe("2");
  const before = await stored(gm);
  await gm.evaluate((names) => {
    const own = Object.values(names).flatMap((key) => game[key].map(({ uuid }) => uuid));
    globalThis.touched = [];
    for (const kind of [...Object.keys(names), "ActiveEffect", "Token", "Combatant"])
      for (const action of ["create", "update", "delete"])
        Hooks.on(
          `${action}${kind}`,
          ({ uuid }) => own.some((each) => uuid.startsWith(each)) && globalThis.touched.push(uuid),
        );
  }, COLLECTIONS);
  await sidebar(gm, "Settings");
  await button(gm, "Run the self-check").click();
  await gm.locator(".mh-self-check [data-action=run]").click();
  const report = await gm.getByLabel("Report").inputValue({ timeout: 90_000 });
  expect(report.split("\n").filter((line) => /^(FAILED|skipped)/.test(line))).toEqual([]);
  expect(report).toContain("ok a scene of catgirl plays");
  expect(report).toContain("ok an unlinked token");
  expect(report).not.toMatch(/Gamemaster|Akari/);
  expect([await stored(gm), await gm.evaluate(() => globalThis.touched)]).toEqual([before, []]);
  await table.close();
  expect(table.problems).toEqual([]);
});

test("the self-check fails by name when assumptions are broken, and still clears up", async ({ gm, player }) => {
  expect(await player.evaluate(() => game.system.api.selfCheck())).toBeNull();
  const before = await stored(gm);
  const { results } = await gm.evaluate(() => {
    foundry.documents.modifyBatch = async () => [];
    CONFIG.TextEditor.enrichers.length = 0;
    Combat.implementation.prototype.nextTurn = async () => {};
    return game.system.api.selfCheck();
  });
  expect(results.filter(({ failure }) => failure).map(({ name }) => name)).toEqual([
    "modifyBatch writes an actor and her items",
    "inline links are enriched",
    "the turn stays with her when someone earlier in the order leaves",
    ...["crisis", "garden", "catgirl"].map((id) => `a scene of ${id} plays`),
  ]);
  // This world has no scene, and a scratch one would become the active one.
  expect(results.filter(({ skipped }) => skipped)).toMatchObject([
    { name: "an unlinked token has HP of its own" },
    { name: "a battle is placed on a scene, and its tokens follow the rules" },
    { name: "picking someone on the board targets her token" },
  ]);
  expect(await stored(gm)).toEqual(before);
});

test("a self-check that was cut off is cleared away at the next load", async ({ gm }) => {
  const before = await stored(gm);
  await gm.evaluate(() => {
    Combat.implementation.prototype.nextTurn = () => new Promise(() => (globalThis.stuck = true));
    void game.system.api.selfCheck();
  });
  await gm.waitForFunction(() => globalThis.stuck);
  await reload(gm);
  await expect.poll(() => stored(gm)).toEqual(before);
});

test("version 2 gives a party's tokens sight and a trap's its DP, and keeps a bar that the GM chose", async ({
  host,
}) => {
  const world = released("world-1");
  const [hero, trap] = ["heroine", "trap"].map((wanted) => world.Actor.find(({ type }) => type === wanted));
  const placed = [
    { ...hero.prototypeToken, actorId: hero._id },
    { actorId: trap._id, bar1: { attribute: "hp" } },
    { actorId: trap._id, bar1: { attribute: null } },
  ];
  world.Scene[0].tokens.push(...placed.map((token, index) => ({ ...token, _id: `placed${index}`.padEnd(16, "0") })));
  await inWorld(host, { world }, async (table) => {
    const gm = await table.seat("gm");
    await expect.poll(() => version(gm)).toBe("2");
    const { Actor, Scene } = await stored(gm);
    const told = ({ sight, bar1 }) => `${sight?.enabled ?? false} ${bar1?.attribute}`;
    const prototypeOf = (wanted) => Actor.find(({ type }) => type === wanted).prototypeToken;
    expect(["heroine", "knight", "monster", "trap"].map(prototypeOf).map(told)).toEqual([
      "true undefined",
      "true hp",
      "false undefined",
      "false dp",
    ]);
    expect(Scene[0].tokens.slice(-3).map(told)).toEqual(["true hp", "false dp", "false null"]);
  });
});

test("a step that version 1 left half written is finished once", async ({ host }) => {
  const world = released("world-1");
  const { last } = world.ChatMessage.findLast(({ type }) => type === "step").system;
  const { who, by } = last.changes.find(({ key }) => key === "hp");
  const hurt = world.Actor.find(({ _id }) => who === `Actor.${_id}`);
  const left = hurt.system.hp.value;
  hurt.system.hp.value -= by;
  hurt.flags["magical-heroines"].step = last.stamp - 1;
  await inWorld(host, { world }, async (table) => {
    const gm = await table.seat("gm");
    for (let loads = 0; loads < 2; loads++) {
      await expect.poll(() => version(gm)).toBe("2");
      await gm.evaluate(() => game.system.api.garden.setDoomsday("+1"));
      expect(await gm.evaluate((who) => fromUuidSync(who).system.hp.value, who)).toBe(left);
      await reload(gm);
    }
  });
});

test("a step that version 1 wrote to an unlinked token is not made again", async ({ host }) => {
  const world = released("world-1");
  const { last } = world.ChatMessage.findLast(({ type }) => type === "step").system;
  const [scene] = world.Scene;
  const [token] = scene.tokens;
  token.actorId = last.changes.find(({ key }) => key === "hp").who.split(".")[1];
  const who = `Scene.${scene._id}.Token.${token._id}.Actor.${token.actorId}`;
  last.changes = [{ who, key: "hp", tag: "", by: -2 }];
  token.delta = { system: { hp: { value: 3 } }, flags: { "magical-heroines": { step: last.stamp } } };
  await inWorld(host, { world }, async (table) => {
    const gm = await table.seat("gm");
    await expect.poll(() => version(gm)).toBe("2");
    expect(await gm.evaluate((who) => fromUuidSync(who).system.hp.value, who)).toBe(3);
  });
});
