import { describe, expect, test } from "vitest";
import { seeded } from "../../src/engine/odds/random.ts";
import { findFighter } from "../../src/engine/state.ts";
import { engine } from "../../src/games/crisis/rules/engine.ts";
import { Skirmish } from "../games/crisis/skirmish.js";
import { GAMES, Table } from "../logs/table.js";
import { botFor, diceFrom, statesOf } from "./battles.js";

/** Lets the bot play until it must wait, and gives what it did and what for. */
function playOn(bot, state, dice, plays) {
  const made = [];
  for (;;) {
    const { choice, awaits } = bot.play(state, dice, plays);
    if (!choice || made.length > 200) return { made, awaits };
    made.push(choice);
  }
}

const summary = (choices) => choices.map(({ by, kind, item }) => [by, kind, item].filter(Boolean).join(" "));

test("the bot takes over a turn whose half action a person has spent, and stops where a heroine must take a hit", () => {
  const skirmish = Skirmish.begun();
  const { state } = skirmish;
  const [bot, dice] = [botFor("crisis", engine), diceFrom(seeded(1))];
  const foes = ({ by }) => by === "queen" || by === "imp";
  expect(playOn(bot, state, dice, foes)).toEqual({ made: [], awaits: { kind: "turn", by: "ada" } });

  skirmish.passTo("queen");
  skirmish.do({ kind: "move", by: "queen", option: "back" });
  const { made, awaits } = playOn(bot, state, dice, foes);
  expect(summary(made)).toEqual(["queen use storm"]);
  expect(awaits).toMatchObject({ kind: "defend", by: "ada" });
  expect(playOn(bot, state, dice, foes)).toEqual({ made: [], awaits });

  for (const [row, by] of ["ada", "bea"].entries())
    skirmish.answer(state.cards.at(-1), { kind: "take", by, row, option: "hp" });
  const rest = playOn(bot, state, dice, foes);
  expect(summary(rest.made)).toEqual(["queen endTurn"]);
  expect(rest.awaits).toEqual({ kind: "turn", by: "bea" });
});

test("the bot answers for an absent player the attack that a person has made", () => {
  const skirmish = Skirmish.begun();
  skirmish.use("queen", "claw", ["ada"], [3, 3]);
  const { made, awaits } = playOn(
    botFor("crisis", engine),
    skirmish.state,
    diceFrom(seeded(1)),
    ({ by }) => by === "ada",
  );
  expect(summary(made)).toContain("ada take");
  expect(awaits).toEqual({ kind: "turn", by: "queen" });
});

describe.for(GAMES)("in %s", (game) => {
  test("from any point in a battle, the bot plays the foes alone and stops at a person's decision", () => {
    const stops = new Set();
    for (const seed of [1, 2, 4, 7])
      for (const { engine, state: reached } of statesOf(game, seed, 30)) {
        const state = engine.fork(reached);
        const isFoe = ({ by }) => Boolean(by) && engine.sideOf(findFighter(state, by)) === "enemy";
        const { made, awaits } = playOn(botFor(game, engine), state, diceFrom(seeded(seed)), isFoe);
        expect(made.filter((choice) => !isFoe(choice))).toEqual([]);
        if (engine.isBeaten(state, "party")) continue;
        expect(isFoe(awaits)).toBe(false);
        expect(engine.pending(state).find(({ optional }) => !optional)).toEqual(awaits);
        stops.add(awaits.kind);
      }
    expect([...stops]).toEqual(expect.arrayContaining(["begin", "turn", "defend", "confirm"]));
  });

  test("what the bot chooses is legal with no warning, and choosing changes nothing", () => {
    let chosen = 0;
    for (const { engine, state } of statesOf(game, 5, 30)) {
      const before = JSON.stringify(state);
      for (const decision of engine.pending(state)) {
        const choice = botFor(game, engine).choose(state, decision);
        if (!choice) continue;
        expect(engine.legal(state, decision).flatMap((each) => (each.warning ? [] : each.choice))).toContainEqual(
          choice,
        );
        chosen++;
      }
      expect(JSON.stringify(state)).toBe(before);
    }
    expect(chosen).toBeGreaterThan(20);
  });

  test("the bot fights a battle to its end", () => {
    const { engine } = new Table(game, 1);
    const { state } = [...statesOf(game, 1, 2000)].at(-1);
    expect(engine.isBeaten(state, "party") || engine.isBeaten(state, "enemy")).toBe(true);
  });
});
