import { expect, test } from "vitest";
import { engine } from "../../../src/games/crisis/rules/engine.ts";
import { seatsAt } from "../../engine/seats.js";
import { Skirmish } from "./skirmish.js";

function begun() {
  const s = Skirmish.begun();
  return { s, table: seatsAt(engine, s.state), ada: s.of("ada"), queen: s.of("queen") };
}

const lance = (dice, more) => ({ kind: "use", by: "ada", as: "ada", item: "lance", targets: ["queen"], dice, ...more });
const claw = (dice) => ({ kind: "use", by: "queen", item: "claw", targets: ["ada"], dice, force: true });
const take = (card) => ({ kind: "take", by: "ada", option: "hp", card });

test("a player who undoes an attack and its Potential keeps the dice of both", () => {
  const { table, queen } = begun();
  const attack = (dice, boost) =>
    table.play({
      kind: "boost",
      by: "ada",
      as: "ada",
      item: "potential",
      card: table.play(lance(dice)),
      dice: [boost],
    });
  const first = attack([1, 2], 1);
  const { hp } = queen;
  table.undo(first, "ada");
  expect(queen.hp).toBe(40);
  expect([attack([6, 6], 6).dice.reused, queen.hp]).toEqual([true, hp]);
});

test("kept dice wait for her, however long she puts her action off", () => {
  const { table } = begun();
  table.undo(table.play(lance([1, 2])), "ada");
  [1, 2, 3, 4].forEach(() => table.endTurn());
  expect(table.play(lance([6, 6])).record.amounts[0].roll.faces).toEqual([1, 2]);
});

test("kept dice follow her to another move, and outlast one that rolls none", () => {
  const { table } = begun();
  table.undo(table.play(lance([1, 2])), "ada");
  table.undo(table.play(lance([], { item: "mend", targets: ["ada"] })), "ada");
  expect(table.play(lance([6, 6], { item: "sword" })).record.amounts[0].roll.faces).toEqual([1, 2]);
});

test.each([
  ["the GM undoes the card", (table, card) => table.undo(card)],
  ["the GM allows it", (table, card) => (table.undo(card, "ada"), table.play({ kind: "allowReroll", by: "ada" }))],
])("she rolls afresh when %s", (_, between) => {
  const { table } = begun();
  between(table, table.play(lance([1, 2])));
  expect(table.why({ kind: "allowReroll", by: "ada", as: "ada" })).toBe("GmOnly");
  expect(table.play(lance([6, 6])).record.amounts[0].roll.faces).toEqual([6, 6]);
});

test("choosing again where to take a hit does not draw its status again", () => {
  const { s, table, ada } = begun();
  const { effects } = s.entity("queen").moves[0];
  effects.push({ ...effects[0], kind: "inflict", status: "any" });
  const card = table.play(claw([1, 1]));
  table.play({ ...take(card), dice: [2] });
  const statuses = () => Object.keys(ada).filter((key) => key.startsWith("status.") && ada[key]);
  const first = statuses();
  table.play({ kind: "reconsider", by: "ada", card });
  table.play({ ...take(card), dice: [5] });
  expect([first.length, statuses()]).toEqual([1, first]);
});

function fallen() {
  const { table, ada } = begun();
  Object.assign(ada, { hp: 3, "sp.pain": 20 });
  const [hit, second] = [table.play(claw([1, 1])), table.play(claw([1, 1]))];
  table.play(take(hit));
  const later = ["charaloss", "turnDark"].map((kind) => table.play({ kind, by: "ada" }));
  return { table, ada, hit, second, later };
}

test("undoing a felling hit takes its charaloss roll and Into the dark with it, once the GM has been told", () => {
  const { table, ada, hit, later } = fallen();
  expect(table.why({ kind: "undo", card: hit })).toBe("restedOn");
  expect(table.undo(hit)).toEqual(later);
  expect(ada).toMatchObject({ hp: 3, fate: "none", felledBy: null, allegiance: "player" });
});

test("a hit that still waited when she fell has lapsed, until the fall is undone", () => {
  const { table, hit, second } = fallen();
  expect([table.why(take(second)), table.awaited()]).toEqual(["lapsed", []]);
  table.undo(hit);
  expect([table.why(take(second)), table.awaited()]).toEqual([undefined, ["defend ada"]]);
});

test("a hit that has been healed since is not given back twice, in either order", () => {
  const { table, ada } = begun();
  const { hp } = ada;
  const hit = table.play(take(table.play(claw([1, 1]))));
  const heal = table.play(lance([], { item: "mend", targets: ["ada"] }));
  expect([table.undo(hit), ada.hp]).toEqual([[], hp]);
  table.undo(heal);
  expect(ada.hp).toBe(hp);
});

test("the end of a battle cannot be undone, and nor can what an ended session has counted", () => {
  const { table, ada } = begun();
  ada.session = "first";
  const act = table.play({ kind: "act", by: "ada", item: "gasp" });
  const boosted = table.play({ kind: "boost", by: "ada", item: "potential", card: table.play(lance([1, 1])) });
  expect(table.why({ kind: "undo", card: table.play({ kind: "finish" }) })).toBe("noBattle");
  expect(table.why({ kind: "undo", card: act })).toBeUndefined();
  ada.session = "second";
  expect([act, boosted].map((card) => table.why({ kind: "undo", card }))).toEqual(["sessionOver", "sessionOver"]);
});

test("undoing a round takes the battle back to before it, with all that was done since", () => {
  const { s, table, queen } = begun();
  const round = [1, 2, 3, 4].map(() => table.endTurn()).at(-1);
  const attack = table.play(lance([3, 3]));
  table.endTurn();
  expect([table.undo(round), s.clock.round, s.clock.turn, queen.hp]).toEqual([[attack], 1, "imp", 40]);
});
