/** What a forecast's worker is asked, and what it reports. All of it is plain data. */
import { seeded } from "../odds/random.ts";
import { type BattleResult, episodeOf, type LogEntry, type Simulation } from "./battle-runner.ts";
import { type Candidate, type Grade, MAX_TRIES, suggestions } from "./suggest.ts";
import { emptyTally, playUpTo, type Tally } from "./tally.ts";

export const MAX_BATTLES = 100_000;
export const MAX_FIGHTERS = 100;

export type Job<Fighter = unknown, Terms = unknown> = { fighters: Fighter[]; terms: Terms; seed: number } & (
  | {
      kind: "forecast";
      /** It plays this many, beginning with the one numbered `first`. Several workers each take a share. */
      battles: number;
      first?: number;
      /** The battle whose log is kept, and how many are watched for what is used. Only one worker is given it. */
      sample?: number;
      watched?: number;
      /** The rest of an episode, which the first `heroes` of the fighters go on to. */
      later?: { heroes: number; enemies: Fighter[][]; terms: Terms };
    }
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
): Generator<Report, void, void> {
  const { fighters, terms, seed } = job;
  if (job.kind === "suggest") {
    const against = (group: number[]): Simulation =>
      simulationOf([...fighters, ...group.flatMap((place) => job.candidates[place]?.fighter ?? [])], terms);
    let [group, tries]: [number[], number] = [[], 0];
    for (group of suggestions({ ...job, simulationOf: against })) yield { progress: tries++ / MAX_TRIES };
    yield { progress: 1, group };
    return;
  }
  const { battles, first, later, watched = Math.min(WATCHED, battles) } = job;
  const opening = simulationOf(fighters, terms);
  const rest = later?.enemies.map((enemies) =>
    simulationOf([...fighters.slice(0, later.heroes), ...enemies], later.terms),
  );
  const simulation = later && rest ? episodeOf([opening, ...rest], later.heroes) : opening;
  const tally = emptyTally();
  for (let part = 1; part < REPORTS; part++) {
    playUpTo(Math.floor((battles * part) / REPORTS), simulation, seed, tally, first);
    yield { progress: part / REPORTS };
  }
  playUpTo(battles, simulation, seed, tally, first);
  if (job.sample === undefined) return yield { progress: 1, tally };
  const log: LogEntry[] = [];
  const sample = { ...opening(seeded(seed, job.sample), log), log };
  yield { progress: 1, tally, sample, used: usedIn(watched, opening, seed) };
}
