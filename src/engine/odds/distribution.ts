/** The exact chance of every total: `chances[i]` is the chance of `lowest + i`. */
export interface Distribution {
  lowest: number;
  chances: Float64Array;
}

/** The sum of these dice, plus `flat`. Each is its number of sides, which is negative for a die that is subtracted. */
export function diceDistribution(dice: readonly number[], flat = 0): Distribution {
  let chances = Float64Array.of(1);
  // A subtracted die has the shape of an added one, so only the offset tells them apart.
  for (const sides of dice.map(Math.abs)) {
    const next = new Float64Array(chances.length + sides - 1);
    for (let total = 0; total < chances.length; total++) {
      const share = (chances[total] ?? 0) / sides;
      for (let face = 0; face < sides; face++) next[total + face] = (next[total + face] ?? 0) + share;
    }
    chances = next;
  }
  return { lowest: dice.reduce((lowest, sides) => lowest + Math.min(sides, 1), flat), chances };
}

/** The number of successes among `dice` dice that each succeed with the chance `each`. */
export function successDistribution(dice: number, each: number): Distribution {
  const chances = new Float64Array(dice + 1);
  chances[0] = 1;
  for (let die = 1; die <= dice; die++) {
    for (let hits = die; hits >= 0; hits--) {
      chances[hits] = (chances[hits] ?? 0) * (1 - each) + (chances[hits - 1] ?? 0) * each;
    }
  }
  return { lowest: 0, chances };
}

export function chanceAtLeast({ lowest, chances }: Distribution, target: number): number {
  if (target <= lowest) return 1;
  if (target >= lowest + chances.length) return 0;
  const chance = chances.subarray(Math.ceil(target) - lowest).reduce((sum, each) => sum + each, 0);
  // Rounding must not turn a roll that can go either way into a certainty.
  return Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);
}
