// What is asked of a player, and what the bot may do for her or know about her.
import { expect, test } from "vitest";
import { Bot } from "../../../src/engine/bot.ts";
import { seeded } from "../../../src/engine/odds/random.ts";
import { TACTICS } from "../../../src/games/crisis/ai/scoring.ts";
import { engine } from "../../../src/games/crisis/rules/engine.ts";
import { Skirmish } from "./skirmish.js";

const ORDERS = { hits: "ask", cover: "always", acts: false };
const next = (s, who, kind) =>
  new Bot(engine, TACTICS.scoring, seeded(1)).next(s.state, (each) => each.by === who && each.kind === kind).choice;

function struck(orders, dice, values = {}) {
  const s = Skirmish.begun();
  s.entity("ada").orders = { ...ORDERS, ...orders };
  Object.assign(s.of("ada"), values);
  return [s, s.use("queen", "claw", ["ada"], dice).record.rows[0].state];
}

test.each([
  ["ask", [1, 1], {}, "open"],
  ["unlessBreaks", [2, 2], {}, "landed"],
  ["unlessBreaks", [2, 3], {}, "open"],
  ["fullest", [2, 3], {}, "landed"],
  ["fullest", [6, 6], {}, "landed"],
  ["fullest", [6, 6], { hp: 8 }, "open"],
])("with the order %s, a roll of %j on %j is %s", (hits, dice, values, state) => {
  expect(struck({ hits }, dice, values)[1]).toBe(state);
});

test("the bot takes a Crisis Act for her only when she has allowed it", () => {
  const acts = [false, true].map(
    (allowed) => next(struck({ hits: "fullest", acts: allowed }, [2, 2])[0], "ada", "act")?.kind,
  );
  expect(acts).toEqual([undefined, "act"]);
});

test("outside a battle a player's Act earns nothing until the GM allows it", () => {
  const s = new Skirmish();
  s.state.battle = null;
  const card = s.do({ kind: "act", by: "ada", item: "gasp" }, { as: "ada" });
  expect([s.of("ada").cp, s.why({ kind: "confirm" }, { as: "ada", card })]).toEqual([5, "NotYours"]);
  s.answer(card, { kind: "confirm" });
  expect(s.of("ada").cp).toBe(7);
});

test.each([
  ["bully", "bea"],
  ["duellist", "ada"],
])("a %s goes for %s, by her wounds and not by the HP that she has left", (temperament, prey) => {
  const s = Skirmish.begun();
  const [bea, queen] = [s.entity("bea"), s.entity("queen")];
  bea.build = { ...bea.build, stats: { ...bea.build.stats, body: 30 } };
  Object.assign(bea.values, { hp: 100, row: "front" });
  Object.assign(queen, { temperament, moves: queen.moves.slice(0, 1) });
  s.passTo("queen");
  expect(next(s, "queen", "full").targets).toEqual([prey]);
});
