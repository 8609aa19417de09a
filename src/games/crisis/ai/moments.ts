/** When the party calls for its finisher, what each gives, and when a friend is called back. */
import { planMean, planChance } from "../../../engine/odds/d6-plan.ts";
import { fighterOf } from "../../../engine/state.ts";
import { sum } from "../../../engine/util/lines.ts";
import { callPlan, callTarget, isWithinCall } from "../rules/battle/darkness.ts";
import type { Fighter } from "../rules/battle/fighter.ts";
import { MAX_GIFT, giversIn, finisherPlan } from "../rules/battle/finisher.ts";
import { type BattleState, standingOn } from "../rules/battle/state.ts";
import { optionsOf, likelyHp, bestDamage, type CrisisScorer } from "./worth.ts";

/** She keeps the price of her comeback, but a first CP is worth too much to hold back. */
function giftOf(fighter: Fighter): number {
  const kept = optionsOf(fighter).comeback.find(({ pool }) => pool === "cp")?.cost ?? 0;
  return Math.min(MAX_GIFT, fighter.values.cp, Math.max(1, fighter.values.cp - kept));
}

/** It is kept for a reeling boss, or for the last foe standing. */
export function finisherWorth(state: BattleState, leader: Fighter, id: string, cpWorth: number): number {
  const foe = fighterOf(state, id);
  if (likelyHp(foe) === Infinity || (!foe.boss && standingOn(state, "enemy").length > 1)) return 0;
  const gifts = giversIn(state).map((each): [Fighter, number] => [each, giftOf(each)]);
  return Math.min(planMean(finisherPlan(leader, gifts)), likelyHp(foe)) - cpWorth * sum(gifts.map(([, cp]) => cp));
}

/** A foe fewer and a friend more, for the rest of the battle. */
const CALL_ATTACKS = 6;

export function callWorth(state: BattleState, friend: Fighter, id: string): number {
  const dark = fighterOf(state, id);
  const chance = planChance(callPlan(friend, dark), callTarget(dark));
  return isWithinCall(dark) ? chance * CALL_ATTACKS * Math.max(1, bestDamage(friend)) : 0;
}

export const give: CrisisScorer = (state, { by }) => {
  const amount = giftOf(fighterOf(state, by));
  return (choice) => Number(choice.kind === "give" && choice.amount === amount);
};
