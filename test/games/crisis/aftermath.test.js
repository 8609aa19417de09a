import { expect, test } from "vitest";
import { act, Skirmish } from "./skirmish.js";

/** The imp fells Ada, who has 6 SP and hates its master. */
function felled() {
  const s = Skirmish.begun();
  Object.assign(s.of("ada"), { hp: 4, "sp.doubt": 6 });
  s.entity("ada").emotions.push({ kind: "hostility", identity: "queen", name: "queen", rank: 1 });
  const hit = s.use("imp", "claw", ["ada"], [1, 1]);
  s.answer(hit, { kind: "take", by: "ada", option: "hp" });
  return { s, hit, roll: (dice) => s.do({ kind: "charaloss", by: "ada" }, { dice }) };
}

test("an Act needs its prerequisite, works once, and a veto takes back all of it", () => {
  const s = Skirmish.begun();
  const shards = { kind: "act", by: "ada", item: "shards" };
  const points = () => ["cp", "earned", "sp.fear"].map((key) => s.of("ada")[key]);
  expect(s.why(shards)).toBe("prerequisite");
  s.of("ada")["ap.worn.crown"] = 0;
  const card = s.do(shards);
  expect([points(), s.why(shards)]).toEqual([[7, 2, 3], "actUsed"]);
  s.undo(card);
  expect([points(), s.why(shards)]).toEqual([[5, 0, 0], null]);
});

test("half HP means half or less, and the eighth Act of a session is refused", () => {
  const s = new Skirmish();
  const weary = (hp) => ((s.of("ada").hp = hp), s.why({ kind: "act", by: "ada", item: "weary" }));
  expect([weary(15), weary(14)]).toEqual(["prerequisite", null]);
  for (const item of "abcdefg") {
    s.entity("ada").acts.push(act(item));
    s.do({ kind: "act", by: "ada", item });
  }
  expect(weary(14)).toBe("actLimit");
});

test("undoing the blow that felled her gives back what she had, and the back row its place", () => {
  const { s, hit } = felled();
  expect([s.of("ada").hp, s.of("bea").row]).toEqual([0, "front"]);
  s.undo(hit);
  expect([s.of("ada").hp, s.of("ada").felledBy, s.of("bea").row]).toEqual([4, null, "back"]);
});

test("the charaloss roll is against the real attacker, comes before any Act, and takes no boost", () => {
  const { s, hit, roll } = felled();
  expect(s.why({ kind: "act", by: "ada", item: "gasp" })).toBe("charalossFirst");
  expect(s.why({ kind: "use", by: "ada", item: "resolution" })).toBe("notResisted");
  const card = roll([3, 3]);
  expect([card.record.attacker, card.record.roll.faces, s.of("ada").fate]).toEqual(["imp", [3, 3], "resisted"]);
  expect(s.why({ kind: "boost", by: "ada", item: "potential" }, { card })).toBe("charalossBoost");
  expect(s.why({ kind: "charaloss", by: "ada" })).toBe("noCharaloss");
  expect(s.why({ kind: "cover", by: "bea" }, { card: hit })).toBe("late");
  expect(s.why({ kind: "act", by: "ada", item: "gasp" })).toBe(null);
});

test.each([
  ["Resolution", { kind: "use", by: "ada", item: "resolution" }, 15],
  ["an ally's Wish", { kind: "use", by: "bea", item: "wish", targets: ["ada"] }, 29],
  ["the battle's end", { kind: "finish" }, 1],
])("after she resists, %s brings her back", (_, choice, hp) => {
  const { s, roll } = felled();
  roll([6, 6]);
  s.do(choice);
  expect([s.of("ada").hp, s.of("ada").fate]).toEqual([hp, "none"]);
});

test("after she fails, only the GM turns her dark, and can take it back", () => {
  const { s, roll } = felled();
  roll([2, 3]);
  expect(s.why({ kind: "use", by: "bea", item: "wish", targets: ["ada"] })).toBe("notResisted");
  expect(s.why({ kind: "turnDark", by: "ada" }, { as: "ada" })).toBe("GmOnly");
  const card = s.do({ kind: "turnDark", by: "ada" });
  s.time("nextRound");
  expect(s.clock.order.slice(0, 2).map(({ id }) => id)).toEqual(["ada", "queen"]);
  const attack = s.use("ada", "sword", ["bea"], [6, 6]);
  s.answer(attack, { kind: "take", by: "bea", option: "mantle" });
  expect([s.of("bea").hp, s.of("bea")["ap.worn.mantle"]]).toEqual([29, 0]);
  s.undo(card);
  expect(s.of("ada")).toMatchObject({ allegiance: "player", hp: 0, fate: "fell" });
});

test("Marked ends when its maker falls or her AP is gone, and not before", () => {
  const s = Skirmish.begun();
  s.use("queen", "brand", ["bea"]);
  s.use("imp", "brand", ["ada"]);
  const marks = () => ["ada", "bea"].map((id) => s.of(id)["status.marked"]);
  const kill = s.use("ada", "sword", ["imp"], [6, 6]);
  expect(marks()).toEqual([false, true]);
  s.undo(kill);
  Object.assign(s.of("bea"), { "ap.worn.crown": 0, "ap.worn.mantle": 0 });
  s.do({ kind: "tidy" });
  expect(marks()).toEqual([true, false]);
});

test("the battle's end leaves AP and Marked, which a rest restores", () => {
  const s = Skirmish.begun();
  Object.assign(s.of("ada"), { hp: 9, "ap.worn.crown": 0, "status.marked": true, "status.bound": true });
  const state = () => ["hp", "ap.worn.crown", "status.marked", "status.bound"].map((key) => s.of("ada")[key]);
  expect(s.why({ kind: "rest", by: "ada" })).toBe("restInBattle");
  s.do({ kind: "finish" });
  expect(state()).toEqual([9, 0, true, false]);
  s.state.battle = null;
  s.do({ kind: "rest", by: "ada" });
  expect(state()).toEqual([29, 4, false, false]);
});

test("a single-use trap goes off once, never hits directly, and fells her in the boss's name", () => {
  const s = Skirmish.begun();
  s.of("bea").hp = 18;
  const trigger = { kind: "trigger", by: "pit", targets: ["bea"] };
  s.answer(s.do(trigger, { dice: [6, 6] }), { kind: "take", by: "bea", option: "hp" });
  expect([s.of("bea").hp, s.of("bea").felledBy.name, s.why(trigger)]).toEqual([0, "queen", "discarded"]);
});

test("a continuous trap wears down only once triggered, and is discarded at 0 DP", () => {
  const s = Skirmish.begun();
  const round = () => (s.time("nextRound"), [s.of("fog").dp, s.of("fog").state]);
  expect(round()).toEqual([10, "hidden"]);
  s.do({ kind: "trigger", by: "fog", targets: ["ada"] }, { dice: [1, 1] });
  expect([round(), round()]).toEqual([
    [4, "active"],
    [0, "discarded"],
  ]);
});

test("a trap is never a target, and Break Trap needs it to have been seen", () => {
  const s = Skirmish.begun();
  const at = (item) => ({ kind: "use", by: "ada", item, targets: ["pit"] });
  expect([s.why(at("lance")), s.why(at("disarm"))]).toEqual(["trapTarget", "unseen"]);
  s.do({ kind: "reveal", by: "pit", option: "on" });
  s.do(at("disarm"), { as: "ada" });
  expect(s.of("pit").state).toBe("discarded");
});
