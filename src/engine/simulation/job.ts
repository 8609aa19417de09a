/** What a forecast's worker is asked, and what it reports. All of it is plain data. */
import { seeded } from "../odds/random.ts";
import type { BattleResult, LogEntry, Simulation } from "./battle-runner.ts";
import { type Candidate, type Grade, MAX_TRIES, suggestions } from "./suggest.ts";
import { emptyTally, playUpTo, type Tally } from "./tally.ts";

export const MAX_BATTLES = 100_000;
export const MAX_FIGHTERS = 100;

export type Job<Fighter = unknown, Terms = unknown> = { fighters: Fighter[]; terms: Terms; seed: number } & (
  | { kind: "forecast"; battles: number; sample: number }
  | {
      kind: "suggest";
      grade: Grade;
      candidates: (Candidate & { fighter: Fighter })[];
      start: { threat: number; size: number };
    }
);

export interface Report {
  /** From 0 to 1. The last report has 1. */
  progress: number;
  tally?: Tally;
  sample?: BattleResult & { log: LogEntry[] };
  /** For each fighter, the ids of the items that she used in the first battles. */
  used?: string[][];
  /** Places among the candidates. */
  group?: number[];
  failure?: string;
}

const REPORTS = 50;

/** Keeping a log is slow, so only this many battles are watched for what is used. */
export const WATCHED = 100;

function usedIn(battles: number, simulation: Simulation, seed: number): string[][] {
  const used: Set<string>[] = [];
  for (let battle = 0; battle < battles; battle++) {
    const log: LogEntry[] = [];
    simulation(seeded(seed, battle), log);
    for (const { by, item } of log) if (by && item) (used[Number(by)] ??= new Set()).add(item);
  }
  return Array.from(used, (items) => [...(items ?? [])]);
}

export function* work<Fighter, Terms>(
  simulationOf: (fighters: Fighter[], terms: Terms) => Simulation,
  job: Job<Fighter, Terms>,
): Generator<Report> {
  const { fighters, terms, seed } = job;
  if (job.kind === "suggest") {
    const against = (group: number[]): Simulation =>
      simulationOf([...fighters, ...group.flatMap((place) => job.candidates[place]?.fighter ?? [])], terms);
    let [group, tries]: [number[], number] = [[], 0];
    for (group of suggestions({ ...job, simulationOf: against })) yield { progress: tries++ / MAX_TRIES };
    yield { progress: 1, group };
    return;
  }
  const simulation = simulationOf(fighters, terms);
  const tally = emptyTally();
  for (let part = 1; part < REPORTS; part++) {
    playUpTo(Math.floor((job.battles * part) / REPORTS), simulation, seed, tally);
    yield { progress: part / REPORTS };
  }
  const log: LogEntry[] = [];
  const sample = { ...simulation(seeded(seed, job.sample), log), log };
  const used = usedIn(Math.min(WATCHED, job.battles), simulation, seed);
  yield { progress: 1, tally: playUpTo(job.battles, simulation, seed, tally), sample, used };
}
