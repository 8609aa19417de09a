/** The page's side of a forecast. */
import { type Job, MAX_BATTLES, MAX_FIGHTERS, type Report } from "../../../engine/simulation/job.ts";
import type { Grade } from "../../../engine/simulation/suggest.ts";
import { type Estimate, meanRounds, shareOf, type Tally } from "../../../engine/simulation/tally.ts";
import { Refusal, requireInteger } from "../../../engine/util/refusal.ts";
import { isCompanion } from "../../battle/actors.ts";
import { adapterOf } from "../../battle/adapter.ts";
import { findFoe } from "../../battle/foes.ts";
import type { Forecaster } from "../../games/forecaster.ts";
import { actorList } from "../../helpers/arguments.ts";
import { packActors } from "../../helpers/boundary.ts";
import { SYSTEM_ID } from "../../helpers/system.ts";
import { type ForecastJob, type JobOptions, runJob, runPool } from "./workers.ts";

type Actors = Actor.Implementation[];

export interface ForecastOptions extends JobOptions {
  battles?: number;
  seed?: number;
  /** The number of the battle whose log is kept, from 0. */
  sample?: number;
  acts?: boolean;
  combat?: Combat.Implementation | null;
  /** The enemies of each later battle of an episode, which the party meets with no rest. */
  later?: Actors[];
}

export const USUAL_BATTLES = 2000;
export const MAX_SEED = 999_999_999;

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

async function jobOf(forecaster: Forecaster, actors: Actors, options: ForecastOptions): Promise<ForecastJob> {
  const battles = requireInteger(options.battles ?? USUAL_BATTLES, "battles", 1, MAX_BATTLES);
  const basis = await basisOf(forecaster, actors, options);
  if (actors.every((actor) => forecaster.sideOf(actor) === "party")) throw new Refusal("MH.Forecast.No.enemy");
  return { ...basis, kind: "forecast", battles, later: await laterOf(forecaster, actors, options) };
}

/** The forecast's chance to win, without the time that its logs take. */
export async function winChance(forecaster: Forecaster, actors: Actors, options: ForecastOptions): Promise<number> {
  const job = await jobOf(forecaster, actors, options);
  return ((await runPool(forecaster, job, options))?.tally?.wins ?? 0) / job.battles;
}

/** An actor who is listed several times fights as that many copies. */
export async function forecast(
  forecaster: Forecaster,
  actors: Actors,
  options: ForecastOptions = {},
): Promise<Forecast | null> {
  const job = { ...(await jobOf(forecaster, actors, options)), sample: options.sample ?? 0 };
  const { battles } = job;
  const { tally, sample, used = [] } = (await runPool(forecaster, job, options)) ?? {};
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
