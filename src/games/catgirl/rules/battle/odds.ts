/** The exact odds of a move against one target. */
import { planDistribution } from "../../../../engine/odds/d6-plan.ts";
import { sum } from "../../../../engine/util/lines.ts";
import type { Avenger } from "../avenger.ts";
import { checkChance } from "../checks.ts";
import { lostHp, marginOf } from "../health.ts";
import { armourTotal, damageAfter, isReal, type Plan, saveOf } from "./moves.ts";
import type { BattleState } from "./state.ts";

/** All count the chance that the check fails. */
export interface Prospect {
  expected: number;
  /** The chance that it knocks her out, or that it wakes her. */
  turns: number;
  kills: number;
}

export function prospectOf(state: BattleState, { move, checkPlan }: Plan, target: Avenger): Prospect {
  const attack = move.use === "attack";
  const { hp } = target.values;
  const success = checkPlan ? checkChance(checkPlan) : 1;
  const saves = move.save ? checkChance(saveOf(state, target)) : 0;
  const { lowest, chances } = move.amount ? planDistribution(move.amount) : { lowest: lostHp(target), chances: [1] };
  const armour = armourTotal(target);
  const outcomes = [...chances].flatMap((chance, index) =>
    [true, false].map((saved) => {
      const rolled = Math.max(0, lowest + index);
      const amount = attack ? damageAfter(rolled, saved, armour) : Math.min(rolled, lostHp(target));
      return { amount, chance: success * chance * (saved ? saves : 1 - saves) };
    }),
  );
  const atLeast = (least: number): number => sum(outcomes.map(({ amount, chance }) => (amount >= least ? chance : 0)));
  const mortal = target.kind !== "cannonFodder" && isReal(move, state.realistic);
  return {
    expected: sum(outcomes.map(({ amount, chance }) => amount * chance)),
    turns: hp > 0 === attack ? atLeast(attack ? hp : 1 - hp) : 0,
    kills: mortal ? atLeast(marginOf(target)) : 0,
  };
}
