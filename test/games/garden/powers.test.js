// Each of the compendium's powers, played through the rules.
import { expect, test } from "vitest";
import { rangeOf } from "../../../src/games/garden/rules/battle/ranges.ts";
import { treeOf } from "../../../src/games/garden/rules/powers.ts";
import { fighter } from "../../../tools/cases/garden-table.ts";
import { battle, catalogue, foe, hits, passTo, place, powers, strike, use } from "./library.js";

/** Ann has the power, and acts first unless the enemy does. */
function stage(name, { enemyFirst = false, ann: sketch, also = [] } = {}) {
  const ann = fighter("ann", { drive: 2, heart: 4, powers: powers(name, ...also), ...sketch });
  const [bea, imp, elk] = [fighter("bea"), foe("imp", { drive: 2, heart: 2 }), foe("elk", { drive: 1 })];
  const table = battle(...(enemyFirst ? [imp, ann, bea, elk] : [ann, bea, imp, elk]));
  if (enemyFirst) for (const id of ["ann", "bea"]) place(table, "imp", id, 0);
  return { table, ann, bea, imp, elk };
}

const shield = { kind: "shield", by: "ann", item: "Heart Shield" };

const EFFECTS = {
  "Heart Beam"(name) {
    const { table, ann, imp } = stage(name);
    place(table, "ann", "imp", 3);
    expect(table.bar(use("ann", name, "imp"))).toBe("tooFar");
    place(table, "ann", "imp", 2);
    table.play(use("ann", name, "imp"), [...hits(4, 7), ...hits(1, 2)]);
    expect([table.rolled, imp.values.hp, ann.values.warmth]).toEqual([[7, 2], 16, 2]);
  },
  "Super Beam"(name) {
    const { table, ann } = stage(name);
    expect(table.bar(use("ann", name, "imp"))).toBe("passive");
    table.play(use("ann", "Heart Beam", "imp"));
    expect([table.rolled[0], ann.values.warmth]).toEqual([8, 2]);
  },
  "Buster Beam"(name) {
    const { table, ann } = stage(name, { ann: { heart: 5 } });
    for (const warmth of [3, 2]) {
      table.play(use("ann", name));
      expect(ann.values.warmth).toBe(warmth);
      passTo(table, "ann");
    }
    table.play(use("ann", "Heart Beam", "imp"));
    expect([table.rolled.at(-2), ann.values.warmth, ann.values.charges]).toEqual([24, 1, 0]);
  },
  Danmaku(name) {
    const { table, ann, bea, imp, elk } = stage(name);
    const card = table.play(use("ann", name), [...hits(3, 4), ...hits(2, 2), ...hits(0, 1)]);
    expect([table.rolled, ...[imp, elk, bea].map(({ values }) => values.hp), ann.values.warmth]).toEqual([
      [4, 2, 1],
      18,
      16,
      5,
      2,
    ]);
    table.undo(card);
    place(table, "ann", "elk", 3);
    expect(table.play(use("ann", name)).record.rows.map(({ target }) => target)).toEqual(["imp"]);
  },
  "Heart Shield"(name) {
    const { table, ann } = stage(name, { enemyFirst: true });
    const held = table.play(shield, hits(3, 7), table.play(strike("imp", "ann"), hits(2, 2)));
    expect([table.rolled, ann.values.hp, ann.values.warmth]).toEqual([[2, 7], 5, 2]);
    table.undo(held);
    table.play(shield, [...hits(1, 7), ...hits(1, 2)], table.play(strike("imp", "ann"), hits(2, 2)));
    expect(ann.values.hp).toBe(4);
  },
  "Friendship Shield"(name) {
    const without = stage("Heart Shield", { enemyFirst: true }).table;
    expect(without.bar(shield, without.play(strike("imp", "bea")))).toBe("card");
    const { table, ann, bea } = stage(name, { enemyFirst: true });
    table.play(shield, hits(3, 7), table.play(strike("imp", "bea"), hits(2, 2)));
    expect([bea.values.hp, bea.values.warmth, ann.values.warmth]).toEqual([5, 3, 2]);
  },
  "Unforgiving Shield"(name) {
    const { table, ann, imp } = stage(name, { enemyFirst: true });
    table.play(shield, hits(5, 7), table.play(strike("imp", "ann"), hits(2, 2)));
    expect([table.rolled, ann.values.hp, imp.values.hp]).toEqual([[2, 7], 5, 17]);
  },
  "Heart Jump"(name) {
    const { table, ann, bea, imp, elk } = stage(name);
    table.play({ ...use("ann", name, "imp", "elk"), option: "30" });
    expect([...[imp, elk, bea].map((each) => rangeOf(table.state, ann, each)), ann.values.warmth]).toEqual([
      3, 0, 1, 2,
    ]);
    expect([table.bar(strike("ann", "elk")), table.bar({ kind: "move", by: "ann", option: "closer" })]).toEqual([
      "acted",
      undefined,
    ]);
  },
  "Heart Step"(name) {
    const { table, ann, imp } = stage(name);
    table.play(use("ann", name, "imp"));
    expect([ann.values.warmth, table.bar({ kind: "move", by: "ann", option: "farther" })]).toEqual([2, "moved"]);
    table.play(strike("ann", "imp"), hits(1, 2));
    expect(imp.values.hp).toBe(17);
    passTo(table, "ann");
    table.play(strike("ann", "imp"), hits(1, 2));
    expect(imp.values.hp).toBe(16);
  },
  "Heart Healing"(name) {
    const { table, ann, bea } = stage(name);
    bea.values.hp = -6;
    expect([table.bar(use("ann", name, "bea")), table.bar(use("ann", name, "ann"))]).toEqual(["beyondHelp", "herself"]);
    for (const [from, to] of [
      [-3, 1],
      [3, 5],
    ]) {
      bea.values.hp = from;
      const card = table.play(use("ann", name, "bea"));
      expect([bea.values.hp, ann.values.warmth]).toEqual([to, 2]);
      table.undo(card);
      expect(bea.values.hp).toBe(from);
    }
  },
  "Friendship Healing"(name) {
    const { table, ann, bea, imp } = stage(name);
    for (const { values } of [ann, bea, imp]) values.hp = 1;
    table.play(use("ann", name), hits(3, 4));
    expect([ann.values.hp, bea.values.hp, imp.values.hp, ann.values.warmth]).toEqual([4, 4, 1, 1]);
  },
  "Sword of the Spirit"(name) {
    const { table, ann } = stage(name);
    place(table, "ann", "imp", 0);
    const card = table.play(strike("ann", "imp"));
    expect([table.rolled[0], ann.values.warmth, ann.powers[0].merchandise]).toEqual([3, 4, true]);
    table.undo(card);
    table.play({ kind: "transform", by: "ann", option: "off" });
    table.play(strike("ann", "imp"));
    expect(table.rolled.at(-2)).toBe(2);
  },
  "Shield of the Soul"(name) {
    const { table, ann } = stage(name, { enemyFirst: true });
    table.play({ kind: "defend", by: "ann" }, [], table.play(strike("imp", "ann")));
    expect([table.rolled, ann.powers.filter(({ merchandise }) => merchandise).length]).toEqual([[2, 3], 2]);
  },
  "Raising Heart"(name) {
    const { table, ann } = stage(name, { also: ["Heart Beam", "Heart Shield"], ann: { heart: 9 } });
    const raise = ann.powers.find((each) => each.name === name);
    expect(table.bar(use("ann", name))).toBe("unchosen");
    for (const [raises, successes] of [
      ["offence", 3],
      ["offence", 1],
      ["defence", 2],
    ]) {
      raise.raises = raises;
      table.play(use("ann", name), hits(successes, 9));
      passTo(table, "ann");
    }
    table.play(use("ann", "Heart Beam", "imp"));
    expect(table.rolled.at(-2)).toBe(15);
    passTo(table, "imp");
    place(table, "imp", "ann", 0);
    table.play(shield, [], table.play(strike("imp", "ann")));
    expect(table.rolled.slice(-2)).toEqual([14, 2]);
  },
  "Unforgettable Bonds"(name) {
    const { table, ann, imp } = stage(name);
    table.play(use("ann", name, "imp"), [...hits(3, 4), ...hits(1, 2)]);
    expect([imp.values.cancelled, ann.values.warmth]).toEqual([2, 1]);
    const turns = [1, 2, 3].map(() => {
      passTo(table, "imp");
      return [table.bar({ kind: "other", by: "imp" }), table.bar({ kind: "move", by: "imp", option: "closer" })];
    });
    expect(turns).toEqual([
      ["cancelled", undefined],
      ["cancelled", undefined],
      [undefined, undefined],
    ]);
  },
};

test.each(catalogue.map(({ name }) => name))("%s", (name) => EFFECTS[name](name));

test("the 15 powers make the game's tree", () => {
  const tree = treeOf(catalogue.toSorted((a, b) => a.name.localeCompare(b.name)));
  expect(tree.map(({ power, depth }) => `${"-".repeat(depth)}${power.name}`).join()).toBe(
    "Heart Beam,-Buster Beam,-Danmaku,-Super Beam,Heart Healing,-Friendship Healing,Heart Jump,-Heart Step," +
      "Heart Shield,-Friendship Shield,-Unforgiving Shield,Raising Heart,Sword of the Spirit,-Shield of the Soul,Unforgettable Bonds",
  );
});

test("a renamed parent is still a parent, and an upgrade with none does nothing", () => {
  const [beam, buster] = ["Heart Beam", "Buster Beam"].map((name) => catalogue.find((each) => each.name === name));
  const dormant = (...held) => treeOf(held).map((branch) => branch.dormant);
  expect(dormant({ ...beam, name: "Sunny Ray" }, buster)).toEqual([false, false]);
  expect(dormant({ ...beam, name: "Éclair  Ray", slug: "" }, { ...buster, parent: " eclair ray" })).toEqual([
    false,
    false,
  ]);
  expect(dormant({ ...beam, parent: "Buster Beam" }, buster)).toEqual([true, true]);
  expect(battle(fighter("ann", { powers: [buster] })).bar(use("ann", "Buster Beam"))).toBe("dormant");
});
