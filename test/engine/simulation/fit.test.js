import { expect, test } from "vitest";
import { findFit } from "../../../src/engine/simulation/fit.ts";
import { GRADES } from "../../../src/engine/simulation/suggest.ts";

/** A party of this strength is even with foes whose number, squared, times their HP's scale is the same. */
const against = (strength) => async (count, scale) => 1 / (1 + ((Math.max(count, 1) ** 2 * scale) / strength) ** 6);

test.each(Object.keys(GRADES))(
  "it finds a %s battle for a weak party or a strong one, with copies or a lone boss",
  async (grade) => {
    for (const [strength, count, least, most] of [
      [5, 6, 1, 12],
      [150, 4, 1, 12],
      [0.3, 0, 0, 0],
      [5, 0, 0, 0],
    ]) {
      const { win } = await findFit({ grade, count, least, most, chanceOf: against(strength) });
      expect(win).toSatisfy((each) => each >= GRADES[grade][0] && each <= GRADES[grade][1]);
    }
  },
);

test("a battle that fits is left alone, and copies change before HP goes far", async () => {
  const fit = (strength) => findFit({ grade: "fair", count: 4, least: 1, most: 12, chanceOf: against(strength) });
  expect(await fit(23.5)).toMatchObject({ count: 4, scale: 1 });
  expect(await fit(90)).toMatchObject({ count: 7, scale: expect.toSatisfy((scale) => scale < 1.6) });
});
