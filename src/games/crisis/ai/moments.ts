/** When the party calls for its finisher, what each gives, and when a friend is called back. */
import { planMean, planChance } from "../../../engine/odds/d6-plan.ts";
import { fighterOf } from "../../../engine/state.ts";
import { sum } from "../../../engine/util/lines.ts";
import { callPlan, callTarget, isWithinCall } from "../rules/battle/darkness.ts";
import type { Fighter } from "../rules/battle/fighter.ts";
import { MAX_GIFT, giversIn, finisherPlan } from "../rules/battle/finisher.ts";
import type { BattleState } from "../rules/battle/state.ts";
import { likelyHp, bestDamage, type CrisisScorer, comebackCp } from "./worth.ts";
import { clamp } from "../../../engine/util/records.ts";

const giftOf = (fighter: Fighter): number => clamp(fighter.values.cp - comebackCp(fighter), 0, MAX_GIFT);

/** It is kept for a reeling boss. */
export function finisherWorth(state: BattleState, leader: Fighter, id: string, cpWorth: number): number {
  const foe = fighterOf(state, id);
  if (!foe.boss || likelyHp(foe) === Infinity) return 0;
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
