import { chanceAtLeast, type Distribution, successDistribution } from "../../../engine/odds/distribution.ts";

export const SUCCESS_FACE = 6;
export const D10_FACES = 10;

export function countSuccesses(faces: readonly number[]): number {
  return faces.filter((face) => face >= SUCCESS_FACE).length;
}

export function poolDistribution(dice: number): Distribution {
  return successDistribution(dice, (D10_FACES - SUCCESS_FACE + 1) / D10_FACES);
}

export function poolChance(dice: number, successes: number): number {
  return chanceAtLeast(poolDistribution(dice), successes);
}
