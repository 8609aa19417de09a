/** The formulas that a table types. They are read here into numbers, so no typed text ever reaches Foundry's dice. */
import type { D6Plan, Modifier } from "../../../engine/odds/d6-plan.ts";
import type { Line } from "../../../engine/util/lines.ts";
import { Refusal, type Words } from "../../../engine/util/refusal.ts";

const MAX_LENGTH = 100;
const MAX_DICE = 30;
const MAX_SIDES = 100;
const MAX_NUMBER = 999;

/** What the words of a formula stand for. */
export interface Scores {
  rating: Line;
  bod: Line;
}

type Term = { count: number; sides?: number; word?: keyof Scores };

/** Throws a refusal that names the formula, and says where it is from with `field`. */
export function termsOf(typed: string, field: string): Term[] {
  const fault = (key: string, words: Words = {}): Refusal =>
    new Refusal(`MH.Catgirl.Formula.${key}`, { field, formula: typed.slice(0, MAX_LENGTH), ...words });
  if (typed.length > MAX_LENGTH) throw fault("long", { max: MAX_LENGTH });
  const text = typed.normalize("NFKC").toLowerCase().replace(/[−–—]/g, "-").trim();
  if (!text) throw fault("blank");
  const terms = text.split(/(?=[+-])/).map((piece): Term => {
    const sign = piece.startsWith("-") ? -1 : 1;
    const body = piece.replace(/^[+-]/, "").trim();
    const [dice, count, sides] = /^(\d*)\s*d\s*(\d*)$/.exec(body) ?? [];
    const [, times, word] = /^(?:(\d+)\s*[*x×]\s*)?@?(rating|bod)$/.exec(body) ?? [];
    if (dice) return { count: sign * Number(count || 1), sides: Number(sides || 6) };
    if (word) return { count: sign * Number(times ?? 1), word: word === "bod" ? "bod" : "rating" };
    if (/^\d+$/.test(body)) return { count: sign * Number(body) };
    throw fault("term", { term: body || piece.trim() });
  });
  const dice = terms.filter(({ sides }) => sides !== undefined);
  if (dice.some(({ sides = 0 }) => sides < 2 || sides > MAX_SIDES)) throw fault("sides", { max: MAX_SIDES });
  if (dice.reduce((all, { count }) => all + Math.abs(count), 0) > MAX_DICE) throw fault("dice", { max: MAX_DICE });
  if (terms.some(({ count }) => Math.abs(count) > MAX_NUMBER)) throw fault("number", { max: MAX_NUMBER });
  return terms.filter(({ count }) => count !== 0);
}

/** For damage or healing, which may be 0. A formula that only subtracts is a slip. */
export function requireAmount(formula: string, field: string): void {
  const terms = termsOf(formula, field);
  if (terms.length && terms.every(({ count }) => count < 0))
    throw new Refusal("MH.Catgirl.Formula.negative", { field, formula });
}

export function planFrom(formula: string, field: string, scores: Scores): D6Plan {
  const terms = termsOf(formula, field);
  const own = terms.find(({ count, sides }) => sides === 6 && count > 0);
  const modifiers = terms
    .filter((term) => term !== own)
    .map(({ count, sides, word }): Modifier => {
      if (word) return { ...scores[word], value: count * scores[word].value };
      return sides
        ? { key: "MH.Catgirl.Line.dice", value: count, dice: true, sides }
        : { key: "MH.Catgirl.Line.bonus", value: count };
    });
  return { dice: own?.count ?? 0, modifiers };
}
