/** What an attack's successes come to, and the exact odds of it. */
import { chanceAtLeast, type Distribution } from "../../../engine/odds/distribution.ts";
import { poolDistribution } from "./success-pool.ts";

export const damageOf = (attack: number, defence: number): number => Math.max(0, attack + 1 - defence);

export const netSuccesses = (mine: number, theirs: number): number => Math.max(0, mine - theirs);

/** The successes of an attack that is still to be rolled. `sure` are those that need no dice. */
export const unrolled = (dice: number, sure = 0): Distribution => ({ ...poolDistribution(dice), lowest: sure });

export const rolled = (successes: number): Distribution => ({ lowest: successes, chances: Float64Array.of(1) });

function outcomes(
  mine: Distribution,
  theirs: Distribution,
  result: (mine: number, theirs: number) => number,
): Distribution {
  const chances = new Float64Array(result(mine.lowest + mine.chances.length - 1, theirs.lowest) + 1);
  mine.chances.forEach((chance, index) => {
    theirs.chances.forEach((other, otherIndex) => {
      const value = result(mine.lowest + index, theirs.lowest + otherIndex);
      chances[value] = (chances[value] ?? 0) + chance * other;
    });
  });
  // What cannot happen is cut off, so that a certainty is shown as one.
  const lowest = result(mine.lowest, theirs.lowest + theirs.chances.length - 1);
  return { lowest, chances: chances.subarray(lowest) };
}

/** Drive is rolled only when a shield fails, but the damage is the same as if both always were. */
export const damageOdds = (attack: Distribution, defenceDice: number): Distribution =>
  outcomes(attack, poolDistribution(defenceDice), damageOf);

export const netOdds = (mine: Distribution, theirs: Distribution): Distribution => outcomes(mine, theirs, netSuccesses);

export const expected = ({ lowest, chances }: Distribution): number =>
  chances.reduce((total, chance, index) => total + chance * (lowest + index), 0);

export interface Prospect {
  hurt: number;
  expected: number;
  /** The chance that it takes her below 0 HP. */
  fell: number;
}

export function prospectOf(attack: Distribution, defenceDice: number, hp: number): Prospect {
  const damage = damageOdds(attack, defenceDice);
  return { hurt: chanceAtLeast(damage, 1), expected: expected(damage), fell: chanceAtLeast(damage, hp + 1) };
}
