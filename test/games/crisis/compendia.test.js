// Every entry of the compendia, used through the rules.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { flatBonus } from "../../../src/engine/odds/d6-plan.ts";
import { amountPlan } from "../../../src/games/crisis/rules/battle/effects.ts";
import { partsOf } from "../../../src/games/crisis/rules/battle/fighter.ts";
import { heroineBuild } from "../../../src/games/crisis/rules/career/profile.ts";
import { charalossPool } from "../../../src/games/crisis/rules/charaloss.ts";
import { numbersOf, spellCost } from "../../../src/games/crisis/rules/numbers.ts";
import { checkPlan, spCheckPlan } from "../../../src/games/crisis/rules/rolls.ts";
import { usualNumbers } from "../../../src/games/crisis/rules/usual.ts";
import * as words from "../../../src/games/crisis/rules/vocabulary.ts";
import { move } from "../../../tools/cases/crisis-table.ts";
import { items, itemsOfType, moveFrom, named, pack } from "./library.js";
import { faces, ground, proveMove, proveTrap, STATS } from "./proving-ground.js";

const [monsters, traps, heroines] = await Promise.all(["monsters", "traps", "heroines"].map(pack));
const byName = (documents) => documents.map((each) => [each.name, each]);
const values = (keyed) => Object.values(keyed ?? {});
const countBy = (documents, key) =>
  documents.map(key).reduce((counts, value) => ({ ...counts, [value]: (counts[value] ?? 0) + 1 }), {});

test("the compendia hold what the manual says", () => {
  expect(countBy([...items, ...monsters, ...traps, ...heroines], ({ type }) => type)).toEqual({
    ...{ specialty: 48, spell: 40, crisisAbility: 14, crisisAct: 48, weapon: 12, armour: 8, gear: 12, seal: 6 },
    ...{ monster: 61, trap: 10, heroine: 6 },
  });
  const spread = (type, field) => countBy(itemsOfType(type), ({ system }) => system[field]);
  const each = (keys, count) => Object.fromEntries(keys.map((key) => [key, count]));
  expect(spread("specialty", "table")).toEqual(each(words.SPECIALTY_TABLES, 12));
  expect(spread("crisisAct", "track")).toEqual(each(words.TRACKS, 8));
  expect(spread("seal", "track")).toEqual(each(words.TRACKS, 1));
  expect(spread("spell", "school")).toEqual(each(words.SCHOOLS, expect.any(Number)));
  const timings = words.TIMINGS.filter((timing) => timing !== "passive");
  expect(spread("spell", "timing")).toEqual(each(timings, expect.any(Number)));
  const bosses = monsters.filter(({ type, system }) => type === "monster" && system.boss);
  const served = bosses.filter((boss) => monsters.some(({ system }) => system.master.name === boss.name));
  expect(served.length).toBeGreaterThanOrEqual(4);
  expect(new Set(monsters.map(({ system }) => system.level)).size).toBe(10);
});

test("the manual's usual numbers are those that the monster's sheet shows", () => {
  const rows = [...readFileSync("docs/manual/career.md", "utf8").matchAll(/^\|( \d+ \|){6}$/gm)];
  expect(rows.map(([row]) => row.match(/\d+/g).map(Number))).toEqual(
    Array.from({ length: 10 }, (_, index) => [index + 1, ...Object.values(usualNumbers(index + 1, false))]),
  );
});

test("every boss has two kinds of boss move, and a level 1 monster attacks at +7 or less", () => {
  const kindsOf = (actor) => new Set(actor.items.map(({ system }) => system.special?.kind ?? "none")).size - 1;
  expect(Math.min(...monsters.filter(({ system }) => system.boss).map(kindsOf))).toBeGreaterThanOrEqual(2);
  const weapons = monsters
    .filter(({ system }) => system.level === 1)
    .flatMap((actor) => actor.items)
    .filter(({ type }) => type === "weapon");
  expect(Math.max(...weapons.map(({ system }) => system.attack))).toBeLessThanOrEqual(7);
});

test("each entry has its own description and picture, and only a utility spell is text alone", () => {
  const all = [...items, ...monsters, ...traps, ...heroines];
  expect(new Set(all.map(({ system }) => system.description ?? system.biography)).size).toBe(all.length);
  expect(new Set(all.map(({ img }) => img)).size).toBe(all.length);
  const idle = itemsOfType("spell", "crisisAbility", "gear", "seal").filter(
    ({ system }) => !values(system.effects).length && !values(system.bonuses).length && system.timing !== "utility",
  );
  expect(idle.map(({ name }) => name)).toEqual([]);
});

describe("moves", () => {
  const isMove = ({ type, system }) => type === "weapon" || (system.timing && system.timing !== "passive");
  const owned = monsters.flatMap((actor) =>
    actor.items.map((item) => ({ ...item, name: `${actor.name}: ${item.name}` })),
  );
  // boss-moves.test.js has when a boss move happens.
  const plainly = (item) => ({ ...item, system: { ...item.system, special: { kind: "none" } } });
  const hasEffects = ({ system }) => !system.special || system.special.kind === "none" || values(system.effects).length;
  test.each(byName([...items, ...owned].filter(isMove).filter(hasEffects).map(plainly)))(
    "%s does what its data says",
    (_, item) => proveMove({ ...moveFrom(item), stage: "always" }),
  );
  test.each(byName(traps))("%s goes off as its data says", (_, { system }) => proveTrap(system));
});

const buildWith = (...entries) =>
  heroineBuild({ level: 3, stats: STATS, attributes: { physical: 9, magical: 5 }, entries });
const WARDS = { type: "armour", directValue: 12, bonuses: [] };

/** The number that each kind of bonus is meant to change, read where the rules use it. */
function reading(build, to) {
  const amount = (kind, source) => flatBonus(amountPlan(build, move("any", [], { source }), kind, []));
  const numbers = numbersOf(build);
  const rolls = {
    spellCost: spellCost(build, 5).total,
    checks: flatBonus(checkPlan(build, "body")),
    spChecks: flatBonus(spCheckPlan(build)),
    weaponDamage: amount("damage", "weapon"),
    spellDamage: amount("damage", "spell"),
    defence: amount("reduce", "spell"),
    healing: amount("heal", "spell"),
    charaloss: charalossPool(build, [], null).total,
  };
  return rolls[to] ?? (numbers.stats[to] ?? numbers[to]).total;
}

test.each(byName(items.filter(({ system }) => values(system.bonuses).length)))("%s gives its bonuses", (name, item) => {
  const entry = { ...named(name), ...(item.type === "armour" && { type: "gear" }) };
  for (const { to, value } of values(item.system.bonuses)) {
    const without = { ...entry, bonuses: entry.bonuses.filter((each) => each.to !== to) };
    expect(reading(buildWith(WARDS, entry), to) - reading(buildWith(WARDS, without), to), to).toBe(value);
  }
  if (item.type !== "seal") return;
  const helps = values(item.system.bonuses).map(({ to, value }) => value > 0 !== (to === "spellCost"));
  expect(new Set(helps)).toEqual(new Set([true, false]));
});

test.each(byName(itemsOfType("specialty")))("%s gives its 4 stat points", (name, { system }) => {
  const gained = words.STATS.map((stat) => reading(buildWith(named(name)), stat) - STATS[stat]);
  expect(gained).toEqual(words.STATS.map((stat) => system.stats[stat]));
  expect(gained.reduce((sum, value) => sum + value)).toBe(4);
});

test.each(byName(itemsOfType("armour")))("%s stops a blow up to its direct value", (name, { system }) => {
  const parts = words.PARTS.filter((part) => system.parts[part]);
  const fullAp = Object.fromEntries(parts.map((part) => [`ap.worn.${part}`, system.parts[part]]));
  const struck = (attack, option) => {
    const build = { ...buildWith(named(name)), bonuses: [] };
    const s = ground([move("jab", [{ value: attack }])], { build, fullAp, values: { hp: 30 } });
    s.entity("foe").kind = "monster";
    s.do({ kind: "begin" });
    const card = s.use("foe", "jab", ["user"], faces());
    const choice = { kind: "take", by: "user", option };
    if (!s.why(choice, { card })) s.answer(card, choice);
    return [s.of("user").hp, partsOf(s.entity("user")).find(({ part }) => part === option)?.ap];
  };
  for (const part of parts)
    expect(struck(system.directValue, part)).toEqual([30, Math.max(0, system.parts[part] - system.directValue)]);
  expect(struck(system.directValue + 1, "hp")[0]).toBe(30 - Math.floor((system.directValue + 1) / 2));
});

function meet(s, { kind, part, status, emotion, seal }) {
  const or = (value, fallback) => (value === "any" ? fallback : value);
  if (kind === "brokenPart") s.of("user")[`ap.worn.${or(part, "crown")}`] = 0;
  if (kind === "status") s.of("user")[`status.${or(status, "dazed")}`] = true;
  if (kind === "halfHp") s.of("user").hp = 100;
  if (kind === "emotion") s.entity("user").emotions.push({ kind: or(emotion, "ideals") });
  if (kind === "seal") s.entity("user").seals.push(or(seal, "fear"));
}

test.each(byName(itemsOfType("crisisAct")))("%s waits for its prerequisite, then earns its CP", (name, act) => {
  const { cp, sp, track, needs } = act.system;
  const fullAp = Object.fromEntries(words.PARTS.map((part) => [`ap.worn.${part}`, 5]));
  const s = ground([], { acts: [{ id: "act", name, ...act.system }], fullAp, values: {} });
  const choice = { kind: "act", by: "user", item: "act" };
  expect(s.why(choice)).toBe(needs.kind === "none" ? null : "prerequisite");
  meet(s, needs);
  s.do(choice);
  expect([s.of("user").cp, s.of("user").earned, s.of("user")[`sp.${track}`]]).toEqual([cp, cp, sp]);
  expect(cp).toBeGreaterThan(0);
});

test.each(byName(monsters.filter(({ type }) => type === "monster")))("%s can pay for every move", (_, actor) => {
  const costs = actor.items.filter(({ type }) => type === "spell").map(({ system }) => system.cost);
  expect(Math.max(0, ...costs)).toBeLessThanOrEqual(actor.system.mp.max);
  expect(actor.items.some(({ type }) => type === "weapon")).toBe(true);
});

/** What an entry is good for, as numbers of which more is better. Entries are compared only within one `use`. */
function meritsOf({ type, system }) {
  const merits = { thrift: -(system.cost ?? system.sp), cp: system.cp, attack: system.attack };
  Object.assign(merits, system.parts, { directValue: system.directValue, ranged: +(system.reach === "ranged") });
  const add = (key, value) => (merits[key] = (merits[key] ?? 0) + value);
  for (const { to, value } of values(system.bonuses)) add(to, to === "spellCost" ? -value : value);
  for (const { kind, on, dice, stat, value, status, bonus, lasts } of values(system.effects)) {
    const sign = kind === "inflict" && on === "self" ? -1 : 1;
    if (kind === "bonus")
      add(`${on} ${bonus} ${lasts}`, /enem|row/.test(system.target) && on !== "self" ? -value : value);
    else if (dice || value || stat !== "none") {
      add(`${kind} ${on}`, dice * 3.5 + value);
      if (stat !== "none") add(`${kind} ${on} ${stat}`, 1);
    } else add(`${kind} ${on} ${status}`, sign);
  }
  return { use: JSON.stringify([type, system.timing, system.target, system.track, system.needs]), merits };
}

test("no entry is simply a better version of another at the same cost", () => {
  const rated = itemsOfType("spell", "crisisAbility", "crisisAct", "weapon", "armour", "gear")
    .filter(({ system }) => system.timing !== "utility")
    .map((item) => ({ name: item.name, ...meritsOf(item) }));
  const covers = (a, b) =>
    Object.keys({ ...a.merits, ...b.merits }).every((key) => (a.merits[key] ?? 0) >= (b.merits[key] ?? 0));
  const pairs = rated.flatMap((a) =>
    rated.filter((b) => a !== b && a.use === b.use && covers(a, b)).map((b) => `${a.name} over ${b.name}`),
  );
  expect(pairs).toEqual([]);
});
