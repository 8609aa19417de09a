import { type Line, sum } from "../util/lines.ts";
import { chanceAtLeast, diceDistribution, type Distribution } from "./distribution.ts";

/** With `dice`, the value counts d6 to add or subtract instead of points. */
export interface Modifier extends Line {
  dice?: boolean;
  /** For a table's own formula, whose dice may not be d6. */
  sides?: number;
}

/** A d6 roll before it is made. The dialog's odds, the formula and the card are all read from one plan. */
export interface D6Plan {
  dice: number;
  modifiers: Modifier[];
  /** The total stops at 0. */
  floored?: boolean;
}

export interface DiceGroup {
  count: number;
  sign: 1 | -1;
  sides: number;
}

/** The plan's dice in the order in which they are rolled: its own, then each modifier's. */
export function diceGroups(plan: D6Plan): DiceGroup[] {
  const groups: Modifier[] = [{ value: plan.dice }, ...plan.modifiers.filter((each) => each.dice)];
  return groups.flatMap(({ value, sides = 6 }) =>
    value ? { count: Math.abs(value), sign: value < 0 ? -1 : 1, sides } : [],
  );
}

/** The sides of each die in the order of `diceGroups`, negative for one that is subtracted. */
export function signedDice(plan: D6Plan): number[] {
  return diceGroups(plan).flatMap(({ count, sign, sides }) => Array<number>(count).fill(sign * sides));
}

export function facesFor({ dice, modifiers }: D6Plan, roll: (count: number, sides: number) => number[]): number[] {
  const faces = dice ? roll(Math.abs(dice), 6) : [];
  for (const each of modifiers) if (each.dice && each.value) faces.push(...roll(Math.abs(each.value), each.sides ?? 6));
  return faces;
}

export function planMean({ dice, modifiers }: D6Plan): number {
  let mean = dice * 3.5;
  for (const each of modifiers) mean += each.value * (each.dice ? ((each.sides ?? 6) + 1) / 2 : 1);
  return mean;
}

export function flatBonus(plan: D6Plan): number {
  return sum(plan.modifiers.filter((each) => !each.dice).map((each) => each.value));
}

/** Made of numbers alone, so nothing that a user wrote can reach the dice parser. */
export function planFormula(plan: D6Plan): string {
  const flat = flatBonus(plan);
  const terms = diceGroups(plan).map(({ count, sign, sides }) => `${sign < 0 ? "-" : "+"} ${count}d${sides}`);
  if (flat !== 0) terms.push(`${flat < 0 ? "-" : "+"} ${Math.abs(flat)}`);
  return `0 ${terms.join(" ")}`.replace(/^0 \+ /, "").trim();
}

export function planTotal(plan: D6Plan, faces: readonly number[]): number {
  let total = 0;
  let next = 0;
  for (; next < Math.abs(plan.dice); next++) total += Math.sign(plan.dice) * (faces[next] ?? 0);
  for (const { dice, value } of plan.modifiers) {
    if (!dice) total += value;
    else for (let die = 0; die < Math.abs(value); die++) total += Math.sign(value) * (faces[next++] ?? 0);
  }
  return plan.floored ? Math.max(0, total) : total;
}

/** Before any floor. */
export const planDistribution = (plan: D6Plan): Distribution => diceDistribution(signedDice(plan), flatBonus(plan));

const opposite = ({ dice, modifiers }: D6Plan): Modifier[] =>
  [{ value: dice, dice: true }, ...modifiers].map((each) => ({ ...each, value: -each.value }));

export function planChance(plan: D6Plan, target: number): number {
  return plan.floored && target <= 0 ? 1 : chanceAtLeast(planDistribution(plan), target);
}

/** With `under` the total must be at most the target. */
export function reachesTarget(total: number, target: number, under = false): boolean {
  return under ? total <= target : total >= target;
}

export function goalChance(plan: D6Plan, target: number, under = false): number {
  return under ? planChance({ dice: 0, modifiers: opposite(plan) }, -target) : planChance(plan, target);
}

export function contestWinner(attacker: number, defender: number): "attacker" | "defender" {
  return attacker > defender ? "attacker" : "defender";
}

/** The attacker's chance to win: her total less the defender's must come to at least 1. */
export function contestChance(attacker: D6Plan, defender: D6Plan): number {
  return planChance({ dice: attacker.dice, modifiers: [...attacker.modifiers, ...opposite(defender)] }, 1);
}

/** A plan that has been rolled. */
export interface RolledPlan {
  plan: D6Plan;
  faces: number[];
  /** What has already been used to change it, since each may be used once. */
  boosts: string[];
}

export function rolledTotal({ plan, faces }: RolledPlan): number {
  return planTotal(plan, faces);
}
