// Plays one move through the battle's rules, and compares everything that changed with what its data promises.
import { expect } from "vitest";
import { rolledTotal } from "../../../src/engine/odds/d6-plan.ts";
import { recordOf } from "../../../src/engine/util/records.ts";
import { lastingOf, numbersFor, statusesOf } from "../../../src/games/crisis/rules/battle/fighter.ts";
import { battleState, fighter, move } from "../../../tools/cases/crisis-table.ts";
import { Skirmish } from "./skirmish.js";

export const STATS = { body: 2, agility: 3, intelligence: 4, magic: 5 };
const FACE = 2;
const BLOW = 60;
const [HP, MP, CP, AP] = [100, 25, 9, 1];

export const faces = (face = FACE) => Array.from({ length: 60 }, () => face);

/** Two a side, all hurt and in front. The enemy's blow is 2d6 + 56. */
export function ground(moves = [], given = {}) {
  const blow = move("blow", [{ dice: 2, value: BLOW - 2 * FACE }]);
  const one = (id, allegiance) =>
    fighter(id, {
      build: { stats: STATS, base: { hp: 200, mp: MP, iv: 5 }, directValue: 99 },
      fullAp: { "ap.worn.mantle": 90 },
      moves: [blow, ...moves],
      values: { allegiance, hp: HP, cp: CP, "ap.worn.mantle": AP },
      ...(id === "user" && given),
    });
  const s = new Skirmish();
  const sides = [one("user", "player"), one("ally", "player"), one("foe", "dark"), one("foe2", "dark")];
  s.state = { ...battleState(sides), scenery: s.state.scenery };
  s.of("pit").state = "revealed";
  return s;
}

const stateOf = (each) => ({
  hp: each.values.hp,
  ap: each.values["ap.worn.mantle"],
  row: each.values.row,
  statuses: statusesOf(each),
  lasting: lastingOf(each).map(({ to, value, lasts }) => `${value} ${to} ${lasts}`),
});

const RECIPIENTS = {
  ...{ enemy: ["foe"], row: ["foe", "foe2"], enemies: ["foe", "foe2"], trap: [] },
  ...{ self: ["user"], none: ["user"], friend: ["ally"], ally: ["ally"], friends: ["user", "ally"] },
};

function promise(state, effect, amount) {
  const { kind, status, value, bonus, lasts } = effect;
  if (kind === "damage") state.hp -= amount;
  if (kind === "heal" || kind === "reduce") state.hp += amount;
  if (kind === "repair") state.ap += amount;
  // With every die showing 2, a random status is the second.
  if (kind === "inflict") state.statuses.push(status === "any" ? "dazed" : status);
  if (kind === "cure") state.statuses = state.statuses.filter((each) => status !== "any" && each !== status);
  if (kind === "bonus") state.lasting.push(`${value} ${bonus} ${lasts}`);
  if (kind === "revive") state.hp = Math.ceil(2 * value);
  if (kind === "move") state.row = state.row === "front" ? "back" : "front";
}

function takeHits(s, card) {
  card.record.rows.forEach(({ target }, row) => {
    const choice = { kind: "take", by: target, option: "hp", row };
    if (!s.why(choice, { card })) s.answer(card, choice, faces());
  });
}

function play(s, used, first) {
  const choice = { by: "user", item: used.id };
  if (used.timing === "defence") {
    const card = s.use("foe", "blow", [first], faces());
    s.answer(card, { ...choice, kind: "guard" }, faces());
    return takeHits(s, card);
  }
  if (used.timing === "roll") {
    const card = s.use(first, "blow", ["foe"], faces(1));
    s.answer(card, { ...choice, kind: "boost" }, faces());
    const kinds = (kind) => used.effects.filter((each) => each.kind === kind);
    const added = kinds("boost").reduce((sum, { dice, value }) => sum + dice * FACE + value, 0);
    return expect(rolledTotal(card.record.amounts[0].roll)).toBe((kinds("reroll").length ? BLOW : BLOW - 2) + added);
  }
  const targets = used.target === "trap" ? ["pit"] : used.target === "none" ? [] : [first];
  if (["full", "half"].includes(used.timing)) s.passTo("user");
  takeHits(s, s.do({ ...choice, kind: "use", targets }, { dice: faces() }));
}

function expectChanges(s, used, recipients, stats, act) {
  const selfish = ({ on, kind }) => on === "self" && !["damage", "reduce", "revive"].includes(kind);
  const expected = Object.fromEntries(s.state.fighters.map((each) => [each.id, stateOf(each)]));
  if (used.timing === "defence") expected[recipients[0]].hp -= BLOW;
  for (const effect of used.effects) {
    const amount = effect.dice * FACE + (stats[effect.stat] ?? 0) + effect.value;
    for (const id of selfish(effect) ? ["user"] : recipients) promise(expected[id], effect, amount);
  }
  act();
  const sorted = (state) => ({ ...state, statuses: state.statuses.toSorted(), lasting: state.lasting.toSorted() });
  for (const each of s.state.fighters) expect(sorted(stateOf(each)), each.id).toEqual(sorted(expected[each.id]));
}

/** A whole side that is sent back would step forward again, so one of it starts at the back. Gives those affected. */
function arrange(s, { target, effects }, recipients) {
  if (recipients.length < 2 || !effects.some(({ kind, on }) => kind === "move" && on !== "self")) return recipients;
  s.of(recipients[1]).row = "back";
  return target === "row" ? [recipients[1]] : recipients;
}

export function proveMove(used) {
  const s = ground([used]);
  const recipients = arrange(s, used, RECIPIENTS[used.target]);
  const has = (kind) => used.effects.some((each) => each.kind === kind);
  if (used.timing !== "utility") s.do({ kind: "begin" });
  for (const { status, on } of used.effects.filter(({ kind }) => kind === "cure"))
    for (const id of on === "self" ? ["user"] : recipients.slice(-1))
      s.of(id)[`status.${status === "any" ? "sapped" : status}`] = true;
  if (has("revive")) for (const id of recipients) Object.assign(s.of(id), { hp: 0, fate: "resisted" });
  const before = { ...s.of("user") };
  const stats = recordOf(Object.keys(STATS), (stat) => numbersFor(s.entity("user")).stats[stat].total);
  expectChanges(s, used, recipients, stats, () => play(s, used, recipients[0]));
  expect(s.of("pit").state).toBe(has("disarm") ? "discarded" : "revealed");
  const spent = used.source === "spell" && used.timing !== "utility" ? used.cost : 0;
  expect([s.of("user").mp, s.of("user").cp]).toEqual([
    Math.min(before.mp - spent, numbersFor(s.entity("user")).maxMp.total),
    CP - (used.source === "ability" ? used.cost : 0),
  ]);
}

export function proveTrap({ kind, target, effects, dp }) {
  const s = ground();
  const used = move("pit", Object.values(effects), { source: "trap", target });
  Object.assign(s.entity("pit"), { move: used, continuous: kind === "continuous", maxDp: dp.max });
  s.of("pit").dp = dp.max;
  s.do({ kind: "begin" });
  const recipients = arrange(s, used, { enemy: ["user"], friends: ["foe", "foe2"] }[target] ?? ["user", "ally"]);
  const choice = { kind: "trigger", by: "pit", targets: recipients.slice(0, 1) };
  expectChanges(s, used, recipients, {}, () => takeHits(s, s.do(choice, { dice: faces() })));
  expect(s.of("pit").state).toBe(kind === "continuous" ? "active" : "discarded");
}
