// These run in the GM's page, between the stand-in and its server, so none can call another.

/** Sets up `globalThis.faults`, whose `plan` decides what becomes of each write. */
export function interceptWrites() {
  const { postMessage } = MessagePort.prototype;
  const { setTimeout: later, clearTimeout: cancel } = globalThis;
  const faults = (globalThis.faults = { plan: null, count: 0, held: null, release: null });

  // The system waits ten seconds for a write, and thirty for an errand. Here that time passes when a write has been lost.
  const patience = new Map();
  globalThis.setTimeout = (callback, ms, ...rest) => {
    const timer = later(callback, ms, ...rest);
    if (ms === 10_000 || ms === 30_000) patience.set(timer, callback);
    return timer;
  };
  globalThis.clearTimeout = (timer) => {
    patience.delete(timer);
    cancel(timer);
  };
  const runOutOfPatience = () => {
    for (const [timer, callback] of patience) {
      clearTimeout(timer);
      callback();
    }
  };

  MessagePort.prototype.postMessage = function (text) {
    const { type, id, operations } = JSON.parse(text);
    if (type !== "write") return postMessage.call(this, text);
    // A connection keeps its order, so whatever follows a slow write waits behind it.
    if (faults.held) return void faults.held.push(text);
    const [{ documentName, parentUuid, data }] = operations;
    const fate = faults.plan?.(++faults.count, `${parentUuid} ${documentName} ${data[0]._id}`);
    if (!fate) return postMessage.call(this, text);
    if (fate === "fail")
      return void later(() => this.onmessage({ data: JSON.stringify({ type: "reply", id, error: "Unplugged." }) }));
    if (fate !== "drop") faults.held = [text];
    faults.release = () => {
      for (const each of faults.held ?? []) postMessage.call(this, each);
      faults.held = null;
    };
    if (fate === "hold") return;
    later(() => {
      runOutOfPatience();
      later(faults.release, 2);
    }, 10);
  };
}

/**
 * Plays the game's script once with no fault. Then, for each kind of fault and each n, it plays it again and gives that
 * fault to the nth write of every step. Each step must end as the first run's did or not at all, as its message says.
 */
export async function playWithFaults(id) {
  const { faults } = globalThis;
  const { api } = game.system;
  const seed = Math.floor(Math.random() * 2 ** 31);
  const [heroName, foeName] = {
    crisis: ["Akari Dawnblade", "Gloomling"],
    garden: ["Hinata Aozora", "Rime Wolf"],
    catgirl: ["Marmalade Mori", "Discount Ninja"],
  }[id];
  const [hero, base] = [game.actors.getName(heroName), game.actors.getName(foeName)];
  // A knight's first change of shape fills in what was left blank, and a drawn face would be saved between the steps.
  if (id === "garden") {
    await hero.update({ "system.look.face": "" });
    // This waits behind a face that the host is saving already.
    await api.garden.setDoomsday("+1");
    await hero.update({ "system.other.token": hero.system.other.img });
  }
  const heroData = { ...hero.toObject(), flags: {} };
  await Actor.deleteDocuments(game.actors.filter((each) => each !== hero && each !== base).map((each) => each.id));
  await base.update({ "system.hp.max": 60 });
  const scene = await Scene.create({ name: "Roof" });
  let combat, foe, said;

  const item = (actor, name, target) => actor.items.getName(name).use({ targets: [target] });
  const onCard = (choice) => {
    const card = game.messages.contents.findLast(({ system }) => system.story.kind === "use");
    return card.system.press("step", { choice: JSON.stringify({ ...choice, card: card.id }) });
  };
  const undo = () => onCard({ kind: "undo" });
  const script = {
    crisis: [
      () => combat.startCombat(),
      () => item(hero, "Daybreak Strike", foe),
      undo,
      () => item(foe, "Mutter", hero),
      () => item(foe, "Cold Swipe", hero),
      () => combat.nextRound(),
    ],
    garden: [
      () => api.garden.transform(hero),
      () => combat.startCombat(),
      () => item(hero, "Heart Beam", foe),
      undo,
      () => combat.nextRound(),
    ],
    catgirl: [
      () => combat.startCombat(),
      () => item(hero, "Clobber", foe),
      undo,
      () => combat.nextTurn(),
      () => api.catgirl.endScene(),
    ],
  }[id];

  foundry.applications.api.DialogV2.confirm = async () => true;
  ui.notifications.warn = (text) => (said = text);
  // The cards are not under test here, and drawing them would take most of the time.
  CONFIG.ChatMessage.dataModels.step.prototype.draw = async () => "<p></p>";

  const [combatId, ...tokenIds] = ["combat", "hero", "foe"].map((name) => name.padEnd(16, "0"));
  async function reset() {
    await combat?.update({ round: 0 }).then(() => combat.delete());
    await ChatMessage.deleteDocuments(game.messages.map((each) => each.id));
    if (scene.tokens.size) await scene.deleteEmbeddedDocuments("Token", tokenIds);
    await hero.update(heroData, { diff: false, recursive: false });
    const tokens = [hero, base].map((actor, index) => ({
      _id: tokenIds[index],
      actorId: actor.id,
      actorLink: !index,
      name: actor.name,
    }));
    foe = (await scene.createEmbeddedDocuments("Token", tokens, { keepId: true }))[1].actor;
    const combatants = tokens.map(({ _id, actorId }) => ({ _id, actorId, tokenId: _id, sceneId: scene.id }));
    combat = await Combat.implementation.create({ _id: combatId, combatants }, { keepId: true });
  }

  /** It waits behind whatever the host still has to do, and changes nothing itself. */
  const settle = () => api[id].addParty(combat);
  // A fresh footing is the same in whichever battle it was stored.
  const stored = (actor) => foundry.utils.mergeObject(actor.toObject().system, { footing: { battle: "" } });
  const state = () =>
    JSON.stringify(
      [
        [hero, foe].map((actor) => [actor.name, stored(actor), [...actor.statuses].sort()]),
        scene.tokens.map(({ name }) => name),
        [combat.round, combat.turn, combat.turns.map(({ initiative }) => initiative)],
        game.messages.map(({ rolls, system: { story, ledger, undone } }) => [rolls.length, story, ledger, undone]),
      ],
      // Steps and scenes are numbered on from run to run.
      (key, value) => (key === "step" || key === "scene" || key === "formerly" ? undefined : value),
    ).replace(/"scene-[\d.]+"/g, '""');

  async function run(index, plan) {
    let dice = seed + index * 7919;
    CONFIG.Dice.randomUniform = () => (dice = (Math.imul(dice, 1103515245) + 12345) >>> 0) / 2 ** 32;
    said = "";
    Object.assign(faults, { plan, count: 0 });
    await script[index]().catch((error) => (said = game.i18n.localize(error.key ?? String(error))));
    const outcome = { said, writes: faults.count };
    faults.plan = null;
    await settle();
    return { ...outcome, state: state() };
  }

  await reset();
  const clean = [{ state: state() }];
  for (const index of script.keys()) clean.push(await run(index, () => null));

  const PLANS = {
    fail: (n) => (count) => count === n && "fail",
    drop: (n) => (count) => count === n && "drop",
    delay: (n) => (count) => count === n && "delay",
    "fail it and all after it": (n) => (count) => count >= n && "fail",
    "refuse its document every time": (n) => {
      let refused;
      return (count, document) => (count === n ? (refused = document) : refused) === document && "fail";
    },
  };
  const [wrong, outcomes] = [[], new Set()];
  for (const [name, planFor] of Object.entries(PLANS)) {
    for (let n = 1; clean.some(({ writes }) => writes >= n); n++) {
      await reset();
      for (const index of script.keys()) {
        const { said, state } = await run(index, planFor(n));
        const [before, after] = [clean[index].state, clean[index + 1].state];
        const outcome = !said
          ? "whole"
          : /will be finished/.test(said)
            ? "finished later"
            : /none of it happened|will be taken back/.test(said)
              ? "not at all"
              : said;
        outcomes.add(outcome);
        const again = outcome === "not at all" && state === before && (await run(index, null));
        if (again ? again.state === after : outcome !== "not at all" && state === after) continue;
        const [got, wanted] = again ? [again.state, after] : [state, outcome === "not at all" ? before : after];
        const at = Math.max(got.split("").findIndex((letter, place) => letter !== wanted[place]) - 80, 0);
        const difference = [got, wanted].map((text) => text.slice(at, at + 160)).join(" instead of ");
        wrong.push(`${name}, write ${n} of step ${index + 1}: said "${said}" and left ${difference}`);
        break;
      }
    }
  }
  return { wrong, outcomes: [...outcomes].sort(), clean: clean.slice(1).map(({ said, writes }) => said || writes > 2) };
}
