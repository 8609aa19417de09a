/** Damage that comes from no character, as from a link in a journal. Each game's `harm` rule applies it in its own way. */
import type { ChoiceOf, SharedChoice } from "./choice.ts";
import type { D6Plan } from "./odds/d6-plan.ts";
import { Refusal } from "./util/refusal.ts";
import { plainName } from "./util/typed-input.ts";

/** `2d6+3`, `2d6` or `4`, and then `real` where a game tells kinds of damage apart. */
export function readHarm(typed: string): { plan: D6Plan; real: boolean } {
  const text = plainName(typed)
    .replace(/[−–—]/g, "-")
    .replace(/(?<!\d) | (?!\d)/g, "");
  const [, dice, bonus, flat, real] = /^(?:(\d{0,2})d6?([+-]\d{1,3})?|(\d{1,3}))(real)?$/.exec(text) ?? [];
  if (dice === undefined && flat === undefined) throw new Refusal("MH.Link.BadDamage", { typed });
  const value = Number(bonus ?? flat ?? 0);
  const modifiers = value ? [{ key: "MH.Link.Fixed", value }] : [];
  return { plan: { dice: dice === undefined ? 0 : Number(dice || 1), modifiers, floored: true }, real: Boolean(real) };
}

/** A player may bring it only on the character for whom she asks. */
export const harmed = ({ by, targets }: ChoiceOf<SharedChoice, "harm">): string[] => (by ? [by] : targets);
