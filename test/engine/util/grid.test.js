import fc from "fast-check";
import { expect, test } from "vitest";
import { arrange } from "../../../src/engine/util/grid.ts";

const squaresOf = (...given) => [...arrange(...given)].map(([id, { column, row }]) => `${id} ${column},${row}`);

test("a formation stands in the middle with gaps, and a latecomer keeps to her file", () => {
  const formation = [["a"], [], ["b", "c"]];
  expect(squaresOf(formation, ["a", "b", "c"], { columns: 9, rows: 7, taken: [] })).toEqual([
    "a 2,3",
    "b 6,2",
    "c 6,4",
  ]);
  expect(squaresOf(formation, ["b"], { columns: 9, rows: 7, taken: [{ column: 6, row: 2 }] })).toEqual(["b 6,3"]);
});

test("everyone stands on the grid, and nobody shares a square while one is free", () => {
  const side = fc.integer({ min: 1, max: 12 });
  fc.assert(
    fc.property(fc.array(fc.nat(15), { maxLength: 5 }), side, side, (sizes, columns, rows) => {
      const formation = sizes.map((size, file) => Array.from({ length: size }, (_, index) => `${file}.${index}`));
      const squares = [...arrange(formation, formation.flat(), { columns, rows, taken: [] }).values()];
      expect(
        squares.filter(({ column, row }) => column >= 0 && column < columns && row >= 0 && row < rows),
      ).toHaveLength(formation.flat().length);
      expect(new Set(squares.map(({ column, row }) => `${column} ${row}`)).size).toBe(
        Math.min(squares.length, columns * rows),
      );
    }),
    { seed: 1 },
  );
});
