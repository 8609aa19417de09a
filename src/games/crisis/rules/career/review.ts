/** Checks a heroine against the nine steps of making one, and against what her levels have added. */
import { sum } from "../../../../engine/util/lines.ts";
import { ATTRIBUTES, type Stat, STATS } from "../vocabulary.ts";
import { gainsOf, levelsAbove } from "./advance.ts";
import { isPotential, loadOf, ofType, slotOf, SLOTS } from "./entries.ts";
import { bareStat, fromSpecialties, lapsedActs, type Profile, ranksOf } from "./profile.ts";

export const STEPS = [
  "specialties",
  "stats",
  "attributes",
  "spells",
  "ability",
  "equipment",
  "numbers",
  "acts",
  "emotions",
] as const;
export type Step = (typeof STEPS)[number];

/** What a new heroine has. */
export const START = { points: 2, attributes: 10, spells: 4, abilities: 1, acts: 10, ranks: 3 };

const STAT_LIMIT = 6;

export interface Note {
  step: string;
  /** The last part of its language key. With a `count`, that key has `one` and `other`. */
  key: string;
  count?: number;
  /** The new level that it is about. */
  level?: number;
  name?: string;
  /** The language key of a word of the game, under `MH.Crisis`. */
  term?: string;
  /** Worth a thought, but within the rules. */
  advice?: boolean;
}

/** Says how many are missing, or how many too many there are. */
export function tally(step: string, what: string, held: number, wanted: number): Note[] {
  return held === wanted
    ? []
    : [{ step, key: `${what}.${held < wanted ? "few" : "many"}`, count: Math.abs(held - wanted) }];
}

export const statLimit = (profile: Profile, stat: Stat): number =>
  STAT_LIMIT + Number(fromSpecialties(profile, stat) === STAT_LIMIT);

function specialtyNotes(profile: Profile): Note[] {
  const slots = ofType(profile.entries, "specialty").map(slotOf);
  const notes = SLOTS.flatMap((slot) => {
    const held = slots.filter((each) => each === slot).length;
    return held === 1 ? [] : { step: "specialties", key: held ? "slotTwice" : "slotEmpty", term: `Slot.${slot}` };
  });
  const given = STATS.map((stat) => fromSpecialties(profile, stat));
  // Only a GM's own specialties can do this.
  const isStuck = Math.max(...given) > STAT_LIMIT || given.filter((value) => value < 1).length > START.points;
  return !notes.length && isStuck ? [{ step: "specialties", key: "lopsided" }] : notes;
}

function statNotes(profile: Profile, gained: number): Note[] {
  const step = "stats";
  const hasTrio = !specialtyNotes(profile).length;
  const limits = STATS.flatMap((stat) => {
    const [value, term] = [bareStat(profile, stat), `Stat.${stat}`];
    if (value < 1) return hasTrio ? { step, key: "statLow", term } : [];
    return value > statLimit(profile, stat) + profile.level - 1 ? { step, key: "statHigh", term } : [];
  });
  return [...tally(step, "points", sum(Object.values(profile.stats)), START.points + gained), ...limits];
}

export function equipmentNotes({ entries, attributes }: Profile): Note[] {
  const step = "equipment";
  const excess = loadOf(entries) - attributes.physical;
  return [
    ...(excess > 0 ? [{ step, key: "overloaded", count: excess }] : []),
    ...(ofType(entries, "armour").length > 1 ? [{ step, key: "twoArmours" }] : []),
    ...(["weapon", "armour"] as const).flatMap((type) =>
      ofType(entries, type).length ? [] : { step, key: `lacks.${type}`, advice: true },
    ),
  ];
}

export function review(profile: Profile): Note[] {
  const { level, attributes, entries, emotions } = profile;
  const gains = gainsOf(levelsAbove(1, level));
  const abilities = ofType(entries, "crisisAbility").filter((each) => !isPotential(each));
  return [
    ...specialtyNotes(profile),
    ...statNotes(profile, gains.statPoints),
    ...tally("attributes", "attributes", sum(Object.values(attributes)), START.attributes + gains.attributePoints),
    ...ATTRIBUTES.flatMap((each) =>
      attributes[each] < 1 ? { step: "attributes", key: "statLow", term: `Attribute.${each}` } : [],
    ),
    ...tally("spells", "spells", ofType(entries, "spell").length, START.spells + gains.spells),
    ...tally("ability", "abilities", abilities.length, START.abilities + gains.crisisAbilities),
    ...(entries.some(isPotential) ? [] : [{ step: "ability", key: "noPotential" }]),
    ...equipmentNotes(profile),
    ...tally("acts", "acts", ofType(entries, "crisisAct").length, START.acts),
    ...lapsedActs(profile).map(({ name, needs }) => ({ step: "acts", key: `lapsed.${needs.kind}`, name })),
    // Every session adds a rank, so more than she began with is no fault.
    ...tally("emotions", "ranks", Math.min(ranksOf(profile), START.ranks), START.ranks),
    ...(emotions.some(({ name }) => !name.trim()) ? [{ step: "emotions", key: "namelessEmotion" }] : []),
  ];
}

export const faultsIn = (notes: readonly Note[]): Note[] => notes.filter(({ advice }) => !advice);
