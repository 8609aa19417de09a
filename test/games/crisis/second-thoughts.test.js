// Late answers and undoing, once something else has happened.
import { expect, test } from "vitest";
import { engine } from "../../../src/games/crisis/rules/engine.ts";
import { Skirmish } from "./skirmish.js";

const bar = (s, card, as) => s.why({ kind: "undo" }, { as, card });

test("a hit cannot be answered again once a later hit rests on it", () => {
  const s = Skirmish.begun();
  const first = s.use("queen", "claw", ["ada"], [2, 2]);
  s.answer(first, { kind: "take", by: "ada", option: "mantle" });
  expect(s.why({ kind: "reconsider", by: "ada" }, { card: first })).toBe(null);
  s.answer(s.use("imp", "claw", ["ada"], [1, 1]), { kind: "take", by: "ada", option: "mantle" });
  for (const late of [{ kind: "reconsider" }, { kind: "guard", item: "shield" }, { kind: "cover", by: "bea" }])
    expect(s.why({ by: "ada", ...late }, { card: first })).toBe("late");
});

test("she can stop covering, and the hit goes back to its target", () => {
  const s = Skirmish.begun();
  const card = s.use("queen", "claw", ["ada"], [2, 2]);
  s.answer(card, { kind: "cover", by: "bea" });
  s.answer(card, { kind: "take", by: "bea", option: "hp" });
  expect(s.why({ kind: "uncover", by: "ada" }, { card })).toBe("card");
  s.answer(card, { kind: "uncover", by: "bea" });
  s.answer(card, { kind: "take", by: "ada", option: "hp" });
  expect([s.of("ada").hp, s.of("bea").hp]).toEqual([21, 29]);
});

test("a player's undo ends with her turn, and a GM's does not", () => {
  const s = Skirmish.begun();
  const card = s.use("ada", "sword", ["imp"], [1, 1]);
  expect(bar(s, card, "ada")).toBe(null);
  s.time("endTurn");
  expect([bar(s, card, "ada"), bar(s, card)]).toEqual(["undoLate", null]);
});

test("a player cannot take back an Act whose CP she has spent", () => {
  const s = Skirmish.begun();
  const card = s.do({ kind: "act", by: "ada", item: "gasp" });
  expect(bar(s, card, "ada")).toBe(null);
  s.of("ada").cp = 1;
  expect([bar(s, card, "ada"), bar(s, card)]).toEqual(["undoSpent", null]);
});

test("a Wait cannot be undone after the order has moved on", () => {
  const s = Skirmish.begun();
  const card = s.do({ kind: "wait", by: "ada" });
  expect(bar(s, card)).toBe(null);
  s.time("endTurn");
  expect(bar(s, card)).toBe("movedOn");
});

test("a status that two cards gave lasts until both are undone", () => {
  const s = Skirmish.begun();
  const [first, second] = ["queen", "imp"].map((by) => s.use(by, "hex", ["ada"], [1]));
  s.state.cards = [first, second];
  engine.apply(s.state, { kind: "undo", card: first.id });
  expect(s.of("ada")["status.bound"]).toBe(true);
  s.undo(second);
  expect(s.of("ada")["status.bound"]).toBe(false);
});

test("Marked ends when the GM strikes its maker out in the tracker", () => {
  const s = Skirmish.begun();
  s.use("queen", "brand", ["ada"]);
  expect(s.of("ada")["status.marked"]).toBe(true);
  s.entity("queen").presence = "out";
  s.do({ kind: "tidy" });
  expect(s.of("ada")["status.marked"]).toBe(false);
});

test("Break Trap is not spent before a trap has been found", () => {
  const s = Skirmish.begun();
  const participants = { kind: "use", by: "ada", item: "disarm" };
  expect(s.why(participants)).toBe("noTrap");
  s.do({ kind: "reveal", by: "pit", option: "on" });
  expect(s.why(participants)).toBe(null);
});

test("the party rests as one card, which is the GM's to play and to undo", () => {
  const s = new Skirmish();
  Object.assign(s.of("ada"), { hp: 3, "ap.worn.crown": 0 });
  Object.assign(s.of("bea"), { hp: 9, "status.marked": true });
  const state = () => [s.of("ada").hp, s.of("ada")["ap.worn.crown"], s.of("bea").hp, s.of("bea")["status.marked"]];
  const rest = { kind: "partyRest", targets: ["ada", "bea"] };
  expect(s.why(rest, { as: "ada" })).not.toBe(null);
  const card = s.do(rest);
  expect(state()).toEqual([29, 4, 29, false]);
  s.undo(card);
  expect(state()).toEqual([3, 0, 9, true]);
});
