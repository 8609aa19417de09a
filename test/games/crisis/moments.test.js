// The finisher and calling a friend back, from rules/crisis.md.
import { expect, test } from "vitest";
import { Bot } from "../../../src/engine/bot.ts";
import { seeded } from "../../../src/engine/odds/random.ts";
import { TACTICS } from "../../../src/games/crisis/ai/scoring.ts";
import { engine } from "../../../src/games/crisis/rules/engine.ts";
import { seatsAt } from "../../engine/seats.js";
import { Skirmish } from "./skirmish.js";

const finisher = (target = "queen") => ({ kind: "finisher", by: "ada", targets: [target] });
const give = (by, amount) => ({ kind: "give", by, row: by === "ada" ? 0 : 1, amount });
const CALL = { kind: "callBack", by: "ada", targets: ["bea"] };
const required = ({ state }) =>
  engine.pending(state).flatMap(({ kind, by, optional }) => (optional ? [] : `${kind} ${by}`));
const botsChoice = ({ state }, ...kinds) =>
  new Bot(engine, TACTICS.scoring, seeded(1)).next(state, ({ kind }) => kinds.includes(kind)).choice;

test("the finisher waits for each heroine's gift, grows with the CP and the givers, and is undone whole", () => {
  const s = Skirmish.begun();
  const card = s.do(finisher(), { as: "ada" });
  expect(required(s)).toEqual(["give ada", "give bea", "turn ada"]);
  expect([s.why(give("bea", 1), { card, as: "ada" }), s.why(give("bea", 6), { card })]).toEqual(["NotYours", "gift"]);
  s.answer(card, give("bea", 2));
  expect(s.of("queen").hp).toBe(40);
  s.answer(card, give("ada", 1), [1, 2, 3, 4, 5]);
  // 2d6 + 3d6, and 5 + 1 for each of the two.
  expect([s.of("queen").hp, s.of("ada").cp, s.of("bea").cp]).toEqual([40 - 15 - 12, 4, 3]);
  s.time("endTurn");
  s.passTo("ada");
  expect(s.why(finisher())).toBe("finisherUsed");
  s.undo(card);
  expect([s.of("queen").hp, s.of("ada").cp, s.of("bea").cp, s.why(finisher())]).toEqual([40, 5, 5, null]);
});

test("she may strike without a friend who does not answer, and a monster that it defeats is purified", () => {
  const s = Skirmish.begun();
  const card = s.do(finisher("imp"));
  s.answer(card, give("ada", 1));
  s.answer(card, { kind: "unleash", by: "ada" }, [2, 2, 2]);
  expect([s.of("imp").hp, s.of("imp").spent, s.of("bea").cp]).toEqual([0, ["purified"], 5]);
  expect(s.why(give("bea", 1), { card })).toBe("late");
});

test("a finisher needs CP, a foe and her full action", () => {
  const s = Skirmish.begun();
  expect(s.why(finisher("bea"))).toBe("finisherTarget");
  s.of("ada").cp = s.of("bea").cp = 0;
  expect(s.why(finisher())).toBe("nothingToGive");
  s.use("ada", "sword", ["queen"], [1, 1]);
  expect(s.why(finisher())).toBe("full");
});

function withDarkBea(hp) {
  const s = Skirmish.begun();
  s.entity("bea").played = true;
  Object.assign(s.of("bea"), { hp: 0, fate: "fell" });
  s.do({ kind: "turnDark", by: "bea" });
  s.of("bea").hp = hp;
  return s;
}

test("a call needs her at half HP, adds both friends' Affection, and is against her SP or 10", () => {
  expect(withDarkBea(15).why(CALL)).toBe("tooStrong");
  const after = (sp, dice) => {
    const s = withDarkBea(14);
    s.of("bea")["sp.fear"] = sp;
    s.entity("ada").emotions = [{ kind: "affection", identity: "bea", name: "bea", rank: 1 }];
    s.entity("bea").emotions = ["affection", "hostility"].map((kind) => ({
      kind,
      identity: "ada",
      name: "ada",
      rank: 2,
    }));
    s.do(CALL, { dice });
    return [s.of("bea").allegiance, s.of("bea").hp];
  };
  expect([after(0, [2, 2, 2, 2, 1]), after(0, [2, 2, 2, 2, 2]), after(11, [2, 2, 2, 2, 2])]).toEqual([
    ["dark", 14],
    ["player", 14],
    ["dark", 14],
  ]);
});

test("Potential can carry a call, and undoing it leaves her dark", () => {
  const s = withDarkBea(5);
  const card = s.do(CALL, { dice: [4, 4] });
  s.answer(card, { kind: "boost", by: "ada", item: "potential" }, [2]);
  expect(s.of("bea").allegiance).toBe("player");
  s.undo(card);
  expect(s.of("bea")).toMatchObject({ allegiance: "dark", master: { name: "queen" } });
});

test.each([9, 0])("her master's defeat frees her at %i HP, with no roll owed", (hp) => {
  const s = withDarkBea(hp);
  s.of("queen").hp = 1;
  s.use("ada", "lance", ["queen"], [1, 1]);
  expect([s.of("bea").allegiance, s.of("bea").hp, required(s)]).toEqual(["player", hp, ["turn ada"]]);
});

test("a table that plays the game as written has neither", () => {
  const s = withDarkBea(5);
  s.state.asWritten = true;
  expect([s.why(finisher()), s.why(CALL)]).toEqual(["asWritten", "asWritten"]);
  s.of("queen").hp = 1;
  s.use("ada", "lance", ["queen"], [1, 1]);
  expect(s.of("bea").allegiance).toBe("dark");
});

test("CP that she is saving does not keep the bot from her weapon, which is free", () => {
  const s = Skirmish.begun();
  Object.assign(s.of("ada"), { cp: 0, mp: 0 });
  expect(botsChoice(s, "full")).toMatchObject({ kind: "use", item: "sword" });
});

test("the bot keeps the finisher for a reeling boss, keeps a comeback's CP, and calls a friend back", () => {
  const s = Skirmish.begun();
  const queen = s.entity("queen");
  queen.build = { ...queen.build, base: { ...queen.build.base, hp: 200 } };
  s.of("queen").hp = 150;
  expect(botsChoice(s, "full").kind).toBe("use");
  s.of("queen").hp = 90;
  expect(botsChoice(s, "full")).toEqual(finisher());
  s.do(finisher());
  expect(botsChoice(s, "give")).toMatchObject({ by: "ada", amount: 2 });

  const dark = withDarkBea(5);
  dark.entity("ada").emotions = [{ kind: "affection", identity: "bea", name: "bea", rank: 1 }];
  expect(botsChoice(dark, "full")).toEqual(CALL);
});

test("a finisher lapses when its leader falls, and asks nothing of a giver who has changed sides", () => {
  const s = Skirmish.begun();
  const card = s.do(finisher());
  s.of("bea").allegiance = "dark";
  expect(required(s)).toEqual(["give ada", "turn ada"]);
  Object.assign(s.of("ada"), { hp: 0, fate: "resisted" });
  expect([required(s), s.why({ kind: "unleash", by: "ada" }, { card })]).toEqual([["turn ada"], "late"]);
});

test("the boss's defeat frees one who failed charaloss and was never turned", () => {
  const s = Skirmish.begun();
  Object.assign(s.of("bea"), { hp: 0, "sp.fear": 9 });
  s.do({ kind: "charaloss", by: "bea" }, { dice: [1] });
  s.of("queen").hp = 1;
  s.use("ada", "lance", ["queen"], [1, 1]);
  expect(s.of("bea")).toMatchObject({ fate: "resisted", allegiance: "player", master: null });
});

test("a monster that an undo stands up again is not purified, and a call is undone with the gift that followed it", () => {
  const s = withDarkBea(5);
  const table = seatsAt(engine, s.state);
  const call = table.play({ ...CALL, dice: [6, 6] });
  const wound = table.play({ kind: "use", by: "ada", item: "lance", targets: ["imp"], force: true });
  const card = table.play({ ...finisher("imp"), force: true });
  table.play({ ...give("ada", 0), card });
  table.play({ ...give("bea", 1), card });
  expect(s.of("imp").spent).toEqual(["purified"]);
  table.undo(wound);
  expect([s.of("imp").hp, s.of("imp").spent]).toEqual([5, []]);
  expect([table.undo(call), s.of("bea").cp, s.of("imp").hp]).toEqual([[card], 5, 10]);
});
