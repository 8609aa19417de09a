import fc from "fast-check";
import { expect, test } from "vitest";
import { stateOf } from "../../../src/games/catgirl/rules/health.ts";
import { planOf } from "../../../src/games/catgirl/rules/battle/moves.ts";
import { prospectOf } from "../../../src/games/catgirl/rules/battle/odds.ts";
import { SOURCES } from "../../../src/games/catgirl/rules/vocabulary.ts";
import { avenger, catgirlTable, ability } from "../../../tools/cases/catgirl-table.ts";

const HIT = [6, 6];
const armour = (rating, more) => ability(`armour ${rating}`, { use: "armour", rating, ...more });

function scene(abilities, sketch = {}, realistic = true) {
  const [user, target] = [avenger("user", { abilities }), avenger("target", sketch)];
  const table = catgirlTable([user, target], realistic);
  const choice = (item, more) => ({ kind: "use", by: "user", item, targets: ["target"], ...more });
  const use = (item, faces, more) => table.play(choice(item, more), faces);
  return {
    user,
    target,
    table,
    choice,
    use,
    state: () => [target.values.hp, target.values.real, stateOf(target, table.state.realistic)],
  };
}

test("a blow is real from someone with Kung-Fu, but her Clobber and Pounce are not", () => {
  const own = ["clobber", "pounce"].map((source) => ability(source, { source }));
  const [trained, unskilled] = [scene([ability("kungFu", { source: "kungFu" }), ...own]), scene([])];
  for (const item of ["", "clobber", "pounce"]) trained.use(item, [...HIT, 2]);
  expect(trained.state()).toEqual([3, 2, "fine"]);
  expect(unskilled.use("", [...HIT, 2]).record.check.plan.modifiers).toMatchObject([{ value: 3 }]);
  expect(unskilled.state()).toEqual([7, 0, "fine"]);
});

test("a gadget finds its talent however the name is typed", () => {
  const { use } = scene([
    ability("k", { name: "Kung-Fu Fightin'", rating: 9 }),
    ability("g", { type: "gadget", talent: " kung fu FIGHTIN’" }),
  ]);
  expect(use("g", HIT).record.check.plan.modifiers).toMatchObject([{ value: 9 }]);
});

test("a save halves before armour, stowed armour does nothing, and each override replaces the result", () => {
  const abilities = [armour(1), armour(2, { type: "gadget" }), armour(5, { equipped: false })];
  const { table, use, state } = scene([ability("hex", { source: "magic", formula: "11", save: true })], { abilities });
  const card = use("hex", HIT);
  expect(state()).toEqual([9, 0, "fine"]);
  table.play({ kind: "save", by: "target" }, [3, 2], card);
  expect(state()).toEqual([7, 2, "fine"]);
  expect(table.bar({ kind: "save", by: "target" }, card)).toBe("answered");
  const after = (option, amount) => table.play({ kind: "override", option, amount }, [], card) && state();
  expect([after("saved", 0), after("armour", 0), after("real", 0), after("amount", 4)]).toEqual([
    [1, 8, "fine"],
    [-2, 11, "out"],
    [-2, 0, "out"],
    [5, 0, "fine"],
  ]);
});

test("declaring a failed spell a success lifts the caster's bar and heals, and the reverse puts it back", () => {
  const { table, use, state, choice, target } = scene([ability("spell", { use: "whiteMagic" })]);
  Object.assign(target.values, { hp: -2, real: 11, hindered: true, felled: true });
  const card = use("spell", [1, 1], { option: "hard" });
  expect([card.record.undoable, table.bar(choice("spell"))]).toEqual([false, "fumbled"]);
  table.play({ kind: "declare", option: "success" }, [1, 2, 3], card);
  expect([...state(), table.bar(choice("spell"))]).toEqual([4, 5, "hindered", "healed"]);
  table.play({ kind: "declare", option: "failure" }, [], card);
  expect([...state(), table.bar(choice("spell"))]).toEqual([-2, 11, "out", "fumbled"]);
});

test("a hindered caster rolls harder for the same dice, and a gadget heals outside both limits", () => {
  const { user, target, use, state } = scene([
    ability("spell", { use: "whiteMagic" }),
    ability("kit", { type: "gadget", use: "heal", formula: "3" }),
  ]);
  Object.assign(user.values, { hp: 2, hindered: true });
  Object.assign(target.values, { hp: 1, real: 5, hindered: true, felled: true, healed: true });
  const { record } = use("spell", [1, 1], { option: "veryHard", targets: [] });
  expect([record.check.target, record.move.amount.dice, user.values.fumbled]).toEqual([18, 4, true]);
  expect(use("kit", []).record.check).toBeNull();
  expect(state()).toEqual([4, 2, "hindered"]);
});

test.each([
  [false, "catgirl", 17],
  [true, "catgirl", 0],
  [true, "cannonFodder", 17],
])("a line of mayhem is drawn once: realistic %s, %s", (realistic, kind, line) => {
  const { use, table, choice } = scene([ability("pie", { formula: "9" })], { kind }, realistic);
  expect(use("pie", [...HIT, 17]).record.rows[0].line).toBe(line);
  if (kind === "cannonFodder") expect(table.bar(choice("pie"))).toBe("destroyed");
  else expect(use("pie", [...HIT, 17]).record.rows[0].line).toBe(0);
});

test("switching modes changes no number, kills nobody and raises nobody", () => {
  const { table, use, state } = scene(
    [ability("big", { source: "magic", formula: "30" }), ability("hex", { source: "magic", formula: "11" })],
    {},
    false,
  );
  const switched = (realistic) => (
    Object.assign(table.state, { realistic }),
    table.play({ kind: "changeMode" }),
    state()
  );
  const card = use("big", HIT);
  expect(switched(true)).toEqual([-21, 0, "out"]);
  table.undo(card);
  use("hex", HIT);
  table.play({ kind: "endScene" });
  expect([switched(false), switched(true)]).toEqual([
    [-1, 10, "out"],
    [-1, 10, "out"],
  ]);
  use("hex", HIT);
  expect(switched(false)).toEqual([-12, 21, "dead"]);
  table.play({ kind: "revive", by: "target" });
  expect(switched(true)).toEqual([1, 8, "hindered"]);
});

test("the odds of a move are those of playing every roll", () => {
  const start = () => {
    const made = scene([ability("hex", { source: "magic", formula: "1D+10", save: true })], {
      bod: 3,
      played: false,
      abilities: [armour(1)],
    });
    made.target.values.hp = 6;
    return made;
  };
  const ends = Array.from({ length: 6 ** 5 }, (_, index) => {
    const { use, state } = start();
    use(
      "hex",
      [...index.toString(6).padStart(5, "0")].map((digit) => Number(digit) + 1),
    );
    return state();
  });
  const mean = (value) => expect.closeTo(ends.reduce((all, end) => all + Number(value(end)), 0) / ends.length, 10);
  const { table, user, target } = start();
  expect(prospectOf(table.state, planOf(table.state, user, user.abilities[0]), target)).toEqual({
    expected: mean(([hp]) => 6 - hp),
    turns: mean(([hp]) => hp <= 0),
    kills: mean(([, , state]) => state === "dead"),
  });
});

test("undoing any run of cards, latest first, passes through every earlier state", () => {
  const abilities = [
    ...SOURCES.map((source) => ability(source, { source, formula: "2D" })),
    ability("spell", { use: "whiteMagic" }),
  ];
  const step = fc.tuple(
    fc.constantFrom("endScene", "spell", "spell", ...SOURCES),
    fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 5, maxLength: 5 }),
  );
  fc.assert(
    fc.property(fc.boolean(), fc.array(step, { maxLength: 14 }), (realistic, steps) => {
      const { table, choice } = scene(abilities, {}, realistic);
      const now = () => structuredClone(table.state.fighters.map(({ values }) => values));
      const played = steps.flatMap(([item, faces]) => {
        const chosen = item === "endScene" ? { kind: item } : choice(item);
        return table.bar(chosen) ? [] : { before: now(), card: table.play(chosen, faces) };
      });
      for (const { before, card } of played.reverse()) {
        table.undo(card);
        expect(now()).toEqual(before);
      }
    }),
    { seed: 6, numRuns: 200 },
  );
});

test("real damage from another player waits for the Headmistress, though the victim rolls the save", () => {
  const { table, choice, state } = scene([ability("hex", { source: "magic", formula: "30", save: true })]);
  const as = (id) => (table.caller = { ...table.caller, gm: false, controls: (each) => each === id });
  as("user");
  const card = table.play(choice("hex"), HIT);
  as("target");
  table.play({ kind: "save", by: "target" }, [1, 1], card);
  expect([card.record.rows[0].state, state()]).toEqual(["held", [9, 0, "fine"]]);
});

test("a card is not changed once its target's HP has, or its scene has ended", () => {
  const { table, use } = scene([ability("pie", { formula: "4" }), ability("jibe", { formula: "4", save: true })]);
  const [first, , open] = ["pie", "pie", "jibe"].map((item) => use(item, HIT));
  expect(table.bar({ kind: "override", option: "amount", amount: 3 }, first)).toBe("changed");
  expect(table.bar({ kind: "declare", option: "failure" }, first)).toBe("changed");
  table.play({ kind: "endScene" });
  expect(table.bar({ kind: "save", by: "target" }, open)).toBe("pastScene");
  expect(table.bar({ kind: "undo" }, first)).toMatch(/pastScene/);
});
