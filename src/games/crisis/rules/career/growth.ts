/** What a heroine chooses after a session, or when she has the experience for a level. */
import { looseFields, looseIds, looseList, looseText } from "../../../../engine/util/loose.ts";
import { isOneOf } from "../../../../engine/util/records.ts";
import type { Emotion } from "../charaloss.ts";
import { type Attribute, ATTRIBUTES, MAX_RANK, SEAL_THRESHOLD, type Stat, type Track, TRACKS } from "../vocabulary.ts";
import { type Advance, advance, gainsOf } from "./advance.ts";
import { looseStats } from "./draft.ts";
import { type Entry, type EntryOf, type Equipment, equipmentIn, notAmong, ofType, withIds } from "./entries.ts";
import { canEverUse, lapsedActs, type Profile } from "./profile.ts";
import { equipmentNotes, type Note, tally } from "./review.ts";
import { looseEmotion, sameEmotion } from "../emotions.ts";

/** Where she stands, and what she can choose from. */
export interface Progress {
  profile: Profile;
  stowed: Equipment[];
  catalogue: readonly Entry[];
  experience: number;
  /** Present while the end of a session waits for her. */
  session: { earned: number; sp: Record<Track, number> } | null;
}

export interface LevelChoice {
  stats: Stat[];
  attribute: Attribute | "";
  spell: string;
  ability: string;
}

export interface Choices {
  /** One for each new level, in order. */
  levels: LevelChoice[];
  /** All that she will carry, or `null` to keep what she has. */
  kit: string[] | null;
  /** Where the GM has made more than one seal for a track. */
  seals: string[];
  /** The emotion that gains the rank, which is new unless she has one like it. */
  emotion: Emotion | null;
  /** She typed it, so its fields keep it even while it reads like one that she has. */
  typed: boolean;
  droppedActs: string[];
  newActs: string[];
}

function readLevel(value: unknown): LevelChoice {
  const { stats, attribute, spell, ability } = looseFields(value);
  return {
    stats: [...new Set(looseStats(stats))],
    attribute: isOneOf(ATTRIBUTES, attribute) ? attribute : "",
    spell: looseText(spell),
    ability: looseText(ability),
  };
}

export const advanceOf = ({ profile, experience, session }: Progress): Advance =>
  advance(profile.level, experience + (session?.earned ?? 0));

export const isDue = (progress: Progress): boolean => Boolean(progress.session ?? advanceOf(progress).levels.length);

export function readChoices(value: unknown, progress: Progress): Choices {
  const { levels, kit, seals, emotion, typed, droppedActs, newActs } = looseFields(value);
  return {
    levels: advanceOf(progress).levels.map((_, index) => readLevel(looseList(levels)[index])),
    kit: kit ? looseIds(kit) : null,
    seals: looseIds(seals),
    emotion: emotion ? { ...looseEmotion(emotion), rank: 1 } : null,
    typed: typed === true,
    droppedActs: looseIds(droppedActs),
    newActs: looseIds(newActs),
  };
}

export interface NewLevel extends Pick<LevelChoice, "stats" | "attribute"> {
  level: number;
  /** What she could learn at this level, after the ones before it. */
  offers: EntryOf<"spell" | "crisisAbility">[];
  learnt: Entry[];
}

export interface Growth {
  levels: NewLevel[];
  mayRefit: boolean;
  kit: Equipment[];
  seals: EntryOf<"seal">[];
  /** The place among her emotions of the one that gains the rank. */
  deepened: number | null;
  /** Her Acts that she could no longer use. Giving them up does not count as her one swap. */
  flagged: EntryOf<"crisisAct">[];
  droppedActs: EntryOf<"crisisAct">[];
  newActs: EntryOf<"crisisAct">[];
  /** The heroine that she becomes. */
  profile: Profile;
}

function newLevel(profile: Profile, catalogue: readonly Entry[], choice: LevelChoice): NewLevel {
  const level = profile.level + 1;
  const types = gainsOf([level]).crisisAbilities ? (["spell", "crisisAbility"] as const) : (["spell"] as const);
  const offers = notAmong(ofType(catalogue, ...types), profile.entries);
  const learnt = [
    ...withIds(ofType(offers, "spell"), [choice.spell]),
    ...withIds(ofType(offers, "crisisAbility"), [choice.ability]),
  ];
  return { level, stats: choice.stats, attribute: choice.attribute, offers, learnt };
}

function gain(profile: Profile, { level, stats, attribute, learnt }: NewLevel): void {
  profile.level = level;
  for (const stat of stats) profile.stats[stat]++;
  if (attribute) profile.attributes[attribute]++;
  profile.entries.push(...learnt);
}

/** Her own pieces stand in for the catalogue's, so that she never gets a second one. */
export function kitOffers({ profile, stowed, catalogue }: Progress): Equipment[] {
  const hers = [...equipmentIn(profile.entries), ...stowed];
  return [...hers, ...notAmong(equipmentIn(catalogue), hers)];
}

export function sealedTracks({ profile, session }: Progress): Track[] {
  const borne = ofType(profile.entries, "seal").map(({ track }) => track);
  return TRACKS.filter((track) => session && session.sp[track] >= SEAL_THRESHOLD && !borne.includes(track));
}

export const actOffers = ({ profile, catalogue }: Progress): EntryOf<"crisisAct">[] =>
  notAmong(ofType(catalogue, "crisisAct"), profile.entries);

function deepen({ emotions }: Profile, emotion: Emotion): number {
  const place = emotions.findIndex((each) => sameEmotion(each, emotion));
  const felt = emotions[place];
  if (!felt) return emotions.push({ ...emotion }) - 1;
  felt.rank++;
  return place;
}

export function growthOf(progress: Progress, choices: Choices): Growth {
  const { catalogue, session, profile: before } = progress;
  const profile = { ...structuredClone({ ...before, entries: [] }), entries: [...before.entries] };
  const levels = choices.levels.map((choice) => {
    const next = newLevel(profile, catalogue, choice);
    gain(profile, next);
    return next;
  });

  const mayRefit = profile.attributes.physical !== before.attributes.physical;
  const worn = equipmentIn(before.entries);
  const kit = mayRefit && choices.kit ? withIds(kitOffers(progress), choices.kit) : worn;
  const allSeals = ofType(catalogue, "seal");
  const seals = sealedTracks(progress).flatMap(
    (track) => [...withIds(allSeals, choices.seals), ...allSeals].find((each) => each.track === track) ?? [],
  );
  profile.entries = [...profile.entries.filter((each) => !worn.some((piece) => piece === each)), ...kit, ...seals];

  const deepened = session && choices.emotion ? deepen(profile, choices.emotion) : null;
  const flagged = session ? lapsedActs(profile) : [];
  const droppedActs = session ? withIds(ofType(before.entries, "crisisAct"), choices.droppedActs) : [];
  const newActs = session ? withIds(actOffers(progress), choices.newActs) : [];
  profile.entries = [...profile.entries.filter((each) => !droppedActs.some((act) => act === each)), ...newActs];
  return { levels, mayRefit, kit, seals, deepened, flagged, droppedActs, newActs, profile };
}

export const levelStep = (level: number): string => `level-${level}`;
export const abilityStep = (level: number): string => `ability-${level}`;

function levelNotes({ level, stats, attribute, offers, learnt }: NewLevel): Note[] {
  const step = levelStep(level);
  // A heroine who has learnt all that there is gains her level without.
  const due = (type: "spell" | "crisisAbility"): [number, number] => [
    ofType(learnt, type).length,
    Math.min(1, ofType(offers, type).length),
  ];
  return [
    ...tally(step, "raises", stats.length, gainsOf([level]).statPoints),
    ...(attribute ? [] : [{ step, key: "noAttribute" }]),
    ...tally(step, "spells", ...due("spell")),
    ...tally(abilityStep(level), "abilities", ...due("crisisAbility")),
  ].map((note) => ({ ...note, level }));
}

/** The Acts that she gives up though she could still use them. She may do that with one. */
export const swapsIn = ({ droppedActs, flagged }: Growth): number =>
  droppedActs.filter((act) => !flagged.includes(act)).length;

function sessionNotes(progress: Progress, growth: Growth): Note[] {
  const { profile, deepened, droppedActs, newActs, seals } = growth;
  const emotion = profile.emotions[deepened ?? -1];
  const isNew = deepened === progress.profile.emotions.length;
  return [
    ...sealedTracks(progress)
      .filter((track) => !seals.some((seal) => seal.track === track))
      .map((track) => ({ step: "seals", key: "noSeal", term: `Track.${track}`, advice: true })),
    ...(emotion ? [] : [{ step: "emotion", key: "noRank" }]),
    ...(isNew && !emotion?.name.trim() ? [{ step: "emotion", key: "namelessEmotion" }] : []),
    ...(emotion && emotion.rank > MAX_RANK ? [{ step: "emotion", key: "rankHigh", name: emotion.name }] : []),
    ...(swapsIn(growth) > 1 ? [{ step: "acts", key: "twoSwaps" }] : []),
    ...tally("acts", "acts", newActs.length, droppedActs.length),
    ...ofType(profile.entries, "crisisAct")
      .filter((act) => !canEverUse(profile, act))
      .map((act) => ({
        step: "acts",
        key: `lapsed.${act.needs.kind}`,
        name: act.name,
        advice: !newActs.includes(act),
      })),
  ];
}

export function growthNotes(progress: Progress, growth: Growth): Note[] {
  const worn = equipmentIn(progress.profile.entries);
  // A load that the GM has let her carry so far does not hold her level up.
  const isAsBefore = growth.kit.every((piece) => worn.includes(piece));
  const kitNotes = growth.mayRefit ? equipmentNotes(growth.profile) : [];
  return [
    ...growth.levels.flatMap(levelNotes),
    ...kitNotes.map((note) => (isAsBefore ? { ...note, advice: true } : note)),
    ...(progress.session ? sessionNotes(progress, growth) : []),
  ];
}
