/** Putting checks, moves and their odds into words. */
import { type D6Plan, planFormula } from "../../../engine/odds/d6-plan.ts";
import type { Label } from "../../../engine/util/lines.ts";
import { joined } from "../../../foundry/applications/buttons.ts";
import { type LineView, modifierView } from "../../../foundry/dice/roll-view.ts";
import { percent, t } from "../../../foundry/helpers/text.ts";
import { seesEnemyNumbers } from "../../../foundry/settings.ts";
import { type Avenger, sideOf, type State } from "../rules/avenger.ts";
import type { Plan } from "../rules/battle/moves.ts";
import { prospectOf } from "../rules/battle/odds.ts";
import type { BattleState } from "../rules/battle/state.ts";
import { checkChance, type CheckPlan } from "../rules/checks.ts";
import type { Kind } from "../rules/vocabulary.ts";
import { word } from "../word.ts";

export const moveName = ({ name }: { name: string }): string => name || word("Blow");

const formulaText = (plan: D6Plan): string => planFormula(plan).replaceAll("-", "−");

export const stateName = (state: State, kind?: Kind): string =>
  word(`State.${state === "dead" && kind === "cannonFodder" ? "destroyed" : state}`);

export const seesNumbers = (avenger: Avenger): boolean => sideOf(avenger) === "party" || seesEnemyNumbers(avenger.id);

export const checkNotes = ({ level, hindered }: CheckPlan): Label[] => [
  { key: `MH.Catgirl.Level.${level}` },
  ...(hindered ? [{ key: "MH.Catgirl.Harder" }] : []),
];

export function checkForecast(checkPlan: CheckPlan): {
  lines: LineView[];
  formula: string;
  chance: number;
  caption: string;
} {
  const { plan, target, under, level, hindered } = checkPlan;
  const goal = t(under ? "MH.Dialog.ToStayUnder" : "MH.Dialog.ToReach", { target });
  const penalty = hindered ? [{ label: word("Harder"), value: word(`Level.${level}`), harmful: true }] : [];
  return {
    lines: [...plan.modifiers.map(modifierView), ...penalty],
    formula: formulaText(plan),
    chance: checkChance(checkPlan),
    caption: goal,
  };
}

/** What it rolls if it succeeds. */
export function effectText({ move: { use, amount } }: Plan): string {
  return amount
    ? word(use === "attack" ? "Odds.damage" : "Odds.heals", { formula: formulaText(amount) })
    : word("Odds.full");
}

export const chanceText = ({ checkPlan }: Plan): string => percent(checkPlan ? checkChance(checkPlan) : 1);

/** It is blank for a target whose numbers this user may not know. */
export function oddsText(state: BattleState, plan: Plan, target: Avenger): string {
  if (!seesNumbers(target)) return "";
  const { expected, turns, kills } = prospectOf(state, plan, target);
  const turn = plan.move.use !== "attack" ? "wakes" : target.kind === "cannonFodder" ? "destroys" : "fells";
  return joined(
    word("Odds.expected", { amount: expected.toFixed(1) }),
    turns > 0 && word(`Odds.${turn}`, { chance: percent(turns) }),
    kills > 0 && word("Odds.kills", { chance: percent(kills) }),
  );
}
