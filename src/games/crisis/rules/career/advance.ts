import { sum } from "../../../../engine/util/lines.ts";
import { HP_PER_LEVEL } from "../numbers.ts";
import { MAX_LEVEL } from "../vocabulary.ts";

export interface Gains {
  statPoints: number;
  hp: number;
  attributePoints: number;
  spells: number;
  crisisAbilities: number;
}

/** The experience that reaching this level takes from the one below. */
export const costOfLevel = (level: number): number => (level - 1) * 5;

/** About what a heroine's Crisis Acts earn in an episode. `npm run balance` measures it. */
const USUAL_EARNINGS = 12;

/** House: the experience for an episode of the season, with which she can expect the next one's level. */
export const awardFor = (episode: number): number => Math.max(0, costOfLevel(episode + 1) - USUAL_EARNINGS);

export const levelsAbove = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index + 1);

export function gainsOf(levels: readonly number[]): Gains {
  const odd = sum(levels.map((level) => level % 2));
  const { length } = levels;
  return {
    statPoints: length * 2 - odd,
    hp: length * HP_PER_LEVEL,
    attributePoints: length,
    spells: length,
    crisisAbilities: odd,
  };
}

export interface Advance {
  /** Each new level, in order. */
  levels: number[];
  level: number;
  /** What carries over. */
  experience: number;
}

export function advance(from: number, available: number): Advance {
  let [level, experience] = [from, available];
  while (level < MAX_LEVEL && experience >= costOfLevel(level + 1)) experience -= costOfLevel(++level);
  return { levels: levelsAbove(from, level), level, experience };
}
