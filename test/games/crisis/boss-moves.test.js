// The House moves of rules/crisis.md, and how the bot answers them.
import { expect, test } from "vitest";
import { Bot } from "../../../src/engine/bot.ts";
import { seeded } from "../../../src/engine/odds/random.ts";
import { TACTICS } from "../../../src/games/crisis/ai/scoring.ts";
import { engine } from "../../../src/games/crisis/rules/engine.ts";
import { BLANK_SPECIAL } from "../../../src/games/crisis/rules/vocabulary.ts";
import { move } from "../../../tools/cases/crisis-table.ts";
import { seatsAt } from "../../engine/seats.js";
import { Skirmish } from "./skirmish.js";

const special = (kind, given = {}, effects = [], more = {}) =>
  move(kind, effects, {
    source: "spell",
    timing: "special",
    target: effects.length ? "self" : "none",
    special: { ...BLANK_SPECIAL, kind, ...given },
    ...more,
  });

const windUp = (given) => special("windUp", given, [{ value: 30 }], { timing: "full", target: "enemies", cost: 2 });

function against(...moves) {
  const s = new Skirmish();
  const queen = s.entity("queen");
  queen.moves = [...queen.moves, ...moves];
  s.do({ kind: "begin" });
  return s;
}

const use = (item, by = "queen", targets = []) => ({ kind: "use", by, item, targets });
const next = (s, who) =>
  new Bot(engine, TACTICS.scoring, seeded(1)).next(
    s.state,
    ({ by, kind }) => by === who && ["full", "phase"].includes(kind),
  ).choice;

test("a phase is due when its HP first falls to the share, happens once, and changes its moves", () => {
  const s = against(
    special("phase"),
    move("before", [{ value: 1 }], { stage: "before" }),
    move("after", [{ value: 1 }], { stage: "after" }),
  );
  const owed = () => engine.pending(s.state).some(({ kind }) => kind === "phase");
  s.of("queen").hp = 26;
  expect([owed(), s.why(use("phase"))]).toEqual([false, "noPhase"]);
  s.use("ada", "sword", ["queen"], [1, 2]);
  s.entity("queen").presence = "hidden";
  expect(owed()).toBe(false);
  s.entity("queen").presence = "here";
  expect(next(s, "queen")).toMatchObject({ item: "phase" });
  s.passTo("queen");
  const barred = () => ["before", "after"].map((item) => s.why(use(item, "queen", ["ada"])));
  expect(barred()).toEqual([null, "notInPlay"]);
  s.do(use("phase"));
  expect([owed(), barred()]).toEqual([false, ["notInPlay", null]]);
});

test("undoing the hit that brought a phase on takes the phase back too", () => {
  const s = against(special("phase"));
  const table = seatsAt(engine, s.state);
  s.of("queen").hp = 21;
  const hit = table.play({ ...use("sword", "ada", ["queen"]), dice: [1, 1] });
  table.play(use("phase"));
  table.play({ kind: "undo", card: hit, force: true });
  expect(s.of("queen")).toMatchObject({ hp: 21, spent: [] });
});

test("a wind-up is paid for when announced, and is the monster's next full action", () => {
  const s = against(windUp({ stop: "minion" }));
  expect(s.use("queen", "windUp").record.kind).toBe("windUp");
  expect([s.of("queen").mp, s.of("ada").hp]).toEqual([4, 29]);
  s.time("endTurn");
  s.passTo("queen");
  expect(s.why(use("claw", "queen", ["ada"]))).toBe("windingUp");
  s.answer(s.do(next(s, "queen")), { kind: "take", by: "ada", option: "hp" });
  expect([s.of("queen").mp, s.of("ada").hp, s.of("queen").windUp.item]).toEqual([6, 14, ""]);
});

test.each([
  [
    "damage",
    { damage: 9 },
    (s) => s.use("bea", "lance", ["queen"], [3, 3]),
    (s) => s.use("bea", "lance", ["queen"], [3, 2]),
  ],
  ["minion", {}, (s) => s.use("bea", "lance", ["imp"], [6, 6]), (s) => s.use("bea", "lance", ["imp"], [1, 1])],
  [
    "check",
    { needed: 9 },
    ...[
      [4, 3],
      [3, 3],
    ].map((dice) => (s) => s.do({ kind: "probe", by: "bea", item: "windUp", targets: ["queen"] }, { dice })),
  ],
])("%s stops a wind-up, a near miss does not, and an undo brings it back", (stop, given, enough, tooLittle) => {
  const s = against(windUp({ stop, ...given }));
  s.use("queen", "windUp");
  s.passTo("bea");
  const missed = tooLittle(s);
  expect(s.of("queen").windUp.item).toBe("windUp");
  s.undo(missed);
  const card = enough(s);
  expect(s.of("queen").windUp.item).toBe("");
  s.undo(card);
  expect(s.of("queen").windUp.item).toBe("windUp");
});

test("the bot turns on whoever would stop a wind-up", () => {
  const targetWith = (stop) => {
    const s = against(windUp({ stop }));
    s.use("queen", "windUp");
    s.passTo("bea");
    return next(s, "bea").targets;
  };
  expect(["damage", "minion"].map(targetWith)).toEqual([["queen"], ["imp"]]);
});

test("a second turn comes at its own IV, once a round", () => {
  const s = against(special("secondTurn", { iv: 3 }));
  const turns = Array.from({ length: 7 }, () => [s.clock.turn, s.time("endTurn")][0]);
  expect(turns).toEqual(["ada", "queen", "bea", "queen", "imp", "ada", "queen"]);
});

test("a weak point takes her full action and a check, or the GM's word, and is found once", () => {
  const s = against(special("weakPoint", { needed: 10 }, [{ value: 15 }]));
  const look = (by) => ({ kind: "probe", by, item: "weakPoint", targets: ["queen"] });
  s.do(look("ada"), { dice: [3, 3] });
  expect([s.of("queen").hp, s.why(use("sword", "ada", ["imp"]))]).toEqual([40, expect.any(String)]);
  expect(s.why(look(""), { as: "ada" })).toBe("NotYours");
  s.do(look(""));
  expect([s.of("queen").hp, s.why(look(""))]).toEqual([25, "nothingToFind"]);
});

test("those whom a summons calls act from the next round", () => {
  const s = new Skirmish();
  s.entity("queen").moves.push(special("summons", { who: "Imp", count: 1 }, [], { timing: "half" }));
  Object.assign(s.entity("imp"), { reserve: "Imp" }).values.waiting = true;
  s.do({ kind: "begin" });
  s.use("queen", "summons");
  expect([s.of("imp").waiting, s.why(use("summons"))]).toEqual([false, "notInPlay"]);
  s.passTo("imp");
  expect(s.clock.round).toBe(2);
});

test("with two turns the bot winds up on the later, so that the heroines can answer", () => {
  const s = against(windUp({ stop: "minion" }), special("secondTurn"));
  const plans = [1, 2].map(() => (s.passTo("queen"), [next(s, "queen").item, s.time("endTurn")][0]));
  expect(plans.map((item) => item === "windUp")).toEqual([false, true]);
});

test("a minion's defeat stops a wind-up even when another has joined since it was announced", () => {
  const s = against(windUp({ stop: "minion" }));
  s.use("queen", "windUp");
  s.state.fighters.push({ ...structuredClone(s.entity("imp")), id: "second" });
  s.state.battle.members.push("second");
  s.use("bea", "mend", ["bea"]);
  expect(s.of("queen").windUp.item).toBe("windUp");
  s.use("bea", "lance", ["imp"], [6, 6]);
  expect(s.of("queen").windUp.item).toBe("");
});
