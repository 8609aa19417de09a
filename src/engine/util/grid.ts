/** Standing a formation on a grid. Squares are counted from 0 at the top left. */
import { clamp } from "./records.ts";

export interface Square {
  column: number;
  row: number;
}

export interface Grid {
  columns: number;
  rows: number;
  taken: readonly Square[];
}

/** The squares of `count` things in the middle of a line, with a gap between them where there is room for one. */
function spread(count: number, length: number): number[] {
  const pitch = 2 * count - 1 <= length ? 2 : 1;
  const first = Math.floor((length - 1 - (count - 1) * pitch) / 2);
  return Array.from({ length: count }, (_, index) => clamp(first + index * pitch, 0, length - 1));
}

/** Up or down is preferred to sideways, so that she stays in her file. On a full grid she shares a square. */
function nearestFree(wanted: Square, { columns, rows }: Grid, taken: Set<string>): Square {
  for (let aside = 0; aside < 2 * columns; aside++) {
    for (let along = 0; along < 2 * rows; along++) {
      const [across, down] = [aside, along].map((step) => Math.ceil(step / 2) * (step % 2 ? 1 : -1));
      const [column, row] = [wanted.column + (across ?? 0), wanted.row + (down ?? 0)];
      if (column >= 0 && column < columns && row >= 0 && row < rows && !taken.has(`${column} ${row}`))
        return { column, row };
    }
  }
  return wanted;
}

/** A square for each of the `newcomers`. The formation is its files from left to right, each from top to bottom. */
export function arrange(formation: readonly string[][], newcomers: readonly string[], grid: Grid): Map<string, Square> {
  const taken = new Set(grid.taken.map(({ column, row }) => `${column} ${row}`));
  const columns = spread(formation.length, grid.columns);
  const squares = new Map<string, Square>();
  for (const [place, file] of formation.entries()) {
    const rows = spread(file.length, grid.rows);
    for (const [index, id] of file.entries()) {
      if (!newcomers.includes(id)) continue;
      const square = nearestFree({ column: columns[place] ?? 0, row: rows[index] ?? 0 }, grid, taken);
      taken.add(`${square.column} ${square.row}`);
      squares.set(id, square);
    }
  }
  return squares;
}
