// The forecast against small battles whose answer can be worked out by hand, and over the real compendia.
import { expect, test } from "vitest";
import { withReserves } from "../../../src/engine/simulation/battle-runner.ts";
import { work } from "../../../src/engine/simulation/job.ts";
import { GRADES } from "../../../src/engine/simulation/suggest.ts";
import { meanRounds, playUpTo, shareOf, sumOf } from "../../../src/engine/simulation/tally.ts";
import { netChanges } from "../../../src/engine/ledger.ts";
import { readRequest } from "../../../src/engine/choice-request.ts";
import { NOT_BEGUN } from "../../../src/engine/turn-state.ts";
import { momentIn } from "../../../src/engine/state.ts";
import { engine } from "../../../src/games/crisis/rules/engine.ts";
import { seeded } from "../../../src/engine/odds/random.ts";
import { simulationOf } from "../../../src/games/crisis/ai/simulation.ts";
import { simulationOf as gardenSimulation } from "../../../src/games/garden/ai/simulation.ts";
import { crisisFigures, playCatgirl, playCrisis, playGarden } from "../../../tools/balance/episodes.ts";
import { seasonOf } from "../../../tools/balance/seasons.ts";
import {
  gardener as fromPack,
  gardeners,
  listed,
  monster,
  monsters,
  readyKnights,
  readyParty,
} from "../../../tools/balance/fighters.ts";
import { crisisRows } from "../../../tools/balance/table.ts";
import { battleState, fighter, move } from "../../../tools/cases/crisis-table.ts";
import { fighter as gardener } from "../../../tools/cases/garden-table.ts";

const TERMS = { acts: true, compareDice: false, placed: false };
const BATTLES = 8000;

/** Within four standard errors, so a right forecast fails for about one seed in 16,000. */
function expectShare(count, exact) {
  expect(Math.abs(count / BATTLES - exact)).toBeLessThanOrEqual(4 * Math.sqrt((exact * (1 - exact)) / BATTLES));
}

const duellist = (id, kind, hp, iv, attack, more) =>
  fighter(id, { kind, build: { base: { hp, mp: 0, iv } }, moves: [move("blow", [attack])], ...more });

test("a duel that her first 2d6 decides: 15 in 36 to win, and a d6 against 4 SP to resist", () => {
  const heroine = duellist("ada", "heroine", 5, 2, { dice: 2 }, { values: { "sp.fear": 4 } });
  const tally = playUpTo(BATTLES, simulationOf([heroine, duellist("imp", "monster", 8, 1, { value: 5 })], TERMS), 1);
  expectShare(tally.wins, 15 / 36);
  expectShare(tally.fates[0][0], 21 / 36);
  expectShare(tally.fates[0][1], (21 / 36) * (3 / 6));
  expect(meanRounds(tally)).toEqual({ value: 1, low: 1, high: 1 });
});

test("a race of several rounds matches its recurrence", () => {
  // The chance to win, and the rounds to come, with her to roll 1d6 and the monster then to roll 1d6.
  const faces = [1, 2, 3, 4, 5, 6];
  const mean = (value) => faces.reduce((total, face) => total + value(face) / 6, 0);
  const from = (hers, its, won, lost, step) =>
    mean((a) => (a >= its ? won : mean((b) => (b >= hers ? lost : step + from(hers - b, its - a, won, lost, step)))));
  const fighters = [duellist("ada", "heroine", 7, 2, { dice: 1 }), duellist("imp", "monster", 9, 1, { dice: 1 })];
  const tally = playUpTo(BATTLES, simulationOf(fighters, TERMS), 2);
  expectShare(tally.wins, from(7, 9, 1, 0, 0));
  expect(meanRounds(tally).value).toBeCloseTo(from(7, 9, 1, 1, 1), 1);
});

test("a Garden duel in which any wound decides matches its geometric series", () => {
  // Each has 1 die and falls to 1 damage from 0 HP, which her turn's regeneration cannot raise. A blow wounds 3 times in 4.
  const fighters = [
    gardener("ada", { drive: 1, maxHp: 0 }),
    gardener("imp", { kind: "winterFoe", drive: 1, maxHp: 0 }),
  ];
  const [first, wound] = [55 / 100, 3 / 4];
  const winsRound = first * wound + (1 - first) * (1 - wound) * wound;
  expectShare(playUpTo(BATTLES, gardenSimulation(fighters), 3).wins, winsRound / (1 - (1 - wound) ** 2));
});

test("a battle that nobody can win is undecided, and the intervals are Wilson's", () => {
  const idle = [fighter("ada"), fighter("imp", { kind: "monster" })];
  expect(playUpTo(3, simulationOf(idle, TERMS), 1)).toMatchObject({ wins: 0, undecided: 3 });
  expect(shareOf(0, 100)).toEqual({ value: 0, low: 0, high: expect.closeTo(0.037, 3) });
  expect(shareOf(50, 100)).toEqual({ value: 0.5, low: expect.closeTo(0.4038, 3), high: expect.closeTo(0.5962, 3) });
});

test("a seed repeats, however the work is divided, and its sample is one of the battles counted", () => {
  const fighters = [...readyParty(1), ...listed("2 gloomling, odd-sock", monsters).map(monster)];
  const job = (seed, battles, first) =>
    [...work(simulationOf, { kind: "forecast", fighters, terms: TERMS, seed, battles, first, sample: 0 })].at(-1);
  expect(sumOf([job(7, 50), job(7, 1, 50), job(7, 69, 51)].map(({ tally }) => tally))).toEqual(job(7, 120).tally);
  expect(job(7, 120).tally).toEqual(playUpTo(120, simulationOf(fighters, TERMS), 7));
  expect(job(8, 120).tally).not.toEqual(job(7, 120).tally);
  const { tally, sample } = job(7, 1);
  expect([tally.turns, tally.wins]).toEqual([sample.turns, Number(sample.won)]);
});

test("what the forecast remembers changes nothing: a table's world, given the same choices and dice, ends the same", () => {
  for (const [index, enemy] of monsters.entries()) {
    const { level, boss } = enemy.system;
    const given = [...readyParty(level), ...Array.from({ length: boss ? 1 : 5 }, () => monster(enemy))];
    const log = [];
    simulationOf(given, { ...TERMS, placed: true })(seeded(index), log);
    const state = battleState(
      withReserves(given).map((each, place) => ({ ...structuredClone(each), id: String(place) })),
    );
    const cards = new Map();
    const numbers = (changes) =>
      changes.filter(({ key }) => ["hp", "mp", "cp", "row", "fate"].includes(key) || key.startsWith("status."));
    for (const [place, { card, faces, changes, ...step }] of log.entries()) {
      const { kind, item } = step;
      const choice = engine.fromRequest(readRequest({ ...step, card: cards.get(card) }));
      if (kind === "endTurn") choice.moment = momentIn(state);
      const outcome = engine.apply(state, choice, (count) => faces.splice(0, count));
      cards.set(place, outcome.card?.id);
      const sorted = (all) =>
        numbers(all)
          .map(({ who, key, by, from, to }) => JSON.stringify([who, key, by, from || null, to]))
          .sort();
      expect(sorted(netChanges(outcome.changes)), `${enemy.name}: ${kind} ${item}`).toEqual(sorted(changes));
    }
  }
});

test("every foe of Heaven's Garden can be played out", () => {
  const foes = gardeners.filter(({ type }) => type === "winterFoe").map(fromPack);
  expect(playUpTo(50, gardenSimulation([...readyKnights(), ...foes]), 1)).toMatchObject({ wins: 0, undecided: 0 });
});

test.each(["fair", "desperate"])("a suggestion for a %s fight holds on fresh dice", (grade) => {
  const rated = monsters
    .filter(({ system }) => system.level <= 3)
    .map((each) => ({
      threat: each.system.level + (each.system.boss ? 4.5 : 0),
      unique: each.system.boss,
      fighter: monster(each),
    }));
  const candidates = rated.sort((a, b) => a.threat - b.threat);
  const fighters = readyParty(1).slice(0, 2);
  const { group } = [
    ...work(simulationOf, {
      kind: "suggest",
      grade,
      fighters,
      terms: TERMS,
      seed: 1,
      candidates,
      start: { threat: 1, size: 4 },
    }),
  ].at(-1);
  const { low, high } = shareOf(
    playUpTo(500, simulationOf([...fighters, ...group.map((place) => candidates[place].fighter)], TERMS), 99).wins,
    500,
  );
  expect([high >= GRADES[grade][0], low <= GRADES[grade][1]]).toEqual([true, true]);
});

// These catch a large drift. `npm run balance` plays enough episodes to hold each figure to its aim.
const SEASON = await seasonOf("crisis");
test("the season of Heroine Crisis is neither safe nor hopeless", () => {
  const wins = SEASON.map(({ routes, number }) => playCrisis(routes[0], number, 20).win);
  expect(Math.min(...wins)).toBeGreaterThan(0.5);
  expect(wins.reduce((total, win) => total + win) / wins.length).toSatisfy((win) => win > 0.7 && win < 0.95);
});

test("at level 1 the dice matter, random play loses, and everyone has a part", () => {
  const exact = /direct$|break a part|random play|most used|back row|Rounds/;
  const rows = crisisRows([crisisFigures(SEASON[0].routes[0], 1, 30)]).filter(({ measure }) => exact.test(measure));
  expect(rows.map(({ cells }) => cells[0])).toMatchObject(Array(6).fill({ fits: true }));
});

test.each([
  ["garden", playGarden],
  ["catgirl", playCatgirl],
])("every episode of %s is usually won", async (id, play) => {
  for (const battles of (await seasonOf(id)).map(({ routes }) => routes[0]))
    expect(play(battles, 16).win).toBeGreaterThan(0.5);
});

test("an episode carries wounds on, so two battles that she wins alone are lost together", () => {
  const [ada, imp] = [duellist("ada", "heroine", 5, 1, { value: 9 }), duellist("imp", "monster", 9, 2, { value: 3 })];
  const winsWith = (later) =>
    [...work(simulationOf, { kind: "forecast", fighters: [ada, imp], terms: TERMS, seed: 1, battles: 1, later })].at(-1)
      .tally.wins;
  expect([winsWith(undefined), winsWith({ heroes: 1, enemies: [[imp]], terms: TERMS })]).toEqual([1, 0]);
});

test("a battle in progress goes on from its present turn", () => {
  const fighters = [duellist("ada", "heroine", 1, 1, { value: 9 }), duellist("imp", "monster", 1, 2, { value: 9 })];
  const order = [
    { id: "imp", initiative: 2 },
    { id: "ada", initiative: 1 },
  ];
  const clock = { ...NOT_BEGUN, round: 2, turn: "ada", done: ["imp"], order };
  expect(
    [undefined, clock].map((each) => playUpTo(1, simulationOf(fighters, { ...TERMS, clock: each }), 1).wins),
  ).toEqual([0, 1]);
});

test("in the back row she keeps the MP of her ranged spell, though a weapon that cannot reach would hit harder", () => {
  const spell = (id, timing, value) => move(id, [{ value }], { source: "spell", cost: 4, reach: "ranged", timing });
  const moves = [
    move("club", [{ value: 9 }], { source: "weapon", reach: "melee" }),
    spell("lance", "full", 8),
    spell("spark", "half", 5),
  ];
  const ada = fighter("ada", { build: { base: { hp: 5, mp: 4, iv: 9 } }, moves, values: { row: "back" } });
  const log = [];
  simulationOf([ada, fighter("bea"), duellist("imp", "monster", 16, 1, { value: 0 })], { ...TERMS, placed: true })(
    seeded(1),
    log,
  );
  expect(log.filter(({ kind, by }) => kind === "use" && by === "0").map(({ item }) => item)).toEqual([
    "lance",
    "lance",
  ]);
});

test.each([
  ["fell", 0, [1, 1]],
  ["resisted", 1, [1, 0]],
  ["none", 1, [1, 0]],
])("a heroine who starts at 0 HP with the fate %s has fallen, and comes back if she may", (fate, wins, fates) => {
  const [akari] = readyParty(1);
  const down = { ...akari, values: { ...akari.values, hp: 0, cp: 9, fate } };
  const tally = playUpTo(1, simulationOf([down, duellist("imp", "monster", 1, 0, { value: 0 })], TERMS), 1);
  expect([tally.wins, tally.fates[0]]).toEqual([wins, fates]);
});

test("a monster spends MP that it has no other use for, and the forecast says what was used", () => {
  const gloomling = monster(monsters.find(({ name }) => name === "Gloomling"));
  const fighters = [readyParty(1)[1], gloomling];
  const { used } = [
    ...work(simulationOf, { kind: "forecast", fighters, terms: TERMS, seed: 1, battles: 20, sample: 0 }),
  ].at(-1);
  expect(new Set(used[1])).toEqual(new Set(["cold-swipe", "mutter"]));
});
