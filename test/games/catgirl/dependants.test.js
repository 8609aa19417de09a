import { expect, test } from "vitest";
import { engine } from "../../../src/games/catgirl/rules/engine.ts";
import { ability, avenger, catgirlTable } from "../../../tools/cases/catgirl-table.ts";
import { seatsAt } from "../../engine/seats.js";

function brawl() {
  const abilities = [
    ability("pounce", { source: "pounce" }),
    ability("kungFu", { source: "kungFu" }),
    ability("spell", { use: "whiteMagic" }),
  ];
  const target = avenger("target", { maxHp: 12 });
  const table = seatsAt(engine, catgirlTable([avenger("user", { abilities }), target], true).state);
  const use = (item, ...amount) =>
    table.play({ kind: "use", by: "user", item, targets: ["target"], dice: [6, 6, ...amount] });
  return { table, target, use, health: () => [target.values.hp, target.values.real] };
}

test("a Pounce, a Kung-Fu blow and a heal can be undone oldest first", () => {
  const { table, use, health } = brawl();
  const cards = [use("pounce", 4), use("kungFu", 4), use("spell", 3, 3)];
  expect(health()).toEqual([10, 0]);
  expect(cards.map((card) => (table.undo(card), health()))).toEqual([
    [12, 0],
    [12, 0],
    [12, 0],
  ]);
});

test("undoing the end of a scene takes the next scene's cards with it, and opens its own again", () => {
  const { table, use, health } = brawl();
  const first = use("pounce", 11);
  const ending = table.play({ kind: "endScene" });
  const later = use("kungFu", 11);
  expect(table.why({ kind: "undo", card: first })).toBe("pastScene");
  expect([table.undo(ending), health()]).toEqual([[later], [1, 0]]);
  expect([table.undo(first), health()]).toEqual([[], [12, 0]]);
});

test("the healing limit ends with the scene for the dead too", () => {
  const { table, target, use } = brawl();
  use("kungFu", 12);
  use("spell", 1, 1);
  use("kungFu", 20);
  expect(target.values.healed).toBe(true);
  table.play({ kind: "endScene" });
  expect(target.values.healed).toBe(false);
});

test("a slip in her maximum loses neither her real damage nor her penalty", () => {
  const { table, target, use } = brawl();
  use("kungFu", 12);
  use("spell", 1, 1);
  Object.assign(target, { maxHp: 1 }).values.hp = 1;
  table.play({ kind: "tidy", by: "target" });
  expect(target.values).toMatchObject({ real: 10, hindered: true });
});
