import { expect, test } from "vitest";
import { ODDS_API } from "../../src/foundry/odds-api.ts";

test.each([NaN, undefined, "seven"])("a goal of %s is refused, and named", (goal) => {
  const refusal = expect.objectContaining({ key: "MH.Refusal.NotNumber", words: { value: String(goal) } });
  for (const odds of Object.values(ODDS_API)) expect(() => odds(2, goal)).toThrow(refusal);
});

test("a goal may be a fraction, or typed", () => {
  for (const goal of [7, 6.5, " 7 "]) expect(ODDS_API.d6(2, goal)).toBeCloseTo(21 / 36);
  expect(ODDS_API.successes(2, "1")).toBeCloseTo(3 / 4);
});
