/** Counting many battles, and how sure the count is. */
import { seeded } from "../odds/random.ts";
import { recordOf } from "../util/records.ts";
import { MAX_ROUNDS, type Simulation } from "./battle-runner.ts";

export interface Tally {
  battles: number;
  wins: number;
  undecided: number;
  turns: number;
  /** How many battles lasted each number of rounds. */
  rounds: number[];
  /** For each fighter, how often she was defeated, and how often the worse fate followed. */
  fates: [number, number][];
}

export const emptyTally = (): Tally => ({
  battles: 0,
  wins: 0,
  undecided: 0,
  turns: 0,
  rounds: Array<number>(MAX_ROUNDS + 1).fill(0),
  fates: [],
});

/** Plays on until the tally has this many. A battle's dice follow from the seed and its number alone. */
export function playUpTo(
  battles: number,
  simulation: Simulation,
  seed: number,
  tally = emptyTally(),
  first = 0,
): Tally {
  for (; tally.battles < battles; tally.battles++) {
    const { won, rounds, turns, fates } = simulation(seeded(seed, first + tally.battles));
    tally.wins += Number(won === true);
    tally.undecided += Number(won === null);
    tally.turns += turns;
    tally.rounds[rounds] = (tally.rounds[rounds] ?? 0) + 1;
    fates.forEach((fate, index) => {
      const counts = (tally.fates[index] ??= [0, 0]);
      counts[0] += Number(fate >= 1);
      counts[1] += Number(fate >= 2);
    });
  }
  return tally;
}

export function sumOf([first = emptyTally(), ...others]: Tally[]): Tally {
  return others.reduce(
    (all, each) => ({
      ...recordOf(["battles", "wins", "undecided", "turns"], (key) => all[key] + each[key]),
      rounds: all.rounds.map((count, round) => count + (each.rounds[round] ?? 0)),
      fates: all.fates.map(([fell, worse], place): [number, number] => [
        fell + (each.fates[place]?.[0] ?? 0),
        worse + (each.fates[place]?.[1] ?? 0),
      ]),
    }),
    first,
  );
}

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** For 95% confidence. */
const Z = 1.96;

/** Wilson's interval, which stays honest for something that was never or always seen. */
export function shareOf(count: number, battles: number): Estimate {
  const value = count / battles;
  const weight = 1 + Z ** 2 / battles;
  const centre = (value + Z ** 2 / (2 * battles)) / weight;
  const margin = (Z * Math.sqrt((value * (1 - value)) / battles + Z ** 2 / (4 * battles ** 2))) / weight;
  return { value, low: count ? centre - margin : 0, high: count < battles ? centre + margin : 1 };
}

export function meanRounds({ rounds, battles }: Tally): Estimate {
  const moment = (power: number): number =>
    rounds.reduce((total, count, round) => total + count * round ** power, 0) / battles;
  const value = moment(1);
  const margin = Z * Math.sqrt(Math.max(0, moment(2) - value ** 2) / battles);
  return { value, low: value - margin, high: value + margin };
}
