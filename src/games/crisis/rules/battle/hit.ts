/** "Taking a hit", worked out without changing anything, so that a button can show its outcome. */
import { planChance, type RolledPlan, rolledTotal } from "../../../../engine/odds/d6-plan.ts";
import { sum } from "../../../../engine/util/lines.ts";
import { amountPlans } from "./effects.ts";
import { apLeft, type Fighter, type Move, numbersFor, partsOf, slotsOf } from "./fighter.ts";
import type { HitPlace, TargetRow, UseRecord } from "./records.ts";
import type { BattleState } from "./state.ts";
import type { User } from "./targets.ts";

export interface Blow {
  direct: boolean;
  damage: number;
  /** Where she may take it, with the default first. */
  places: [HitPlace, ...HitPlace[]];
}

export const damageRoll = ({ amounts }: UseRecord): RolledPlan | undefined =>
  amounts.find(({ kind }) => kind === "damage")?.roll;

export function blowOf({ compareDice }: BattleState, record: UseRecord, row: TargetRow, taker: Fighter): Blow | null {
  const roll = damageRoll(record);
  if (!roll || row.self) return null;
  const total = rolledTotal(roll);
  const compared = compareDice ? sum(roll.faces.slice(0, Math.min(2, roll.plan.dice))) : total;
  const direct = record.monster && apLeft(taker) > 0 && compared > numbersFor(taker).directValue.total;
  const through = Math.max(0, total - (row.guard ? rolledTotal(row.guard.roll) : 0));
  if (direct) return { direct, damage: Math.floor(through / 2), places: ["hp"] };
  if (!slotsOf(taker).length) return { direct, damage: through, places: ["hp"] };
  const [best, ...rest] = partsOf(taker)
    .filter(({ ap }) => ap > 0)
    .sort((a, b) => b.ap - a.ap)
    .map(({ part }) => part);
  return { direct, damage: through, places: best ? [best, ...rest, "hp"] : ["hp"] };
}

/** The chance, before any defence, of a direct hit on armour, or of felling one who has none. */
export function attackOdds(
  { compareDice }: BattleState,
  user: User,
  move: Move,
  target: Fighter,
): { of: "direct" | "defeat"; chance: number } | null {
  const plan = amountPlans(user, move).find(({ kind }) => kind === "damage")?.plan;
  if (!plan) return null;
  if (apLeft(target) === 0) return { of: "defeat", chance: planChance(plan, target.values.hp) };
  const compared = compareDice ? { dice: Math.min(2, plan.dice), modifiers: [] } : plan;
  return user.kind === "monster"
    ? { of: "direct", chance: planChance(compared, numbersFor(target).directValue.total + 1) }
    : null;
}
