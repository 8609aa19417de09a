// Each of these runs in the page, so none can call another.

/** A level 10 heroine with this many items. One who has gained nine levels has about 40. */
export async function makeHeroine(count) {
  const { _id, items, ...source } = game.actors.getName("Akari Dawnblade").toObject();
  const spells = await game.packs.get("magical-heroines.crisis-spells").getDocuments();
  const more = Array.from({ length: count - items.length }, (_, index) =>
    game.items.fromCompendium(spells[index % spells.length]),
  );
  return (
    await Actor.create({
      ...source,
      name: `${_id} ${count}`,
      system: { ...source.system, level: 10 },
      items: [...items, ...more],
    })
  ).id;
}

export async function openingMs(id) {
  const { sheet } = game.actors.get(id);
  const times = [];
  for (let run = 0; run < 15; run++) {
    const start = performance.now();
    await sheet.render({ force: true });
    sheet.element.getBoundingClientRect();
    times.push(performance.now() - start);
    await sheet.close();
  }
  return times.sort((a, b) => a - b)[7];
}

export async function openAndClose([id, times]) {
  const { sheet } = game.actors.get(id);
  for (let run = 0; run < times; run++) await (await sheet.render({ force: true })).close();
}

export async function updateRatio(id) {
  const actor = game.actors.get(id);
  const sheet = await actor.sheet.render({ force: true });
  const content = sheet.element.querySelector(".window-content");
  const html = content.innerHTML;
  const median = async (prepare, measured) => {
    const times = [];
    for (let run = 0; run < 101; run++) {
      prepare(run);
      const start = performance.now();
      await measured();
      content.querySelector(".tab.active").lastElementChild.getBoundingClientRect();
      times.push(performance.now() - start);
      await new Promise(requestAnimationFrame);
    }
    return times.sort((a, b) => a - b)[50];
  };
  // The write itself is the stand-in's work, so the change is made locally and only the redraw is timed.
  const redraw = await median(
    (run) => actor.updateSource({ "system.hp.value": 10 + (run % 20) }),
    () => sheet.render(),
  );
  if (content.querySelector("[data-resource=hp]").value !== "10") throw new Error("The sheet did not follow her HP.");
  const whole = await median(
    () => {},
    () => (content.innerHTML = html),
  );
  await sheet.close();
  return redraw / whole;
}

/** The line-up's four heroines against two each of its monsters, each side taken `times` over. */
export async function forecast([lineUp, times, battles]) {
  const made = await Actor.implementation.createDocuments(lineUp);
  const actors = [0, 1, 2, 3, 4, 4, 5, 5].flatMap((place) => Array(times).fill(made[place]));
  await game.system.api.crisis.forecast(actors, { battles: 1 });
  const start = performance.now();
  const { tally } = await game.system.api.crisis.forecast(actors, { battles });
  return { ms: performance.now() - start, turns: tally.turns };
}

/** The slower of the two kinds of pool. Nothing caches odds. */
export function oddsMs() {
  const { d6, successes } = game.system.api.odds;
  const meanOf = (chance) => {
    const start = performance.now();
    for (let run = 0; run < 200; run++) chance(run);
    return (performance.now() - start) / 200;
  };
  return Math.max(
    meanOf((run) => d6(100, 250 + run)),
    meanOf((run) => successes(100, run % 100)),
  );
}

/** Begins a battle of the line-up, in place of any other, in which nobody is asked about a hit. */
export async function stage([lineUp, heroines, monsters]) {
  const { crisis } = game.system.api;
  for (const combat of game.combats.contents) await combat.update({ round: 0 }).then(() => combat.delete());
  const combat = await Combat.implementation.create({});
  const party = Array.from({ length: heroines }, (_, place) => lineUp[place % 4]);
  for (const heroine of await Actor.implementation.createDocuments(party)) await crisis.addToBattle(combat, heroine);
  for (const monster of await Actor.implementation.createDocuments(lineUp.slice(4)))
    await crisis.addToBattle(combat, monster, monsters / 2);
  await combat.startCombat();
  await crisis.openBoard();
}

/** Suggest reads the battle and asks the bot as the autopilot does, and changes nothing. One round of turns is timed. */
export async function botMs() {
  const [combat] = game.combats;
  const times = [];
  const { render } = Object.getPrototypeOf(foundry.applications.instances.get(document.querySelector(".mh-board").id));
  const board = foundry.applications.instances.get(document.querySelector(".mh-board").id);
  for (let turn = 0; turn <= combat.combatants.size; turn++) {
    await new Promise((resolve) => setTimeout(resolve, 300));
    const start = performance.now();
    await new Promise((resolve) => {
      board.render = resolve;
      document.querySelector(".mh-board [data-action=suggest]").click();
    });
    times.push(performance.now() - start);
    board.render = render;
    await combat.nextTurn();
  }
  // The first fetches the bot.
  return Math.max(...times.slice(1));
}

/** Medians of 21: from an attack to its card in the log, and a redrawing of the board. Each attack is undone. */
export async function battleMs() {
  await game.system.api.crisis.openBoard();
  const [combat] = game.combats;
  const board = foundry.applications.instances.get(document.querySelector(".mh-board").id);
  const { actor } = combat.combatant;
  const targets = [combat.combatants.find((each) => each.actor.type === "monster").actor];
  const settled = () => new Promise((resolve) => setTimeout(resolve, 200));
  const times = { click: [], board: [] };
  for (let run = 0; run < 21; run++) {
    await settled();
    let start = performance.now();
    const card = await actor.items.find(({ type }) => type === "weapon").use({ targets });
    while (!document.querySelector(`[data-message-id="${card.id}"] .mh-step`))
      await new Promise((resolve) => setTimeout(resolve));
    times.click.push(performance.now() - start);
    await settled();
    start = performance.now();
    await board.render();
    board.element.getBoundingClientRect();
    times.board.push(performance.now() - start);
    await card.system.press("step", { choice: JSON.stringify({ kind: "undo", card: card.id }) });
  }
  const median = (all) => all.sort((a, b) => a - b)[10];
  return { click: median(times.click), board: median(times.board) };
}

/** Fills the world up with monsters, and with the cards of battles that are over. */
export async function age([actors, cards]) {
  const { _id, ...monster } = game.actors.getName("Gloomling").toObject();
  const more = Array.from({ length: actors - game.actors.size }, (_, place) => ({
    ...monster,
    name: `${_id} ${place}`,
  }));
  await Actor.implementation.createDocuments(more);
  const old = JSON.stringify({ ...game.messages.contents.at(-1).toObject(), _id: undefined });
  const cardOf = (place) =>
    JSON.parse(old.replaceAll(game.combats.contents[0].uuid, `Combat.${Math.floor(place / 50)}`));
  await ChatMessage.implementation.createDocuments(
    Array.from({ length: cards - game.messages.size }, (_, place) => cardOf(place)),
  );
}

/** The transformation is the busiest cut-in. Each frame while it shows is marked in the trace. */
export async function transformations(times) {
  const { transform } = game.system.api.crisis;
  const heroine = game.actors.find(({ type, system }) => type === "heroine" && system.look.face);
  const isShowing = () => document.querySelector(".mh-cut-in--full") !== null;
  for (let run = 0; run < times; run++) {
    await transform(heroine, { transformed: false });
    void transform(heroine, { transformed: true });
    while (!isShowing()) await new Promise(requestAnimationFrame);
    for (; isShowing(); await new Promise(requestAnimationFrame)) console.timeStamp("frame");
    console.timeStamp("end");
  }
}

/** The slowest kind of keystroke, as a median: from the key to the list laid out, over 2,000 entries. */
export async function searchMs() {
  const spells = await game.packs.get("magical-heroines.crisis-spells").getDocuments();
  const more = Array.from({ length: 2000 }, (_, place) => {
    const { name, type, img, system } = spells[place % spells.length].toObject();
    return { name: `${name} ${place}`, type, img, system: { ...system, slug: "" } };
  });
  await Item.implementation.createDocuments(more);
  await game.system.api.crisis.openBrowser();
  await new Promise((resolve) => setTimeout(resolve, 1000));
  const browser = foundry.applications.instances.get(document.querySelector(".mh-browser").id);
  const field = browser.element.querySelector("[name=search]");
  const { render } = browser;
  const keys = ["s", "sp", "spa", "spar", "d", "da", "dam", "dama", "damage e"];
  const times = keys.map(() => []);
  for (let run = 0; run < 7; run++)
    for (const [place, typed] of keys.entries()) {
      await new Promise((resolve) => setTimeout(resolve, 60));
      const start = performance.now();
      await new Promise((resolve) => {
        browser.render = () => resolve(render.call(browser));
        field.value = typed;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      });
      browser.element.querySelector(".mh-list").getBoundingClientRect();
      times[place].push(performance.now() - start);
    }
  return Math.max(...times.map((each) => each.sort((a, b) => a - b)[3]));
}
