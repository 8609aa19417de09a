/** House: making an avenger. The game's own way is not in the chapter that we have. */
import { type Random, anyOf } from "../../../engine/odds/random.ts";
import { type Appearance, readAppearance } from "../../../engine/portrait/look.ts";
import { sum } from "../../../engine/util/lines.ts";
import { looseFields, looseText, looseInteger, looseIds } from "../../../engine/util/loose.ts";
import { recordOf, clamp } from "../../../engine/util/records.ts";
import { type Ability, isCalled } from "./avenger.ts";
import { same } from "../../../engine/ledger.ts";

export const STEPS = ["name", "points", "talents", "gadgets"] as const;
export type Step = (typeof STEPS)[number];

export const SCORES = ["bod", "wits", "nerve"] as const;
export type Score = (typeof SCORES)[number];

export const HERO_KINDS = ["catgirl", "catboy"] as const;
export const [POINTS, LEAST_SCORE, MOST_SCORE] = [19, 3, 9];
const EXTRA_HP = 3;

/** For her talents, in the order in which she picks them. */
export const RATINGS = [8, 7, 6] as const;
export const MAX_GADGETS = 2;

export interface Draft {
  name: string;
  about: string;
  player: string;
  kind: (typeof HERO_KINDS)[number];
  scores: Record<Score, number>;
  talents: string[];
  gadgets: string[];
  appearance: Appearance;
}

export function readDraft(stored: unknown): Draft {
  const given = looseFields(stored);
  const scores = looseFields(given.scores);
  return {
    ...recordOf(["name", "about", "player"] as const, (key) => looseText(given[key])),
    kind: HERO_KINDS.find((each) => each === given.kind) ?? "catgirl",
    scores: recordOf(SCORES, (score) =>
      clamp(looseInteger(scores[score]) || (score === "bod" ? 7 : 6), LEAST_SCORE, MOST_SCORE),
    ),
    talents: looseIds(given.talents).slice(0, RATINGS.length),
    gadgets: looseIds(given.gadgets).slice(0, MAX_GADGETS),
    appearance: readAppearance(given.appearance),
  };
}

export const pointsLeft = ({ scores }: Draft): number => POINTS - sum(Object.values(scores));

export const maxHpOf = ({ scores }: Draft): number => scores.bod + EXTRA_HP;

/** Armour's rating is what it stops, so it keeps its own. */
export function abilitiesIn(draft: Draft, catalogue: readonly Ability[]): Ability[] {
  const held = (ids: string[], type: string): Ability[] =>
    ids.flatMap((id) => catalogue.find((each) => each.id === id && each.type === type) ?? []);
  const talents = held(draft.talents, "talent").map((each, place) =>
    each.use === "armour" ? each : { ...each, rating: RATINGS[place] ?? 0 },
  );
  return [...talents, ...held(draft.gadgets, "gadget")];
}

/** A gadget that is rolled with a talent which she lacks. */
export const isUntrained = ({ talent }: Ability, held: readonly Ability[]): boolean =>
  talent.trim() !== "" && !held.some((each) => each.type === "talent" && isCalled(each, talent));

export interface Note {
  step: Step;
  key: string;
  name?: string;
  advice?: boolean;
}

export function draftNotes(draft: Draft, catalogue: readonly Ability[]): Note[] {
  const held = abilitiesIn(draft, catalogue);
  const notes: (Note | false)[] = [
    !draft.name.trim() && { step: "name", key: "name" },
    pointsLeft(draft) !== 0 && { step: "points", key: "points" },
    held.filter(({ type }) => type === "talent").length < RATINGS.length && { step: "talents", key: "talents" },
    !held.some(({ use }) => use === "attack") && { step: "talents", key: "attack", advice: true },
    ...held.map(
      (each): Note | false =>
        isUntrained(each, held) && { step: "gadgets", key: "untrained", name: each.name, advice: true },
    ),
  ];
  return notes.flatMap((note) => note || []);
}

export interface Luck {
  random: Random;
  names: string[];
  abouts: string[];
}

/** Her best talent is an attack, and she can use each of her gadgets. */
export function surpriseStep(
  draft: Draft,
  catalogue: readonly Ability[],
  step: Step,
  { random, names, abouts }: Luck,
): void {
  const draw = (ids: string[], wanted: (each: Ability) => boolean): void => {
    const drawn = anyOf(
      catalogue.filter((each) => wanted(each) && !ids.includes(each.id)),
      random,
    );
    if (drawn) ids.push(drawn.id);
  };
  if (step === "name") Object.assign(draft, { name: anyOf(names, random) ?? "", about: anyOf(abouts, random) ?? "" });
  if (step === "points") {
    draft.scores = recordOf(SCORES, () => LEAST_SCORE + 1);
    while (pointsLeft(draft) > 0)
      draft.scores[
        anyOf(
          SCORES.filter((each) => draft.scores[each] < MOST_SCORE),
          random,
        ) ?? "bod"
      ]++;
  }
  if (step === "talents") {
    draft.talents = [];
    for (const place of RATINGS.keys())
      draw(draft.talents, ({ type, use }) => type === "talent" && (place > 0 || use === "attack"));
  }
  if (step !== "gadgets") return;
  draft.gadgets = [];
  const held = abilitiesIn(draft, catalogue);
  for (let count = 0; count < MAX_GADGETS; count++)
    draw(draft.gadgets, (each) => each.type === "gadget" && !isUntrained(each, held));
}

/** It fills in what is missing, and starts again when nothing is. */
export function surpriseAll(draft: Draft, catalogue: readonly Ability[], luck: Luck): void {
  const missing = draftNotes(draft, catalogue).flatMap(({ step, advice }) => (advice ? [] : step));
  const [kept, untouched] = [draft.talents, same(draft.scores, readDraft({}).scores)];
  const isOpen = (step: Step): boolean =>
    !missing.length ||
    missing.includes(step) ||
    (step === "points" && untouched) ||
    (step === "gadgets" && !draft.gadgets.length);
  for (const step of STEPS.filter(isOpen)) {
    surpriseStep(draft, catalogue, step, luck);
    if (step === "talents" && missing.length)
      draft.talents = [...new Set([...kept, ...draft.talents])].slice(0, RATINGS.length);
  }
}
