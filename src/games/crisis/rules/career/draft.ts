/** A heroine who is being made: only the choices, so that it can be stored and sent. */
import { distinct } from "../../../../engine/util/entries.ts";
import { looseFields, looseIds, looseInteger, looseList, looseText } from "../../../../engine/util/loose.ts";
import { clamp, isOneOf, recordOf } from "../../../../engine/util/records.ts";
import type { Emotion } from "../charaloss.ts";
import { type Stat, STATS } from "../vocabulary.ts";
import { type Entry, equipmentIn, idsOf, isPotential, ofType, slotOf, withIds } from "./entries.ts";
import { fits } from "./kit.ts";
import { bareStat, canEverUse, type Profile, ranksOf } from "./profile.ts";
import { type Note, review, START, statLimit, tally } from "./review.ts";
import { type Appearance, readAppearance } from "../../../../engine/portrait/look.ts";
import { looseEmotion, sameEmotion } from "../emotions.ts";

export interface Draft {
  name: string;
  /** The user for whom a GM makes her. */
  player: string;
  picks: string[];
  points: Stat[];
  /** 0 until she has split the points. */
  physical: number;
  emotions: Emotion[];
  appearance: Appearance;
}

export const looseStats = (value: unknown): Stat[] => looseList(value).filter((each) => isOneOf(STATS, each));

/** Gives a blank draft for anything that is not one. */
export function readDraft(value: unknown): Draft {
  const { name, player, picks, points, physical, emotions, appearance } = looseFields(value);
  return {
    name: looseText(name),
    player: looseText(player),
    picks: looseIds(picks),
    points: looseStats(points),
    physical: clamp(looseInteger(physical), 0, START.attributes - 1),
    emotions: looseList(emotions).map(looseEmotion),
    appearance: readAppearance(appearance),
  };
}

export function profileOfDraft(draft: Draft, catalogue: readonly Entry[]): Profile {
  const physical = draft.physical || START.attributes / 2;
  const picked = withIds(catalogue, draft.picks).filter(({ type }) => type !== "seal");
  return {
    level: 1,
    stats: recordOf(STATS, (stat) => draft.points.filter((each) => each === stat).length),
    attributes: { physical, magical: START.attributes - physical },
    entries: distinct([...catalogue.filter(isPotential), ...picked]),
    emotions: draft.emotions,
  };
}

export function draftNotes(draft: Draft, catalogue: readonly Entry[]): Note[] {
  const profile = profileOfDraft(draft, catalogue);
  const { emotions } = draft;
  const repeated = emotions.find((each, index) => emotions.slice(0, index).some((other) => sameEmotion(each, other)));
  return [
    ...(draft.name.trim() ? [] : [{ step: "", key: "nameless" }]),
    ...(draft.physical ? [] : [{ step: "attributes", key: "unsplit" }]),
    ...review(profile),
    ...tally("emotions", "ranks", Math.max(ranksOf(profile), START.ranks), START.ranks),
    ...(repeated ? [{ step: "emotions", key: "sameEmotion", name: repeated.name }] : []),
  ];
}

/** Why she cannot take an entry now, as the last part of a language key. */
export function pickBar(profile: Profile, entry: Entry): string | undefined {
  const { entries, attributes } = profile;
  const held = ofType(entries, entry.type).length;
  switch (entry.type) {
    case "spell":
      return held >= START.spells ? "spellsFull" : undefined;
    case "crisisAct":
      // Her emotions come in the step after this one, so an Act that needs one may be taken on trust.
      if (entry.needs.kind === "seal" && !canEverUse(profile, entry)) return "needsSeal";
      return held >= START.acts ? "actsFull" : undefined;
    case "weapon":
    case "armour":
    case "gear":
      return fits(equipmentIn(entries), entry, attributes.physical) ? undefined : "tooHeavy";
    default:
      return undefined;
  }
}

export function pointBar(profile: Profile, stat: Stat): string | undefined {
  if (STATS.reduce((spent, each) => spent + profile.stats[each], 0) >= START.points) return "pointsSpent";
  return bareStat(profile, stat) >= statLimit(profile, stat) ? "statLimit" : undefined;
}

/** Whether a heroine has room for only one of the two. */
function rivals(a: Entry, b: Entry): boolean {
  if (a.type === "specialty" && b.type === "specialty") return slotOf(a) === slotOf(b);
  return a.type === b.type && (a.type === "armour" || a.type === "crisisAbility");
}

export function take(draft: Draft, catalogue: readonly Entry[], entry: Entry): void {
  const kept = withIds(catalogue, draft.picks).filter((each) => each !== entry && !rivals(each, entry));
  draft.picks = idsOf([...kept, entry]);
}

export function drop(draft: Draft, entries: readonly Entry[]): void {
  draft.picks = draft.picks.filter((id) => !idsOf(entries).includes(id));
}
