import { expect, test } from "vitest";
import { partState } from "../../../src/games/crisis/rules/armour.ts";
import { numbersOf, spellCost } from "../../../src/games/crisis/rules/numbers.ts";
import { checkPlan } from "../../../src/games/crisis/rules/rolls.ts";

const build = (more) => ({
  level: 1,
  stats: { body: 2, agility: 1, intelligence: 3, magic: 1 },
  base: { magical: 4 },
  directValue: 12,
  bonuses: [],
  statuses: [],
  ...more,
});

test("HP, MP and IV follow a stat that a bonus raises", () => {
  const { maxHp, maxMp, iv } = numbersOf(
    build({ bonuses: ["body", "agility", "magic"].map((to) => ({ to, value: 3 })) }),
  );
  expect([maxHp.total, maxMp.total, iv.total]).toEqual([35, 8, 7]);
});

test("the same status does not stack, and a stat stops at 0 in a roll too", () => {
  const slowed = build({ statuses: ["slowed", "slowed"] });
  expect(numbersOf(slowed).iv.total).toBe(2);
  expect(checkPlan(slowed, "agility").modifiers.map(({ value }) => value)).toEqual([1, -1]);
});

test("a monster's typed numbers ignore its stats and suffer statuses", () => {
  const { maxHp, maxMp, iv } = numbersOf(
    build({ base: { hp: 50, mp: 1, iv: 9 }, statuses: ["slowed", "sapped", "drained"] }),
  );
  expect([maxHp.total, maxMp.total, iv.total]).toEqual([50, 0, 7]);
});

test("there is no direct value without armour, and no spell costs less than nothing", () => {
  const bare = build({
    directValue: null,
    bonuses: [
      { to: "directValue", value: 2 },
      { to: "spellCost", value: -5 },
    ],
  });
  expect([numbersOf(bare).directValue.total, spellCost(bare, 2).total]).toEqual([0, 0]);
});

test("a part cracks, splits at half, and breaks", () => {
  expect([6, 4, 3, 0].map((ap) => partState({ ap, max: 6 }))).toEqual(["whole", "cracked", "splitting", "broken"]);
});
