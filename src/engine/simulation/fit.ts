/** Searches for the number of copies, and the share of their HP, that give the party a chosen chance to win. */
import { bestOf } from "../bot.ts";
import { type Grade, GRADES } from "./suggest.ts";

export interface Fit {
  /** How many of the ordinary foes take part. */
  count: number;
  scale: number;
  win: number;
}

/** Within these, a foe still feels like itself. Beyond them, the number of copies changes first. */
const FAIR_SCALE = [0.6, 1.6] as const;
const SCALE = [0.05, 8] as const;
const MAX_TRIES = 9;

interface Search {
  grade: Grade;
  /** The ordinary foes that there are, and the least and the most that there may be. */
  count: number;
  least: number;
  most: number;
  chanceOf: (count: number, scale: number) => Promise<number>;
}

/** Gives the nearest that it found. A battle that fits already is left as it is. */
export async function findFit({ grade, count: given, least, most, chanceOf }: Search): Promise<Fit> {
  const [low, high] = GRADES[grade];
  const [aim, slack] = [(low + high) / 2, (high - low) / 4];
  const tried: Fit[] = [];
  const attempt = async (count: number, scale: number): Promise<Fit> => {
    const fit = { count, scale, win: await chanceOf(count, scale) };
    tried.push(fit);
    return fit;
  };
  const missOf = ({ win }: Fit): number => Math.abs(win - aim) + Number(win > high);
  let fit = await attempt(given, 1);
  if (missOf(fit) <= slack * 1.5) return fit;
  const harder = fit.win > aim;
  let { count } = fit;
  while (harder ? count < most : count > least) {
    fit = await attempt(count, FAIR_SCALE[harder ? 1 : 0]);
    if (fit.win > aim !== harder) break;
    count += harder ? 1 : -1;
  }
  let [from, to]: [number, number] = [SCALE[0], SCALE[1]];
  for (const each of tried.filter((other) => other.count === count))
    [from, to] = each.win > aim ? [Math.max(from, each.scale), to] : [from, Math.min(to, each.scale)];
  for (let tries = 0; tries < MAX_TRIES && missOf(fit) > slack; tries++) {
    fit = await attempt(count, Math.sqrt(from * to));
    [from, to] = fit.win > aim ? [fit.scale, to] : [from, fit.scale];
  }
  return bestOf(tried, (each) => -missOf(each)) ?? fit;
}
