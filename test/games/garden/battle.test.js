import { expect, test } from "vitest";
import { isHolding } from "../../../src/games/garden/rules/battle/costs.ts";
import { stateOf } from "../../../src/games/garden/rules/battle/fighter.ts";
import { rangeOf } from "../../../src/games/garden/rules/battle/ranges.ts";
import { cardDecisions } from "../../../src/games/garden/rules/decisions.ts";
import { fighter, GardenTable } from "../../../tools/cases/garden-table.ts";
import { battle, foe, hits, passTo, place, powers, strike, turnOf, use } from "./library.js";

const BEAM = "Heart Beam";
const archer = (id = "imp") => foe(id, { heart: 3, powers: powers(BEAM) });
const shieldBy = (by) => ({ kind: "shield", by, item: "Heart Shield" });

test("initiative is rolled anew each round, knights win ties, and the pools start full", () => {
  const ann = fighter("ann", { warmth: -1, offence: 2 });
  const table = new GardenTable([foe("imp"), ann, fighter("bea")]);
  table.play({ kind: "begin" }, [7, 7, 2]);
  const turns = [turnOf(table)];
  // What she raised while the battle was being set up stays.
  expect([ann.values.warmth, ann.values.offence]).toEqual([3, 2]);
  for (let turn = 0; turn < 5; turn++) {
    table.tick("endTurn", [5, 1, 9]);
    turns.push(turnOf(table));
  }
  expect(turns).toEqual(["1 ann", "1 imp", "1 bea", "2 bea", "2 imp", "2 ann"]);
});

test("stepping back and forward regenerates nobody twice, and takes back the warmth of an idle turn", () => {
  const [ann, bea] = [fighter("ann", { heart: 5, warmth: 0 }), fighter("bea", { heart: 5, warmth: 0, hp: 1 })];
  const table = battle(ann, bea);
  const now = () => [ann.values.warmth, bea.values.warmth, bea.values.hp];
  table.tick("endTurn");
  expect(now()).toEqual([1, 1, 2]);
  table.tick("backTurn");
  expect(now()).toEqual([0, 1, 2]);
  table.play({ kind: "other", by: "ann" });
  table.tick("endTurn");
  expect(now()).toEqual([0, 1, 2]);
});

test("a move is one step against one character or the whole other side, once a turn", () => {
  const all = [fighter("ann"), fighter("bea"), foe("imp"), foe("elk")];
  const table = battle(...all);
  const ranges = (from) => all.map((each) => rangeOf(table.state, all[from], each));
  expect(table.bar(strike("ann", "imp"))).toBe("notClose");
  const card = table.play({ kind: "move", by: "ann", option: "closer", targets: ["imp"] });
  expect([ranges(0), ranges(2)]).toEqual([
    [0, 1, 0, 1],
    [0, 1, 0, 1],
  ]);
  expect([table.bar(strike("ann", "imp")), table.bar({ kind: "move", by: "ann", option: "closer" })]).toEqual([
    undefined,
    "moved",
  ]);
  table.undo(card);
  place(table, "ann", "elk", 3);
  table.play({ kind: "move", by: "ann", option: "farther" });
  expect([ranges(0), ranges(1)]).toEqual([
    [0, 1, 2, 3],
    [1, 0, 1, 1],
  ]);
});

test("a held action lasts into the next round, lapses at her turn, and earns no warmth", () => {
  const ann = fighter("ann", { warmth: 0 });
  const table = battle(ann, foe("imp"));
  table.play({ kind: "hold", by: "ann" });
  expect(table.bar({ kind: "hold", by: "ann" })).toBe("holdsOne");
  table.tick("endTurn");
  table.tick("endTurn", [1, 9]);
  expect([turnOf(table), isHolding(table.state, ann), ann.values.warmth]).toEqual(["2 imp", true, 0]);
  table.tick("endTurn");
  expect(isHolding(table.state, ann)).toBe(false);
  table.tick("backTurn");
  table.play({ kind: "other", by: "ann" });
  expect(table.bar({ kind: "other", by: "ann" })).toBe("turn");
  table.tick("endTurn");
  expect(table.bar({ kind: "other", by: "ann" })).toBeUndefined();
});

function interrupted(...names) {
  const [ann, imp] = [fighter("ann", { heart: 4, powers: powers(...names) }), archer()];
  const table = battle(ann, imp);
  table.play({ kind: "hold", by: "ann" });
  table.tick("endTurn");
  const card = table.play({ kind: "interrupt", by: "ann" }, [], table.play(use("imp", BEAM, "ann"), hits(4, 6)));
  return { table, ann, imp, card, resume: { kind: "resume", by: "imp" } };
}

test("an interrupted attack is given back, and goes on afterwards with the same dice", () => {
  const { table, ann, imp, card, resume } = interrupted(BEAM);
  expect([imp.values.warmth, table.bar(resume, card), table.bar({ kind: "defend", by: "ann" }, card)]).toEqual([
    3,
    "holding",
    "card",
  ]);
  expect(table.play(use("ann", BEAM, "imp")).record.held).toBe(true);
  table.play({ kind: "defend", by: "ann" }, [], table.play(resume, [], card));
  expect([imp.values.warmth, ann.values.hp]).toEqual([1, 0]);
});

test("nobody is asked to go on with an attack whose user has been struck down", () => {
  const { table, imp, card } = interrupted(BEAM);
  const asked = () => cardDecisions(table.state, card).map(({ kind }) => kind);
  expect(asked()).toEqual(["resume"]);
  imp.values.hp = -1;
  expect(asked()).toEqual([]);
});

test("whoever was interrupted cannot begin afresh for new dice, and earns no warmth by giving up", () => {
  const { table, imp } = interrupted(BEAM);
  imp.values.warmth = 2;
  expect([table.bar(use("imp", BEAM, "ann")), table.bar({ kind: "hold", by: "imp" })]).toEqual(["paused", "paused"]);
  table.tick("endTurn", table.order);
  expect(imp.values.warmth).toBe(2);
});

test("undoing Bonds gives back the action that it is cancelling", () => {
  const table = battle(fighter("ann", { powers: powers("Unforgettable Bonds") }), foe("imp"));
  const card = table.play(use("ann", "Unforgettable Bonds", "imp"), hits(2, 3));
  passTo(table, "imp");
  expect(table.bar({ kind: "other", by: "imp" })).toBe("cancelled");
  table.undo(card);
  expect(table.bar({ kind: "other", by: "imp" })).toBeUndefined();
});

test.each([
  ["defeating its user", BEAM, { targets: ["imp"] }, "down"],
  ["cancelling its action", "Unforgettable Bonds", { targets: ["imp"] }, "cancelled"],
  ["jumping out of reach", "Heart Jump", { targets: ["imp"], option: "3" }, "tooFar"],
])("a held action stops an attack by %s", (_, name, aim, reason) => {
  const { table, imp, card, resume } = interrupted(name);
  imp.values.hp = 1;
  table.play({ ...use("ann", name), ...aim }, hits(1, 9));
  expect(table.bar(resume, card)).toBe(reason);
});

test("Bonds takes a held action first, and its holder may step in before that", () => {
  const imp = foe("imp");
  const table = battle(imp, fighter("ann", { powers: powers("Unforgettable Bonds") }));
  table.play({ kind: "hold", by: "imp" });
  table.tick("endTurn");
  const card = table.play(use("ann", "Unforgettable Bonds", "imp"), hits(2, 3));
  expect(table.bar({ kind: "interrupt", by: "imp" }, card)).toBeUndefined();
  table.play({ kind: "defend", by: "imp" }, [], card);
  expect([isHolding(table.state, imp), imp.values.cancelled]).toEqual([false, 1]);
});

test("a charge outlasts holding and idling, and is lost to another action or to a fall", () => {
  const ann = fighter("ann", { heart: 9, powers: powers("Buster Beam") });
  const table = battle(ann, archer());
  table.play(use("ann", "Buster Beam"));
  passTo(table, "ann");
  passTo(table, "ann");
  const other = table.play({ kind: "other", by: "ann" });
  expect(ann.values.charges).toBe(0);
  table.undo(other);
  table.play({ kind: "hold", by: "ann" });
  passTo(table, "imp");
  expect(ann.values.charges).toBe(1);
  table.play({ kind: "defend", by: "ann" }, [], table.play(use("imp", BEAM, "ann"), hits(5, 6)));
  expect([stateOf(ann), ann.values.charges, isHolding(table.state, ann)]).toEqual(["incapacitated", 0, false]);
});

test("the incapacitated get no turn and no shield, but defend with Drive, and detransform below −5", () => {
  const ann = fighter("ann", { hp: -5, powers: powers("Heart Shield") });
  const table = battle(archer(), ann);
  const card = table.play(use("imp", BEAM, "ann"));
  expect(table.bar(shieldBy("ann"), card)).toBe("card");
  table.play({ kind: "defend", by: "ann" }, [], card);
  expect([ann.values.hp, ann.values.transformed, table.bar({ kind: "transform", by: "ann", option: "on" })]).toEqual([
    -6,
    false,
    "spent",
  ]);
  table.undo(card);
  table.tick("endTurn", [2, 9]);
  expect([ann.values.hp, ann.values.transformed, turnOf(table)]).toEqual([-5, true, "2 imp"]);
});

test("a friend's late shield takes a hit back and keeps the Drive dice, and only one shield is raised", () => {
  const guards = ["bea", "cy"].map((id) => fighter(id, { powers: powers("Friendship Shield") }));
  const ann = fighter("ann", { hp: 0, charges: 1 });
  const table = battle(archer(), ann, ...guards);
  ann.values.charges = 1;
  const card = table.play({ kind: "defend", by: "ann" }, hits(1, 3), table.play(use("imp", BEAM, "ann"), hits(6, 6)));
  expect([ann.values.hp, ann.values.transformed]).toEqual([-6, false]);
  table.play(shieldBy("bea"), hits(6, 6), card);
  expect(ann.values).toMatchObject({ hp: 0, transformed: true, charges: 1 });
  expect([table.rolled, table.bar(shieldBy("cy"), card)]).toEqual([[6, 3, 6], "shielded"]);
  table.undo(card);
  expect(guards[0].values.warmth).toBe(3);
});

test("raised defence dice count once against one Danmaku, however many she shields", () => {
  const bea = fighter("bea", { heart: 4, powers: powers("Friendship Shield") });
  const table = battle(foe("imp", { powers: powers("Danmaku") }), fighter("ann"), bea);
  bea.values.defence = 2;
  const card = table.play(use("imp", "Danmaku"));
  for (const row of [0, 1]) table.play({ ...shieldBy("bea"), row }, [10], card);
  expect(table.rolled).toEqual([3, 9, 7]);
});

test("with changes waiting for the GM, the dice are rolled and nothing lands until she confirms", () => {
  const imp = foe("imp");
  const table = battle(fighter("ann", { powers: powers(BEAM) }), imp);
  table.state.confirm = true;
  const card = table.play(use("ann", BEAM, "imp"), hits(2, 6));
  expect([card.record.rows[0].state, imp.values.hp]).toEqual(["held", 20]);
  table.play({ kind: "confirm" }, [], card);
  expect([imp.values.hp, table.bar({ kind: "confirm" }, card)]).toEqual([17, "confirmed"]);
});
