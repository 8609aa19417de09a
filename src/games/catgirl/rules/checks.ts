/** The check mechanic, which is ours until a table enters the game's own. */
import { type D6Plan, flatBonus, goalChance, planTotal, reachesTarget } from "../../../engine/odds/d6-plan.ts";
import { looseFields } from "../../../engine/util/loose.ts";
import { recordOf } from "../../../engine/util/records.ts";
import { Refusal } from "../../../engine/util/refusal.ts";
import { planFrom, type Scores, termsOf } from "./formula.ts";
import { type Difficulty, type Level, LEVELS } from "./vocabulary.ts";

export type CheckRules = Record<Level, { formula: string; target: string }> & { under: boolean };

export const HOUSE_RULES: CheckRules = {
  ...recordOf(LEVELS, (level) => ({ formula: "2d6 + rating", target: String(10 + 2 * LEVELS.indexOf(level)) })),
  under: false,
};

/** What is not given stays as in `base`. It throws for the first bad formula, whose field `nameOf` names. */
export function readRules(
  given: unknown,
  base: CheckRules,
  nameOf: (level: Level, part: string) => string,
): CheckRules {
  const fields = looseFields(given);
  const read = (level: Level, part: "formula" | "target"): string => {
    const value = looseFields(fields[level])[part] ?? base[level][part];
    const typed = typeof value === "string" ? value : JSON.stringify(value);
    const field = nameOf(level, part);
    const rolls = termsOf(typed, field).some(({ sides }) => sides);
    if (rolls !== (part === "formula"))
      throw new Refusal(`MH.Catgirl.Formula.${rolls ? "fixed" : "diceless"}`, { field, formula: typed });
    return typed.trim();
  };
  return {
    ...recordOf(LEVELS, (level) => ({ formula: read(level, "formula"), target: read(level, "target") })),
    under: typeof fields.under === "boolean" ? fields.under : base.under,
  };
}

/** A check before it is rolled. */
export interface CheckPlan {
  /** The level that is rolled, with the penalty in it. */
  level: Level;
  hindered: boolean;
  plan: D6Plan;
  target: number;
  under: boolean;
}

export type RolledCheck = CheckPlan & { faces: number[] };

export interface Circumstances {
  difficulty: Difficulty;
  hindered: boolean;
  /** A bonus always helps, so where the table rolls under, it comes off the total. */
  modifier?: number;
}

export function planCheck(
  rules: CheckRules,
  scores: Scores,
  { difficulty, hindered, modifier = 0 }: Circumstances,
): CheckPlan {
  const level = LEVELS[LEVELS.indexOf(difficulty) + Number(hindered)] ?? "beyond";
  const { under } = rules;
  const plan = planFrom(rules[level].formula, level, scores);
  if (modifier) plan.modifiers.push({ key: "MH.Roll.Situation", value: under ? -modifier : modifier });
  return { level, hindered, plan, under, target: flatBonus(planFrom(rules[level].target, level, scores)) };
}

export const checkChance = ({ plan, target, under }: CheckPlan): number => goalChance(plan, target, under);

export const passed = ({ plan, faces, target, under }: RolledCheck): boolean =>
  reachesTarget(planTotal(plan, faces), target, under);
