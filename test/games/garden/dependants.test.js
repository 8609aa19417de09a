import { expect, test } from "vitest";
import { engine } from "../../../src/games/garden/rules/engine.ts";
import { fighter, GardenTable } from "../../../tools/cases/garden-table.ts";
import { seatsAt } from "../../engine/seats.js";
import { foe, hits, powers, use } from "./library.js";

const BEAM = "Heart Beam";
const ORDER = [10, 9];

/** Ann and then the imp, who both have these powers. */
function duel(...names) {
  const [ann, imp] = [
    fighter("ann", { heart: 6, powers: powers(...names) }),
    foe("imp", { heart: 6, powers: powers(...names) }),
  ];
  const { state } = new GardenTable([ann, imp]);
  const table = seatsAt(engine, state);
  table.play({ kind: "begin", dice: ORDER });
  const nextRound = () => [1, 2].forEach(() => table.endTurn(ORDER));
  return { table, state, ann: ann.values, imp: imp.values, nextRound };
}

test("a second Raising Heart goes with the first", () => {
  const { table, state, ann, nextRound } = duel("Raising Heart");
  state.fighters[0].powers[0].raises = "offence";
  const raise = (successes) => table.play({ ...use("ann", "Raising Heart"), dice: hits(successes, 6) });
  const first = raise(2);
  nextRound();
  const second = raise(3);
  expect([table.undo(first), ann.offence + ann.defence, ann.warmth]).toEqual([[second], 0, 6]);
});

test("a charged beam goes with its charge", () => {
  const { table, ann, imp, nextRound } = duel("Buster Beam");
  const charge = table.play(use("ann", "Buster Beam"));
  nextRound();
  const beam = table.play({ ...use("ann", BEAM, "imp"), dice: hits(5, 18) });
  expect([table.undo(charge), ann.charges, ann.warmth, imp.hp]).toEqual([[beam], 0, 6, 20]);
});

test("a held action goes with its Hold", () => {
  const { table, ann } = duel(BEAM);
  const hold = table.play({ kind: "hold", by: "ann" });
  table.endTurn();
  const held = table.play(use("ann", BEAM, "imp"));
  expect([table.undo(hold), ann.held, ann.acted]).toEqual([[held], 0, 0]);
});

test("a player who undoes a beam meets the same defence with the same dice", () => {
  const { table, imp } = duel(BEAM);
  const beam = (dice) => table.play({ ...use("ann", BEAM, "imp"), as: "ann", dice });
  table.undo(beam([...hits(3, 9), ...hits(2, 3)]), "ann");
  beam(hits(9, 12));
  expect([imp.hp, table.rolled]).toEqual([18, 0]);
});

test.each([
  ["a charge", use("imp", "Buster Beam"), { charges: 1, warmth: 4 }],
  ["a jump", { ...use("imp", "Heart Jump", "ann"), option: "3" }, { warmth: 4, acted: 1 }],
  ["a step", { ...use("imp", "Heart Step", "ann"), option: "0" }, { warmth: 4, stepped: 1 }],
  ["anything else", { kind: "other", by: "imp" }, { acted: 1 }],
])("a held action comes before %s, which then goes on", (_, action, after) => {
  const { table, state, imp } = duel("Buster Beam", "Heart Step");
  table.play({ kind: "hold", by: "ann" });
  table.endTurn();
  const card = table.play(action);
  const ranges = { ...state.battle.values };
  table.play({ kind: "interrupt", by: "ann", card });
  expect([imp.warmth, imp.acted, imp.charges, table.awaited()]).toEqual([6, 0, 0, ["resume ann"]]);
  table.play({ kind: "other", by: "ann" });
  table.play({ kind: "resume", by: "imp", card });
  expect(imp).toMatchObject(after);
  expect([state.battle.values, table.awaited()]).toEqual([ranges, []]);
});

test.each(["before", "after"])("a move made %s the interruption does not stop an attack from going on", (when) => {
  const { table, ann } = duel(BEAM);
  table.play({ kind: "hold", by: "ann" });
  table.endTurn();
  // Backing away takes a Drive attack out of reach, but she had made it already.
  table.play({ kind: "place", by: "imp", targets: ["ann"], option: "0" });
  const card = table.play({ ...use("imp", when === "before" ? "" : BEAM, "ann"), dice: hits(2, 9) });
  const steps = [
    { kind: "move", by: "imp", option: "farther" },
    { kind: "interrupt", by: "ann", card },
  ];
  for (const step of when === "before" ? steps : steps.reverse()) table.play(step);
  table.play({ kind: "other", by: "ann" });
  table.play({ kind: "defend", by: "ann", card: table.play({ kind: "resume", by: "imp", card }) });
  expect(ann.hp).toBe(2);
});

test("a roll with no target is aimed only in its own turn, by one who could still make it", () => {
  const { table, ann, nextRound } = duel(BEAM);
  const card = table.play(use("ann", BEAM));
  const reason = () => table.why({ kind: "aim", by: "ann", as: "ann", targets: ["imp"], card });
  const reasons = [reason()];
  ann.transformed = false;
  reasons.push(reason());
  ann.transformed = true;
  nextRound();
  expect([...reasons, reason()]).toEqual([undefined, "human", "late"]);
});

test("an attack with nobody in reach is refused, with or without a target", () => {
  const { table } = duel(BEAM);
  expect(table.why(use("ann", ""))).toBe("nobodyClose");
  table.play({ kind: "place", by: "imp", targets: ["ann"], option: "3" });
  expect(table.why(use("ann", BEAM))).toBe("nobodyInReach");
});

test("a knight who has been taken out of the battle holds nobody up", () => {
  const { table, state } = duel(BEAM);
  table.endTurn();
  table.play(use("imp", BEAM, "ann"));
  const endTurn = { kind: "endTurn", by: "imp", option: "1:imp" };
  expect([table.why(endTurn), table.awaited()]).toEqual(["unanswered", ["defend ann"]]);
  state.battle.members = ["imp"];
  expect([table.why(endTurn), table.awaited()]).toEqual([undefined, []]);
});

test("outside a battle, an attack on a foe whom she cannot see waits for the GM", () => {
  const imp = foe("imp");
  const table = seatsAt(engine, new GardenTable([fighter("ann"), imp], false).state);
  const card = table.play({ ...use("ann", "", "imp"), as: "ann", unseen: (id) => id === "imp", dice: hits(3, 3) });
  expect([imp.values.hp, table.awaited()]).toEqual([20, ["confirm "]]);
  table.play({ kind: "confirm", card });
  expect(imp.values.hp).toBe(16);
});
