import { expect, test } from "vitest";
import { rolledTotal } from "../../../src/engine/odds/d6-plan.ts";
import { attackOdds } from "../../../src/games/crisis/rules/battle/hit.ts";
import { Skirmish } from "./skirmish.js";

const body = (s, id) => [s.of(id).hp, s.of(id)["ap.worn.crown"], s.of(id)["ap.worn.mantle"]];
const UNHURT = [29, 4, 9];

test("an attack on a monster lands by itself and takes her full action", () => {
  const s = Skirmish.begun();
  s.do({ kind: "use", by: "ada", item: "lance", targets: ["queen"] }, { as: "ada", dice: [3, 4] });
  expect([s.of("queen").hp, s.of("ada").mp]).toEqual([30, 4]);
  expect(s.why({ kind: "use", by: "ada", item: "sword", targets: ["imp"] })).toBe("full");
  expect(s.why({ kind: "use", by: "ada", item: "mend", targets: ["bea"] })).toBe(null);
});

test("a hit waits for the defender, is taken once, and a broken part ignores the excess", () => {
  const s = Skirmish.begun();
  const card = s.use("queen", "claw", ["ada"], [4, 4]);
  expect(body(s, "ada")).toEqual(UNHURT);
  s.answer(card, { kind: "take", by: "ada", option: "crown" });
  expect(body(s, "ada")).toEqual([29, 0, 9]);
  expect(s.why({ kind: "take", by: "ada", option: "hp" }, { card })).toBe("answered");
  s.answer(card, { kind: "reconsider", by: "ada" });
  s.answer(card, { kind: "take", by: "ada", option: "hp" });
  expect(body(s, "ada")).toEqual([17, 4, 9]);
});

test("a hit is direct by its total before defence, and halves what is left, rounded down", () => {
  const s = Skirmish.begun();
  const card = s.use("queen", "claw", ["ada"], [5, 4]);
  s.answer(card, { kind: "guard", by: "ada", item: "shield" }, [3]);
  expect([...body(s, "ada"), s.of("ada").mp]).toEqual([25, 4, 9, 6]);
  expect(s.why({ kind: "guard", by: "bea", item: "shield" }, { card })).toBe("defended");
});

test("the odds of a direct hit follow the setting and the mark", () => {
  const chance = (s) => attackOdds(s.state, s.entity("queen"), s.entity("queen").moves[0], s.entity("ada")).chance * 36;
  const s = new Skirmish();
  expect(chance(s)).toBeCloseTo(10);
  s.of("ada")["status.marked"] = true;
  expect(chance(s)).toBeCloseTo(21);
  s.state.compareDice = true;
  expect(chance(s)).toBeCloseTo(3);
});

test("a late cover takes the result back, and she who covers has her own armour and no spell", () => {
  const s = Skirmish.begun();
  const card = s.use("queen", "claw", ["ada"], [1, 2]);
  s.answer(card, { kind: "take", by: "ada", option: "hp" });
  s.answer(card, { kind: "cover", by: "bea" });
  expect(s.why({ kind: "guard", by: "bea", item: "shield" }, { card })).toBe("defended");
  expect(s.why({ kind: "take", by: "ada", option: "hp" }, { card })).toBe("covered");
  s.answer(card, { kind: "take", by: "bea", option: "mantle" });
  expect([body(s, "ada"), body(s, "bea"), s.of("bea").mp]).toEqual([UNHURT, [29, 4, 2], 8]);
});

test("nobody covers when split, down, an enemy, or a target herself", () => {
  const s = Skirmish.begun();
  const card = s.use("queen", "claw", ["ada"], [1, 2]);
  expect(s.why({ kind: "cover", by: "imp" }, { card })).toBe("coverSide");
  s.do({ kind: "split", option: "on" });
  expect(s.why({ kind: "cover", by: "bea" }, { card })).toBe("split");
  const storm = s.use("imp", "storm", [], [2, 2]);
  expect(storm.record.rows.map(({ target }) => target)).toEqual(["ada", "bea"]);
  expect(s.why({ kind: "cover", by: "bea" }, { card: storm })).toBe("coverTargeted");
  s.of("bea").hp = 0;
  expect(s.why({ kind: "cover", by: "bea" }, { card })).toBe("down");
});

test("each boost works once on a roll, and replaces the result that had landed", () => {
  const s = Skirmish.begun();
  const card = s.use("ada", "sword", ["queen"], [1, 1]);
  s.answer(card, { kind: "boost", by: "ada", item: "guts" }, [4, 4]);
  s.answer(card, { kind: "boost", by: "ada", item: "potential" }, [5]);
  expect(s.why({ kind: "boost", by: "ada", item: "grace" }, { card })).toBe("wrongSide");
  s.answer(card, { kind: "boost", by: "bea", item: "grace" }, [2, 3]);
  expect([s.of("queen").hp, s.of("ada").cp, s.of("bea").cp]).toEqual([40 - 21, 3, 3]);
  expect(s.why({ kind: "boost", by: "ada", item: "potential" }, { card })).toBe("boosted");
  s.undo(card);
  expect([s.of("queen").hp, s.of("ada").cp, s.of("bea").cp]).toEqual([40, 5, 5]);
});

test("a roll cannot be boosted after a defence, nor in a later round", () => {
  const s = Skirmish.begun();
  s.of("bea").allegiance = "dark";
  const card = s.use("ada", "lance", ["bea"], [6, 6]);
  s.answer(card, { kind: "guard", by: "bea", item: "shield" }, [1]);
  expect(s.why({ kind: "boost", by: "ada", item: "potential" }, { card })).toBe("defenceMade");
  s.time("nextRound");
  const next = s.use("ada", "sword", ["queen"], [1, 1]);
  s.time("nextRound");
  expect(s.why({ kind: "boost", by: "ada", item: "potential" }, { card: next })).toBe("late");
});

test("Bound and Dazed lower an attack, which stops at 0", () => {
  const s = Skirmish.begun();
  Object.assign(s.of("ada"), { "status.bound": true, "status.dazed": true });
  expect(rolledTotal(s.use("ada", "sword", ["queen"], [1, 2, 6]).record.amounts[0].roll)).toBe(0);
  expect(s.of("queen").hp).toBe(40);
});

test("healing stops at the maximum, and repair goes to the part that has lost most", () => {
  const s = Skirmish.begun();
  Object.assign(s.of("bea"), { hp: 27, "ap.worn.crown": 2, "ap.worn.mantle": 4 });
  const card = s.use("ada", "mend", ["bea"]);
  expect(body(s, "bea")).toEqual([29, 2, 7]);
  s.undo(card);
  expect(body(s, "bea")).toEqual([27, 2, 4]);
});

test("a lasting bonus does not stack with itself, and ends with its round", () => {
  const s = Skirmish.begun();
  for (const by of ["ada", "bea"]) s.do({ kind: "use", by, item: "rally" });
  expect(s.why({ kind: "use", by: "ada", item: "rally" })).toBe("opened");
  s.use("ada", "sword", ["queen"], [1, 1]);
  s.time("nextRound");
  s.use("ada", "sword", ["queen"], [1, 1]);
  expect(s.of("queen").hp).toBe(40 - 7 - 5);
});

test("cost and timing are checked, and MP refills outside a battle unless the GM has cut it", () => {
  const s = new Skirmish();
  s.use("ada", "lantern");
  expect(s.of("ada").mp).toBe(8);
  s.entity("ada").mpRecovery = 0;
  s.of("ada")["status.distracted"] = true;
  s.use("ada", "lantern");
  s.use("ada", "lantern");
  expect([s.of("ada").mp, s.why({ kind: "use", by: "ada", item: "lantern" })]).toEqual([2, "mp"]);
  s.do({ kind: "begin" });
  expect(["lantern", "shield", "lance"].map((item) => s.why({ kind: "use", by: "bea", item }))).toEqual([
    "utility",
    "defence",
    "turn",
  ]);
});

test("with the setting on, a change waits for the GM, and only the GM", () => {
  const s = Skirmish.begun({ confirm: true });
  const card = s.use("ada", "sword", ["imp"], [1, 1]);
  expect([s.of("imp").hp, s.why({ kind: "confirm", by: "ada" }, { card, as: "ada" })]).toEqual([10, "GmOnly"]);
  s.answer(card, { kind: "confirm" });
  expect([s.of("imp").hp, s.why({ kind: "confirm" }, { card })]).toEqual([5, "confirmed"]);
});

test("a player's attack outside a battle waits for the GM", () => {
  const s = new Skirmish();
  const card = s.do({ kind: "use", by: "ada", item: "sword", targets: ["imp"] }, { as: "ada", dice: [1, 1] });
  expect([card.record.rows[0].state, s.of("imp").hp]).toEqual(["held", 10]);
});
