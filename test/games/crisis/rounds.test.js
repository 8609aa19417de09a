import { expect, test } from "vitest";
import { turnKey } from "../../../src/engine/turn-state.ts";
import { Skirmish } from "./skirmish.js";

function restOfRound(s) {
  const turns = [];
  for (const { round } = s.clock; s.clock.round === round; s.time("endTurn")) turns.push(s.clock.turn);
  return turns;
}

test("a change of IV counts from the next round, and everyone acts once in each", () => {
  const s = Skirmish.begun();
  s.of("ada")["status.slowed"] = true;
  s.entity("imp").build.base.iv = 20;
  expect(restOfRound(s)).toEqual(["ada", "queen", "bea", "imp"]);
  expect(restOfRound(s)).toEqual(["imp", "queen", "bea", "ada"]);
});

test("Wait puts her last for one round, once, and leaves her the half action only if it was unspent", () => {
  const s = Skirmish.begun();
  s.use("ada", "cleanse", ["ada"]);
  s.do({ kind: "wait", by: "ada" });
  expect(s.clock.turn).toBe("queen");
  s.passTo("ada");
  expect([s.clock.round, s.clock.done]).toEqual([1, ["queen", "bea", "imp"]]);
  expect(s.why({ kind: "wait", by: "ada" })).toBe("waited");
  expect(["sword", "mend"].map((item) => s.why({ kind: "use", by: "ada", item }))).toEqual([null, "half"]);
  s.time("endTurn");
  expect(restOfRound(s)).toEqual(["ada", "queen", "bea", "imp"]);
});

test("the defeated are passed over, and a newcomer gets a turn even when her place has gone by", () => {
  const s = new Skirmish();
  s.state.battle.members = ["ada", "bea", "imp"];
  s.do({ kind: "begin" });
  s.passTo("bea");
  s.state.battle.members.push("queen");
  s.of("imp").hp = 0;
  s.do({ kind: "tidy" });
  expect(restOfRound(s)).toEqual(["bea", "queen"]);
});

test("MP recovers each round up to the GM's limit, and stepping back and forth repeats nothing", () => {
  const s = Skirmish.begun();
  s.entity("bea").mpRecovery = 2;
  s.of("ada").mp = s.of("bea").mp = 1;
  s.of("fog").state = "active";
  s.time("nextRound");
  const state = () => [s.clock.round, s.of("ada").mp, s.of("bea").mp, s.of("fog").dp];
  expect(state()).toEqual([2, 8, 3, 4]);
  s.use("ada", "lance", ["queen"], [1, 1]);
  for (const kind of ["backRound", "nextRound", "backTurn", "endTurn"]) expect(s.time(kind)).toBe(null);
  expect(state()).toEqual([2, 4, 3, 4]);
  expect(s.why({ kind: "use", by: "ada", item: "sword" })).toBe("full");
});

test("a turn is ended once, and only by its owner or the GM", () => {
  const s = Skirmish.begun();
  const end = { kind: "endTurn", by: "ada", option: turnKey(s.clock) };
  expect([s.why(end, { as: "bea" }), s.why({ ...end, by: "bea" }, { as: "bea" })]).toEqual(["NotYours", "GmOnly"]);
  s.do(end, { as: "ada" });
  expect(s.why(end)).toBe("turnOver");
});

test("a half action shakes off one status, but never Marked", () => {
  const s = Skirmish.begun();
  Object.assign(s.of("ada"), { "status.bound": true, "status.dazed": true, "status.marked": true });
  expect(s.why({ kind: "shake", by: "ada", option: "marked" })).toBe("marked");
  s.do({ kind: "shake", by: "ada", option: "bound" });
  expect([s.of("ada")["status.bound"], s.why({ kind: "shake", by: "ada", option: "dazed" })]).toEqual([false, "half"]);
});

test("she flees from the most agile enemy, who wins a tie, and failing costs her full action", () => {
  const s = Skirmish.begun();
  const card = s.do({ kind: "flee", by: "ada" }, { dice: [4, 4, 3, 3] });
  expect([card.record.opponent, s.of("ada").fled, s.why({ kind: "use", by: "ada", item: "sword" })]).toEqual([
    "imp",
    false,
    "full",
  ]);
  expect(s.why({ kind: "flee", by: "ada" })).toBe("started");
  s.answer(card, { kind: "boost", by: "ada", item: "potential" }, [1]);
  expect([s.of("ada").fled, s.of("bea").row, restOfRound(s)]).toEqual([true, "front", ["queen", "bea", "imp"]]);
});

test("melee reaches only adjacent areas, and the last one in front cannot retreat", () => {
  const s = Skirmish.begun();
  expect(s.why({ kind: "move", by: "ada", option: "back" })).toBe("lastInFront");
  s.passTo("queen");
  expect(s.why({ kind: "use", by: "queen", item: "claw", targets: ["bea"] })).toBe("reach");
  s.passTo("bea");
  expect(["sword", "lance"].map((item) => s.why({ kind: "use", by: "bea", item, targets: ["imp"] }))).toEqual([
    "reach",
    null,
  ]);
  s.do({ kind: "move", by: "bea", option: "front" });
  expect(s.why({ kind: "use", by: "bea", item: "sword", targets: ["imp"] })).toBe(null);
  expect(s.why({ kind: "move", by: "bea", option: "back" })).toBe("half");
});

test("surrounded, a front reaches only its own direction, and an unheld direction reaches the centre", () => {
  const s = new Skirmish();
  s.do({ kind: "surround", amount: 2 });
  s.do({ kind: "begin" });
  const reach = (by, item, target) => (s.passTo(by), s.why({ kind: "use", by, item, targets: [target] }));
  expect([reach("ada", "sword", "queen"), reach("ada", "sword", "imp")]).toEqual([null, "reach"]);
  expect(s.why({ kind: "move", by: "ada", option: "front", amount: 1 })).toBe("notAdjacent");
  expect([reach("queen", "claw", "bea"), reach("imp", "claw", "bea"), reach("imp", "claw", "ada")]).toEqual([
    "reach",
    null,
    "reach",
  ]);
});
