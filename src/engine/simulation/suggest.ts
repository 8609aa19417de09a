/** Searches for enemies who give the party a chosen chance to win. */
import { anyOf, seeded } from "../odds/random.ts";
import type { Simulation } from "./battle-runner.ts";
import { playUpTo } from "./tally.ts";

/** The party's chance to win. */
export const GRADES = { easy: [0.97, 0.998], fair: [0.85, 0.97], desperate: [0.45, 0.7] } as const;
export type Grade = keyof typeof GRADES;
export const GRADE_IDS = Object.keys(GRADES) as Grade[];

export interface Candidate {
  /** Only its order matters: a higher one is more dangerous. */
  threat: number;
  /** There is one at most. */
  unique: boolean;
}

export const MAX_TRIES = 60;
const MAX_GROUP = 12;
const [GLANCE, LOOK] = [60, 500];
/** How many places up or down the list a swap reaches. */
const REACH = 4;

interface Search {
  grade: Grade;
  seed: number;
  /** Sorted by threat. */
  candidates: readonly Candidate[];
  /** Where among them to begin, and with how many. */
  start: { threat: number; size: number };
  simulationOf: (group: number[]) => Simulation;
}

/** Gives the best group so far after each try, as places in `candidates`. It ends at the first that fits. */
export function* suggestions({ grade, seed, candidates, start, simulationOf }: Search): Generator<number[]> {
  const random = seeded(seed, -2);
  const [low, high] = GRADES[grade];
  const [aim, slack] = [(low + high) / 2, (high - low) / 3];
  const between = (from: number, to: number, group: number[]): number | undefined =>
    anyOf(
      [...candidates.keys()].filter(
        (place) => place >= from && place <= to && !(candidates[place]?.unique && group.includes(place)),
      ),
      random,
    );
  const home = candidates.findLastIndex(({ threat }) => threat <= start.threat);
  let group: number[] = [];
  for (let count = 0; count < Math.min(start.size, MAX_GROUP); count++)
    group.push(between(home - REACH, Math.max(home, 0), group) ?? -1);
  group = group.filter((place) => place >= 0);

  let best = { group, miss: Infinity };
  for (let tries = 0; tries < MAX_TRIES && group.length && best.miss > slack; tries++) {
    const simulation = simulationOf(group);
    const tally = playUpTo(GLANCE, simulation, seed);
    if (Math.abs(tally.wins / GLANCE - aim) < 0.15) playUpTo(LOOK, simulation, seed, tally);
    const chance = tally.wins / tally.battles;
    // A walkover is no nearer to an easy fight than one that is a little too hard.
    const miss = Math.abs(chance - aim) + (chance === 1 ? slack : 0);
    if (miss < best.miss) best = { group, miss };
    yield best.group;

    const [changed = 0] = group.length ? [anyOf(group, random)] : [];
    const others = group.toSpliced(group.indexOf(changed), 1);
    const harder = chance > aim;
    const swapped = harder
      ? between(changed + 1, changed + REACH, group)
      : between(changed - REACH, changed - 1, group);
    const added = group.length < MAX_GROUP ? between(changed - 2 * REACH, changed, group) : undefined;
    const resizes = swapped === undefined || random() < 0.3;
    if (resizes && harder && added !== undefined) group = [...group, added];
    else if (resizes && !harder && others.length) group = others;
    else if (swapped !== undefined) group = [...others, swapped];
  }
}
