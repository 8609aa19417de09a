import { expect, test } from "vitest";
import { countSuccesses, poolChance } from "../../../src/games/garden/rules/success-pool.ts";

test("each 6 or more is a success", () => {
  expect(countSuccesses([1, 5, 6, 10])).toBe(2);
});

test("the odds are those of fair coins", () => {
  expect([0, 1, 2, 3, 4, 5].map((needed) => poolChance(4, needed) * 16)).toEqual([16, 15, 11, 5, 1, 0]);
  expect([poolChance(0, 0), poolChance(0, 1)]).toEqual([1, 0]);
});
