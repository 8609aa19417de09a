import { type D6Plan, type Modifier, signedDice } from "../../engine/odds/d6-plan.ts";
import { labelText, signed, t } from "../helpers/text.ts";

export interface DieView {
  face: number;
  sides: number;
  /** `minus` for a subtracted die, `hit` or `miss` in a pool of successes. */
  mark: "" | "minus" | "hit" | "miss";
  label: string;
}

export interface LineView {
  label: string;
  value: string;
  harmful?: boolean;
  /** Shown even on a small card, whose total would look miscounted without it. */
  essential?: boolean;
}

export interface Verdict {
  good: boolean;
  text: string;
  detail?: string;
}

/** Everything that a roll's card shows, already in words. */
export interface RollView {
  game: string;
  title: string;
  subtitle?: string;
  dice: DieView[];
  lines: LineView[];
  total?: string;
  totalLabel?: string;
  verdict?: Verdict;
  chance?: string;
}

export function modifierView(modifier: Modifier): LineView {
  const amount = signed(modifier.value);
  return {
    label: labelText(modifier),
    value: modifier.dice ? t("MH.Roll.Dice", { count: amount, sides: modifier.sides ?? 6 }) : amount,
    harmful: modifier.value < 0,
  };
}

export function d6Views(plan: D6Plan, faces: readonly number[]): DieView[] {
  const dice = signedDice(plan);
  return faces.map((face, index) => {
    const die = dice[index] ?? 6;
    const minus = die < 0;
    return {
      face,
      sides: Math.abs(die),
      mark: minus ? "minus" : "",
      label: t(`MH.Roll.${minus ? "DieMinus" : "Die"}`, { face }),
    };
  });
}
