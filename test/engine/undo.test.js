import { expect, test } from "vitest";
import { readRequest } from "../../src/engine/choice-request.ts";
import { anyOf, seeded } from "../../src/engine/odds/random.ts";
import { isDead, lostHp } from "../../src/games/catgirl/rules/health.ts";
import { numbersFor } from "../../src/games/crisis/rules/battle/fighter.ts";
import { guess } from "../logs/guess.js";
import * as lineUps from "../logs/line-ups.js";
import { GAMES, Table } from "../logs/table.js";

const BATTLES = Number(process.env.BATTLES ?? 100);
const STEPS = 40;
/** The GM's arranging of the field posts no card, and is kept like any edit by hand. */
const ARRANGING = /^(surround|split|reveal|place|tidy|changeMode|undo)$/;
const EASY = /^(back\w+|nextRound|harm|scenery|endScene|declare|override|flee|transform)$/;

const within = (value, min, max) => value >= min && value <= max;
const standing = ({ cards }, wanted) => cards.filter(({ record }) => wanted(record));

/** What is true of every state that play can reach. */
const TRUTHS = {
  crisis: (state, her, { hp, mp, cp, fate, felledBy, allegiance, defeats, ...values } = her.values) => ({
    pools: within(hp, 0, numbersFor(her).maxHp.total) && within(mp, 0, numbersFor(her).maxMp.total) && cp >= 0,
    armour: Object.entries(her.fullAp).every(([key, max]) => within(values[key], 0, max)),
    fateOnlyWhileDown: hp === 0 || (fate === "none" && !felledBy),
    fateFromARoll: defeats === standing(state, ({ kind, by }) => kind === "charaloss" && by === her.id).length,
    darkAfterFalling: her.kind === "monster" || allegiance !== "dark" || defeats > 0 || Boolean(values.master),
    finisherHasItsCard:
      !values.spent.includes("finisher") ||
      standing(state, ({ kind, gifts }) => kind === "finisher" || gifts).length > 0,
    fateHasItsRoll: fate === "none" || defeats > 0 || allegiance === "npc",
  }),
  garden: (state, her, { hp, warmth, transformed, charges, held, offence, defence } = her.values) => ({
    pools: hp <= her.maxHp && warmth <= her.heart,
    shape: her.kind !== "knight" || hp >= -5 || !transformed,
    downHoldsNothing: hp >= 0 || (!charges && !held),
    chargesHaveCards: charges <= standing(state, ({ kind, by }) => kind === "charge" && by === her.id).length,
    heldHasItsCard: !held || standing(state, ({ kind, by }) => kind === "hold" && by === her.id).length > 0,
    raisedHasItsCard:
      !(offence + defence) ||
      standing(state, ({ move, rows }) => move?.effect === "raise" && rows[0]?.target === her.id).length > 0,
  }),
  catgirl: (state, her, { hp, real, hindered, felled, healed } = her.values) => ({
    pools: hp <= her.maxHp && within(real, 0, lostHp(her)),
    penaltyEnds: !hindered || hp * 2 <= her.maxHp,
    knockedOut: hp > 0 || !state.realistic || (hindered && felled),
    limitHasItsSpell: !healed || standing(state, ({ move }) => move?.use === "whiteMagic").length > 0,
    deathIsReal: !isDead(her) || her.kind === "cannonFodder" || state.realistic,
  }),
};

const broken = (game, state) =>
  state.fighters.flatMap((her) =>
    Object.entries(TRUTHS[game](state, her)).flatMap(([name, holds]) => (holds ? [] : `${her.id}: ${name}`)),
  );

const valuesOf = ({ entities }) =>
  structuredClone(
    entities.map(({ values }) => Object.fromEntries(Object.entries(values).filter(([, value]) => value))),
  );

function play(game, table, random) {
  for (let played = 0; played < STEPS;) {
    const request = { ...guess(table, lineUps[game], random), as: "", offline: false, force: false };
    const takesPlace = game === "crisis" && request.kind === "move" && !table.state.battle.values.clock.round;
    if (ARRANGING.test(request.kind) || takesPlace || (EASY.test(request.kind) && random() < 0.9)) continue;
    if (request.kind === "endTurn" && random() < 0.6) continue;
    if (table.step(request).state) played++;
  }
}

test.each(GAMES)("random play of %s, undone in any order, is valid all the way back to the first state", (game) => {
  const counts = { alone: 0, together: 0 };
  for (let seed = 0; seed < BATTLES; seed++) {
    const [table, random] = [new Table(game, seed), seeded(seed, 4)];
    const { engine, state } = table;
    const first = valuesOf(table);
    play(game, table, random);
    expect([seed, ...broken(game, state)]).toEqual([seed]);
    while (state.cards.length) {
      const undoing = ({ id }) => engine.fromRequest(readRequest({ kind: "undo", card: id }));
      const possible = state.cards.filter((card) => !engine.validate(state, undoing(card))?.final);
      // A round takes everything after it along, which would leave few orders to try.
      const actions = possible.filter(({ record }) => record.kind !== "round" && record.kind !== "wait");
      const card = anyOf(actions.length && random() < 0.97 ? actions : possible, random);
      const [before, warned] = [state.cards.length, engine.validate(state, undoing(card))];
      engine.apply(state, undoing(card), null, undefined, true);
      const together = before - state.cards.length > 1;
      counts[together ? "together" : "alone"]++;
      if (together) expect(warned.reason.words.cards.split(" ")).toHaveLength(before - state.cards.length - 1);
      expect([seed, ...broken(game, state)]).toEqual([seed]);
    }
    expect([seed, valuesOf(table)]).toEqual([seed, first]);
  }
  expect(counts.together).toBeGreaterThan(30);
  expect(counts.alone).toBeGreaterThan(counts.together * 3);
});
