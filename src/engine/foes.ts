/** House: what a foe is for in a battle, and how the bot plays it. Stored worlds hold these words. */
import type { Random } from "./odds/random.ts";

export const FOE_ROLES = ["striker", "sniper", "guardian", "support", "boss"] as const;
export type FoeRole = (typeof FOE_ROLES)[number];

export const MAX_FOE_LEVEL = 10;

export const TEMPERAMENTS = ["wild", "bully", "duellist", "coward", "guardian"] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

/**
 * How little it cares to go for someone: it picks the lowest. It goes by what anyone could see, which is the HP that she
 * has lost and whether she is a `threat` to it, and never by the HP that she has left. Chance breaks ties.
 */
export function preyRank(temperament: Temperament, wounds: number, threat: boolean, chance: number): number {
  switch (temperament) {
    case "wild":
      return chance;
    case "bully":
      return chance - wounds;
    case "duellist":
      return chance + wounds;
    case "coward":
      return chance + Number(threat);
    case "guardian":
      return chance - Number(threat);
  }
}

/** Heroes gang up on whoever is most hurt, or else on the first. */
export const heroRank = (wounds: number): number => -wounds;

/** What to make a new foe from. `pick` gives one of the phrases under a key of the language file, by the seed's luck. */
export interface FoeOrder {
  level: number;
  role: FoeRole;
  random: Random;
  pick: (key: string) => string;
}

/** A new foe's data. */
export interface MadeFoe {
  name: string;
  type: string;
  system: object;
  items: { name: string; type: string; system: object }[];
}

export const USUAL_TEMPERAMENT: Record<FoeRole, Temperament> = {
  striker: "bully",
  sniper: "coward",
  guardian: "guardian",
  support: "wild",
  boss: "duellist",
};
