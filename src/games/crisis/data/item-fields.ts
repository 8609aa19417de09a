/** The pieces from which the item types are put together. */
import { MAX_SUMMONED } from "../../../engine/summons.ts";
import { choice, flag, group, html, keyed, text, wholeNumber } from "../../../foundry/data/fields.ts";
import {
  BLANK_EFFECT,
  BLANK_SPECIAL,
  BONUSES,
  DURATIONS,
  EFFECT_KINDS,
  REACHES,
  RECIPIENTS,
  SPECIALS,
  STATS,
  STATUSES,
  STOPS,
  TARGETS,
  type Timing,
} from "../rules/vocabulary.ts";

const MAX_EFFECT_DICE = 30;

/** `slug` names an entry whatever it is called, so that a renamed or translated spell is still the same spell. */
export const entryFields = () => ({ slug: text(), description: html() });

export const equipmentFields = () => ({ cost: wholeNumber(1), equipped: flag() });

export const bonusesField = () => keyed(group({ to: choice(BONUSES, "checks"), value: wholeNumber(1, -999) }));

export const effectsField = () =>
  keyed(
    group({
      kind: choice(EFFECT_KINDS, BLANK_EFFECT.kind),
      on: choice(RECIPIENTS, BLANK_EFFECT.on),
      dice: wholeNumber(BLANK_EFFECT.dice, 0, MAX_EFFECT_DICE),
      stat: choice(["none", ...STATS], BLANK_EFFECT.stat),
      value: wholeNumber(BLANK_EFFECT.value, -999),
      status: choice(["any", ...STATUSES], BLANK_EFFECT.status),
      bonus: choice(BONUSES, BLANK_EFFECT.bonus),
      lasts: choice(DURATIONS, BLANK_EFFECT.lasts),
    }),
  );

export const specialField = () =>
  group({
    kind: choice(SPECIALS, BLANK_SPECIAL.kind),
    share: wholeNumber(BLANK_SPECIAL.share, 1, 99),
    picture: text(),
    stop: choice(STOPS, BLANK_SPECIAL.stop),
    damage: wholeNumber(BLANK_SPECIAL.damage, 1),
    status: choice(["any", ...STATUSES], BLANK_SPECIAL.status),
    stat: choice(STATS, BLANK_SPECIAL.stat),
    needed: wholeNumber(BLANK_SPECIAL.needed, 1, 99),
    who: text(),
    count: wholeNumber(BLANK_SPECIAL.count, 1, MAX_SUMMONED),
    iv: wholeNumber(BLANK_SPECIAL.iv),
  });

export const useFields = (timings: readonly Timing[]) => ({
  timing: choice(timings, "full"),
  cost: wholeNumber(1),
  reach: choice(REACHES, "ranged"),
  target: choice(TARGETS, "enemy"),
  effects: effectsField(),
});
