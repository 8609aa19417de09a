import {
  contestWinner,
  type D6Plan,
  goalChance,
  planFormula,
  planTotal,
  reachesTarget,
} from "../../engine/odds/d6-plan.ts";
import type { Label } from "../../engine/util/lines.ts";
import { labelText, numeral, percent, t } from "../helpers/text.ts";
import { CardRoll } from "./card-roll.ts";
import { d6Views, modifierView, type RollView, type Verdict } from "./roll-view.ts";

/** What a check is rolled against. */
export type Goal =
  | { kind: "open" }
  | { kind: "target"; target: number; under?: boolean }
  /** The attacker's half of a contest. A blank `opponent` lets anyone answer. */
  | { kind: "challenge"; opponent: string; name: string; stat: string }
  /** The defender's half: `message` is the challenge's card. */
  | { kind: "answer"; message: string; name: string; total: number };

export interface CheckSetup {
  game: string;
  title: Label;
  /** Said before the goal, such as a difficulty. */
  notes?: Label[];
  /** The roller's name when the roll was made. */
  name: string;
  plan: D6Plan;
  goal: Goal;
  /** The language key under which `success`, `failure` and `yielded` say what the outcome means. */
  meaning?: string;
  /** The player chose to fail, and no dice were rolled. */
  yielded?: boolean;
  /** The result that a GM has given it since. */
  declared?: boolean;
  /** The id of the GM's card that asked for it. */
  call?: string;
}

/** The lowest total that wins, when it is known before the roll. A defender wins a tie. */
export function totalNeeded(goal: Goal): number | null {
  if (goal.kind === "target") return goal.target;
  return goal.kind === "answer" ? goal.total : null;
}

export function checkSuccess(goal: Goal, total: number): boolean | null {
  if (goal.kind === "target") return reachesTarget(total, goal.target, goal.under);
  return goal.kind === "answer" ? contestWinner(goal.total, total) === "defender" : null;
}

/** 2d6 plus modifiers, against a target or in a contest. */
export class CheckRoll extends CardRoll<CheckSetup> {
  static fromSetup(setup: CheckSetup): CheckRoll {
    return new CheckRoll(setup.yielded ? "0" : planFormula(setup.plan), {}, { setup });
  }

  override get success(): boolean | null {
    const { setup } = this.options;
    if (!setup || this.total === undefined) return null;
    return setup.yielded ? false : checkSuccess(setup.goal, planTotal(setup.plan, this.faces));
  }

  protected override view(): RollView | null {
    const { setup } = this.options;
    return setup ? checkView(setup, this.faces) : null;
  }
}

export function checkView(setup: CheckSetup, faces: readonly number[]): RollView {
  const { goal, notes = [] } = setup;
  const subtitle = [...notes.map(labelText), goalText(goal)].filter(Boolean).join(" · ");
  const heading = { game: setup.game, title: labelText(setup.title), subtitle };
  if (setup.yielded) {
    const detail = setup.meaning && t(`${setup.meaning}.failure`, { name: setup.name });
    return { ...heading, dice: [], lines: [], verdict: { good: false, text: t("MH.Roll.Yielded"), detail } };
  }
  const total = planTotal(setup.plan, faces);
  const needed = totalNeeded(setup.goal);
  return {
    ...heading,
    dice: d6Views(setup.plan, faces),
    lines: setup.plan.modifiers.map(modifierView),
    total: numeral(total),
    verdict: verdict(setup, total),
    chance: needed === null ? undefined : percent(goalChance(setup.plan, needed, goal.kind === "target" && goal.under)),
  };
}

function goalText(goal: Goal): string | undefined {
  switch (goal.kind) {
    case "open":
      return undefined;
    case "target":
      return t(goal.under ? "MH.Roll.AtMost" : "MH.Roll.Against", { target: numeral(goal.target) });
    case "challenge":
      return goal.name ? t("MH.Contest.Against", { name: goal.name }) : t("MH.Contest.Title");
    case "answer":
      return t("MH.Contest.AgainstTotal", { name: goal.name, total: numeral(goal.total) });
  }
}

function verdict({ goal, name, meaning, declared }: CheckSetup, total: number): Verdict | undefined {
  const good = declared ?? checkSuccess(goal, total);
  if (good === null) return undefined;
  if (goal.kind === "answer") {
    const detail = total === goal.total ? t("MH.Contest.Tie") : undefined;
    return { good, text: t("MH.Contest.Wins", { name: good ? name : goal.name }), detail };
  }
  const outcome = good ? "success" : "failure";
  const detail = declared === undefined ? meaning && t(`${meaning}.${outcome}`, { name }) : t("MH.Roll.Declared");
  return { good, text: t(`MH.Roll.Outcome.${outcome}`), detail };
}
