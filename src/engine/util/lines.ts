/**
 * A phrase that the reader's client puts into words. `key` is a language key and `name` is somebody's own text, kept
 * apart so that a name is never looked up as a key.
 */
export interface Label {
  key?: string;
  name?: string;
}

/** One contribution to a number. */
export interface Line extends Label {
  value: number;
}

/** A number together with where it came from. */
export interface Explained {
  total: number;
  lines: Line[];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Adds up the lines. None of the numbers that the games explain goes below 0. */
export function explain(lines: Line[]): Explained {
  return { total: Math.max(0, sum(lines.map((line) => line.value))), lines };
}
