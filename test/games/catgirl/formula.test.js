import { expect, test } from "vitest";
import { HOUSE_RULES, passed, readRules, checkChance, planCheck } from "../../../src/games/catgirl/rules/checks.ts";
import { planFrom, requireAmount } from "../../../src/games/catgirl/rules/formula.ts";
import { LEVELS } from "../../../src/games/catgirl/rules/vocabulary.ts";
import { planFormula, signedDice } from "../../../src/engine/odds/d6-plan.ts";

const scores = { rating: { value: 5 }, bod: { value: 7 } };
const reason = (action) => {
  try {
    return action();
  } catch ({ key, words }) {
    return `${words.field}: ${key.split(".").at(-1)}`;
  }
};

test.each([
  ["1D+1", "1d6 + 1"],
  [" ２Ｄ６ ＋ @Rating ", "2d6 + 5"],
  ["d20 − BOD", "1d20 - 7"],
  ["3 d 6 + 2*rating - 1d4", "3d6 - 1d4 + 10"],
  ["-1d6 + 0d6", "0 - 1d6"],
  ["4", "4"],
  ["", "f: blank"],
  ["2d6 +", "f: term"],
  ["2d6 3", "f: term"],
  ["4d6kh3", "f: term"],
  ["1d6[<b>]", "f: term"],
  ["1d1", "f: sides"],
  ["20d6 + 11d6", "f: dice"],
  ["1000", "f: number"],
  ["1+".repeat(100_000), "f: long"],
])("formula %#", (typed, expected) => {
  expect(reason(() => planFormula(planFrom(typed, "f", scores)))).toBe(expected);
});

test("a table's rules keep what is not given, and a bad field is named", () => {
  const read = (given) => reason(() => readRules(given, HOUSE_RULES, (level, part) => `${level} ${part}`));
  expect(read({ hard: { target: 15 } })).toEqual({ ...HOUSE_RULES, hard: { formula: "2d6 + rating", target: "15" } });
  expect(read({ hard: { target: "1d6" } })).toBe("hard target: fixed");
  expect(read({ easy: { formula: "rating" } })).toBe("easy formula: diceless");
});

test.each([true, false])("the odds are those of counting every roll, rolling under: %s", (under) => {
  const formulas = ["2d6 + rating", "3D", "1d20 - 1d4", "2d10 + bod", "4D"];
  const rules = {
    under,
    ...Object.fromEntries(LEVELS.map((level, index) => [level, { formula: formulas[index], target: "rating + 6" }])),
  };
  for (const [difficulty, hindered] of [
    ["easy", false],
    ["easy", true],
    ["hard", false],
    ["veryHard", false],
    ["veryHard", true],
  ]) {
    const checkPlan = planCheck(rules, scores, { difficulty, hindered, modifier: 1 });
    const rolls = signedDice(checkPlan.plan).reduce(
      (all, die) => all.flatMap((faces) => Array.from({ length: Math.abs(die) }, (_, face) => [...faces, face + 1])),
      [[]],
    );
    expect(checkChance(checkPlan)).toBeCloseTo(
      rolls.filter((faces) => passed({ ...checkPlan, faces })).length / rolls.length,
      12,
    );
    expect(checkChance(checkPlan)).toBeGreaterThan(checkChance(planCheck(rules, scores, { difficulty, hindered })));
  }
});

test("the house targets are 10 to 16, and 18 beyond", () => {
  const target = (difficulty, hindered) => planCheck(HOUSE_RULES, scores, { difficulty, hindered }).target;
  expect(LEVELS.slice(0, 4).flatMap((level) => [target(level, false), target(level, true)])).toEqual([
    10, 12, 12, 14, 14, 16, 16, 18,
  ]);
});

test("damage that only subtracts is refused, and 0 is not", () => {
  const refusal = expect.objectContaining({ key: "MH.Catgirl.Formula.negative" });
  for (const typed of ["-5", "−1D - 2"]) expect(() => requireAmount(typed, "Pie")).toThrow(refusal);
  for (const typed of ["0", "1D-5", "-1 + bod"]) expect(() => requireAmount(typed, "Pie")).not.toThrow();
});
