import fc from "fast-check";
import { expect, test } from "vitest";
import {
  contestChance,
  contestWinner,
  planChance,
  planFormula,
  planTotal,
  signedDice,
} from "../../../src/engine/odds/d6-plan.ts";
import { chanceAtLeast, diceDistribution } from "../../../src/engine/odds/distribution.ts";

const everyRoll = (dice) =>
  dice ? everyRoll(dice - 1).flatMap((faces) => [1, 2, 3, 4, 5, 6].map((face) => [...faces, face])) : [[]];
const totals = (plan) => everyRoll(signedDice(plan).length).map((faces) => planTotal(plan, faces));
const share = (outcomes) => outcomes.filter(Boolean).length / outcomes.length;

const plans = fc.record({
  dice: fc.integer({ min: 0, max: 2 }),
  modifiers: fc.tuple(
    fc.record({ value: fc.integer({ min: -8, max: 8 }) }),
    fc.record({ value: fc.integer({ min: -1, max: 1 }), dice: fc.constant(true) }),
  ),
});

test("a plan's chance is the share of all its rolls that reach the target", () => {
  const property = fc.property(plans, fc.boolean(), fc.integer({ min: -10, max: 25 }), (base, floored, target) => {
    const plan = { ...base, floored };
    expect(planChance(plan, target)).toBeCloseTo(share(totals(plan).map((total) => total >= target)), 12);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a contest's chance is the share of all pairs of rolls that the attacker wins", () => {
  const property = fc.property(plans, plans, (attacker, defender) => {
    const defences = totals(defender);
    const wins = totals(attacker).flatMap((total) =>
      defences.map((defence) => contestWinner(total, defence) === "attacker"),
    );
    expect(contestChance(attacker, defender)).toBeCloseTo(share(wins), 12);
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
});

test("a huge pool is certain only where it cannot go the other way", () => {
  const pool = diceDistribution(Array(500).fill(6));
  expect([500, 3001].map((target) => chanceAtLeast(pool, target))).toEqual([1, 0]);
  expect(chanceAtLeast(pool, 501)).toBeLessThan(1);
  expect(chanceAtLeast(pool, 3000)).toBeGreaterThan(0);
});

test.each([
  [{ dice: 2, modifiers: [{ name: "9d9", value: 4 }, { value: -1, dice: true }, { value: -6 }] }, "2d6 - 1d6 - 2"],
  [{ dice: 0, modifiers: [] }, "0"],
  [{ dice: 0, modifiers: [{ value: -1, dice: true }] }, "0 - 1d6"],
])("a formula holds numbers alone, and never 0d6 or a leading sign: %#", (plan, formula) => {
  expect(planFormula(plan)).toBe(formula);
});
