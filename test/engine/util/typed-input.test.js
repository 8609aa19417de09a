import { expect, test } from "vitest";
import { plainName, readResource } from "../../../src/engine/util/typed-input.ts";

test.each([
  ["+3", 12],
  ["-2", 7],
  ["5", 5],
  ["=-2", -2],
  ["= 4", 4],
  [" − 2 ", 7],
  ["＋３", 12],
  ["007", 7],
])("at 9, %j gives %i", (typed, value) => {
  expect(readResource(typed, 9)).toBe(value);
});

test.each(["", " ", "+", "=", "abc", "1.5", "1,5", "1e3", "0x10", "--2", "3+", "9-2", "1 2", "9".repeat(30)])(
  "%j is not a value",
  (typed) => {
    expect(readResource(typed, 9)).toBeNull();
  },
);

test("names compare without case, accents or extra spaces, but different kana stay different", () => {
  expect(plainName("  ÉCLAIR\u00a0 Final ")).toBe("eclair final");
  expect(plainName("が")).not.toBe(plainName("か"));
});
