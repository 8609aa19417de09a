/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

export function anyOf<Value>(values: readonly Value[], random: Random): Value | undefined {
  return values[Math.floor(random() * values.length)];
}

export function shuffled<Value>(values: readonly Value[], random: Random): Value[] {
  return values
    .map((value) => ({ value, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ value }) => value);
}

/** Mulberry32, started from a mix of the seed and the stream, so that each battle of a forecast has dice of its own. */
export function seeded(seed: number, stream = 0): Random {
  const state = Int32Array.of(Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d) ^ Math.imul(stream + 1, 0x9e3779b1));
  return () => {
    const next = (state[0] = (state[0] ?? 0) + 0x6d2b79f5) | 0;
    let mixed = Math.imul(next ^ (next >>> 15), next | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export const seedFrom = (text: string): number =>
  [...text].reduce((seed, letter) => (Math.imul(seed, 31) + letter.charCodeAt(0)) | 0, 0);
