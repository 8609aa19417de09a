import { planChance } from "../engine/odds/d6-plan.ts";
import { chanceAtLeast, successDistribution } from "../engine/odds/distribution.ts";
import { MAX_DICE, Refusal, requireInteger } from "../engine/util/refusal.ts";

const counted = (dice: number): number => requireInteger(dice, "dice", 0, MAX_DICE);

/** A macro may pass a fraction, or a number as it was typed. */
function goal(value: number): number {
  if (Number.isNaN(Number(value))) throw new Refusal("MH.Refusal.NotNumber", { value: String(value) });
  return value;
}

/** Exact chances, from 0 to 1. */
export const ODDS_API = {
  d6: (dice: number, target: number): number => planChance({ dice: counted(dice), modifiers: [] }, goal(target)),
  /** Of dice that each succeed half the time. */
  successes: (dice: number, needed: number): number =>
    chanceAtLeast(successDistribution(counted(dice), 1 / 2), goal(needed)),
};
