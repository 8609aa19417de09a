/** The page's side of a forecast. */
import { type Job, MAX_BATTLES, MAX_FIGHTERS, type Report } from "../../../engine/simulation/job.ts";
import type { Grade } from "../../../engine/simulation/suggest.ts";
import { type Estimate, meanRounds, shareOf, sumOf, type Tally } from "../../../engine/simulation/tally.ts";
import { sum } from "../../../engine/util/lines.ts";
import { clamp } from "../../../engine/util/records.ts";
import { Refusal, requireInteger } from "../../../engine/util/refusal.ts";
import { isCompanion } from "../../battle/actors.ts";
import { adapterOf } from "../../battle/adapter.ts";
import { findFoe } from "../../battle/foes.ts";
import type { Forecaster } from "../../games/forecaster.ts";
import { actorList } from "../../helpers/arguments.ts";
import { packActors } from "../../helpers/boundary.ts";
import { SYSTEM_ID } from "../../helpers/system.ts";

type Actors = Actor.Implementation[];

export interface ForecastOptions {
  battles?: number;
  seed?: number;
  /** The number of the battle whose log is kept, from 0. */
  sample?: number;
  acts?: boolean;
  combat?: Combat.Implementation | null;
  /** The enemies of each later battle of an episode, which the party meets with no rest. */
  later?: Actors[];
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

export const USUAL_BATTLES = 2000;
export const MAX_SEED = 999_999_999;

/** Gives the last report, or `null` when it was cancelled. */
function runJob(forecaster: Forecaster, job: Job, { signal, onProgress }: ForecastOptions): Promise<Report | null> {
  if (signal?.aborted) return Promise.resolve(null);
  const worker = new forecaster.Worker();
  return new Promise<Report | null>((resolve, reject) => {
    const fail = (cause: string): void => reject(new Refusal("MH.Forecast.No.failed", { cause }));
    signal?.addEventListener("abort", () => resolve(null));
    worker.onerror = ({ message }) => fail(message);
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if (data.failure) fail(data.failure);
      else if (data.progress < 1) onProgress?.(data.progress);
      else resolve(data);
    };
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}

/** A worker takes longer to start and warm up than it saves on fewer battles than this. */
const LEAST_SHARE = 400;
const MAX_WORKERS = 8;

type ForecastJob = Extract<Job, { kind: "forecast" }>;

/** Shares the battles out among workers. Each battle's dice follow from its number, so the sum is the same however many. */
async function runPool(forecaster: Forecaster, job: ForecastJob, options: ForecastOptions): Promise<Report | null> {
  const { battles, sample, ...rest } = job;
  const size = clamp(Math.floor(battles / LEAST_SHARE), 1, Math.min(navigator.hardwareConcurrency, MAX_WORKERS));
  const startOf = (place: number): number => Math.ceil((battles * place) / size);
  const progress = Array<number>(size).fill(0);
  const reports = await Promise.all(
    progress.map((_, place) => {
      const share = {
        ...rest,
        first: startOf(place),
        battles: startOf(place + 1) - startOf(place),
        ...(!place && { sample }),
      };
      const onProgress = (done: number): void => {
        progress[place] = done;
        options.onProgress?.(sum(progress) / size);
      };
      return runJob(forecaster, share, { ...options, onProgress });
    }),
  );
  const tallies = reports.flatMap((report) => report?.tally ?? []);
  return tallies.length < size ? null : { ...reports[0], progress: 1, tally: sumOf(tallies) };
}

/** With those whom she can summon. */
async function entrantOf(
  forecaster: Forecaster,
  actor: Actor.Implementation,
  combat?: Combat.Implementation,
): Promise<object> {
  const { summons } = await adapterOf(forecaster.game);
  const items: Item.Implementation[] = actor.items.contents;
  const reserves: object[] = [];
  for (const { who, count } of items.flatMap((item) => summons?.of(item) ?? [])) {
    const reserve = { ...(await forecaster.read(await findFoe(summons?.pack ?? "", who))), reserve: who };
    reserves.push(...Array<object>(count).fill(reserve));
  }
  return { ...(await forecaster.read(actor, combat)), reserves };
}

export function requireRoom(count: number): void {
  if (count > MAX_FIGHTERS) throw new Refusal("MH.Forecast.No.crowd", { max: MAX_FIGHTERS });
}

const mayForecast = (actor: Actor.Implementation): boolean =>
  actor.pack
    ? game.packs.get(actor.pack)?.visible === true
    : actor.hasPlayerOwner || isCompanion(actor) || actor.testUserPermission(game.user, "OBSERVER");

async function basisOf(
  forecaster: Forecaster,
  actors: Actors,
  options: ForecastOptions,
): Promise<Pick<Job, "fighters" | "terms" | "seed">> {
  const { seed = 1, acts = true, combat = null } = options;
  requireRoom(actors.length);
  // A forecast gives away the numbers of all who are in it.
  if (!actors.every(mayForecast)) throw new Refusal("MH.Forecast.No.unseen");
  if (!actors.map((actor) => forecaster.sideOf(actor)).includes("party")) throw new Refusal("MH.Forecast.No.party");
  return {
    seed: requireInteger(seed, "seed", 0, MAX_SEED),
    terms: forecaster.terms({ acts, combat }),
    fighters: await Promise.all(actors.map((actor) => entrantOf(forecaster, actor, combat ?? undefined))),
  };
}

export interface Forecast {
  win: Estimate;
  rounds: Estimate;
  /** In the order given. `worse` is charaloss or detransformation. */
  characters: { name: string; defeat: Estimate; worse: Estimate }[];
  tally: Tally;
  sample: NonNullable<Report["sample"]>;
  used: string[][];
}

const MAX_LATER = 5;

async function laterOf(
  forecaster: Forecaster,
  actors: Actors,
  { later = [], acts = true }: ForecastOptions,
): Promise<ForecastJob["later"]> {
  if (!Array.isArray(later)) throw new Refusal("MH.Refusal.Actors");
  if (!later.length) return undefined;
  const party = actors.filter((actor) => forecaster.sideOf(actor) === "party");
  if (later.length > MAX_LATER) throw new Refusal("MH.Forecast.No.long", { max: MAX_LATER + 1 });
  if (party.some((actor, place) => actors[place] !== actor)) throw new Refusal("MH.Forecast.No.order");
  const enemies = later.map(async (group) => {
    if (!actorList(group).some((actor) => forecaster.sideOf(actor) === "enemy"))
      throw new Refusal("MH.Forecast.No.enemy");
    return (await basisOf(forecaster, [...party, ...group], {})).fighters.slice(party.length);
  });
  return { heroes: party.length, enemies: await Promise.all(enemies), terms: forecaster.terms({ acts, combat: null }) };
}

/** An actor who is listed several times fights as that many copies. */
export async function forecast(
  forecaster: Forecaster,
  actors: Actors,
  options: ForecastOptions = {},
): Promise<Forecast | null> {
  const battles = requireInteger(options.battles ?? USUAL_BATTLES, "battles", 1, MAX_BATTLES);
  const basis = await basisOf(forecaster, actors, options);
  if (actors.every((actor) => forecaster.sideOf(actor) === "party")) throw new Refusal("MH.Forecast.No.enemy");
  const job = { ...basis, battles, sample: options.sample ?? 0, later: await laterOf(forecaster, actors, options) };
  const { tally, sample, used = [] } = (await runPool(forecaster, { ...job, kind: "forecast" }, options)) ?? {};
  if (!tally || !sample) return null;
  const characters = actors.map(({ name }, index) => {
    const [defeats = 0, worse = 0] = tally.fates[index] ?? [];
    return { name, defeat: shareOf(defeats, battles), worse: shareOf(worse, battles) };
  });
  return { win: shareOf(tally.wins, battles), rounds: meanRounds(tally), characters, tally, sample, used };
}

/** Chooses among the enemies of the game's compendium. */
export async function suggest(
  forecaster: Forecaster,
  pack: string,
  party: Actors,
  grade: Grade,
  options: ForecastOptions,
): Promise<Actors | null> {
  const basis = await basisOf(forecaster, party, options);
  const rated = (await packActors(`${SYSTEM_ID}.${pack}`))
    .flatMap((actor) => {
      const rating = forecaster.threatOf(actor);
      return rating ? { ...rating, actor } : [];
    })
    .sort((a, b) => a.threat - b.threat || a.actor.uuid.localeCompare(b.actor.uuid));
  const candidates = await Promise.all(
    rated.map(async ({ actor, ...rating }) => ({ ...rating, fighter: await entrantOf(forecaster, actor) })),
  );
  const report = await runJob(
    forecaster,
    { ...basis, kind: "suggest", grade, candidates, start: forecaster.matchFor(party) },
    options,
  );
  return report?.group?.toSorted((a, b) => b - a).flatMap((place) => rated[place]?.actor ?? []) ?? null;
}
