/** A heroine between battles: what she is made of, and what follows from it. */
import { sum } from "../../../../engine/util/lines.ts";
import type { Emotion } from "../charaloss.ts";
import { isMet } from "../needs.ts";
import { type Build, type Numbers, numbersOf } from "../numbers.ts";
import type { Attribute, Stat } from "../vocabulary.ts";
import { type Entry, type EntryOf, ofType } from "./entries.ts";

export interface Profile {
  level: number;
  /** Her own points, without the specialties. */
  stats: Record<Stat, number>;
  attributes: Record<Attribute, number>;
  /** All that she has, except equipment that is stowed. */
  entries: Entry[];
  emotions: Emotion[];
}

export function heroineBuild({ level, stats, attributes, entries }: Omit<Profile, "emotions">): Build {
  const [armour] = ofType(entries, "armour");
  const specialtiesFirst = [...ofType(entries, "specialty"), ...entries.filter(({ type }) => type !== "specialty")];
  return {
    level,
    stats,
    base: { magical: attributes.magical },
    directValue: armour?.directValue ?? null,
    bonuses: specialtiesFirst.flatMap(({ bonuses }) => bonuses),
    statuses: [],
  };
}

export const numbersOfProfile = (profile: Profile): Numbers => numbersOf(heroineBuild(profile));

export function fromSpecialties({ entries }: Profile, stat: Stat): number {
  const bonuses = ofType(entries, "specialty").flatMap((each) => each.bonuses);
  return sum(bonuses.filter(({ to }) => to === stat).map(({ value }) => value));
}

/** Without equipment, seals and abilities, which the limits on a new heroine's stats do not count. */
export const bareStat = (profile: Profile, stat: Stat): number => profile.stats[stat] + fromSpecialties(profile, stat);

export const ranksOf = ({ emotions }: Profile): number => sum(emotions.map(({ rank }) => rank));

/** Whether she has the emotion or the seal that an Act needs. What a battle brings about does not count here. */
export function canEverUse({ emotions, entries }: Profile, { needs }: EntryOf<"crisisAct">): boolean {
  if (needs.kind === "emotion")
    return isMet(
      needs.emotion,
      emotions.map(({ kind }) => kind),
    );
  const seals = ofType(entries, "seal").map(({ track }) => track);
  return needs.kind !== "seal" || isMet(needs.seal, seals);
}

export function lapsedActs(profile: Profile): EntryOf<"crisisAct">[] {
  return ofType(profile.entries, "crisisAct").filter((act) => !canEverUse(profile, act));
}
