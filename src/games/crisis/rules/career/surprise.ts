/** Finishes a draft by chance. What the player has chosen stays, as far as it is legal. */
import { anyOf, type Random, shuffled } from "../../../../engine/odds/random.ts";
import type { Emotion } from "../charaloss.ts";
import { type EmotionKind, EMOTIONS, type ItemType, STATS } from "../vocabulary.ts";
import { type Draft, draftNotes, drop, pointBar, profileOfDraft, take } from "./draft.ts";
import { type Entry, type EntryOf, equipmentIn, isPotential, notAmong, ofType, slotOf, SLOTS } from "./entries.ts";
import { surpriseKit } from "./kit.ts";
import { bareStat, canEverUse, lapsedActs, numbersOfProfile, type Profile, ranksOf } from "./profile.ts";
import { faultsIn, START, type Step, STEPS } from "./review.ts";
import { sameEmotion } from "../emotions.ts";

export interface Luck {
  random: Random;
  /** Names for her, and things for her to have feelings about. */
  ideas: Record<EmotionKind | "name", string[]>;
}

interface Making extends Luck {
  draft: Draft;
  catalogue: readonly Entry[];
}

const profileOf = ({ draft, catalogue }: Making): Profile => profileOfDraft(draft, catalogue);

const held = <Type extends ItemType>(making: Making, ...types: Type[]): EntryOf<Type>[] =>
  ofType(profileOf(making).entries, ...types);

const stock = <Type extends ItemType>(making: Making, type: Type): EntryOf<Type>[] =>
  shuffled(notAmong(ofType(making.catalogue, type), held(making, type)), making.random);

function takeAll({ draft, catalogue }: Making, entries: readonly Entry[]): void {
  for (const entry of entries) take(draft, catalogue, entry);
}

const isFaulty = ({ draft, catalogue }: Making, step: Step): boolean =>
  faultsIn(draftNotes(draft, catalogue)).some((note) => note.step === step);

const TRIO_TRIES = 30;

function specialties(making: Making): void {
  const chosen = held(making, "specialty");
  // A GM's own specialties may not go together. After some tries, those that the player chose give way too.
  for (let tries = 0; tries < TRIO_TRIES * 2 && isFaulty(making, "specialties"); tries++) {
    const kept = tries < TRIO_TRIES ? chosen : [];
    const all = [...kept, ...shuffled(ofType(making.catalogue, "specialty"), making.random)];
    takeAll(
      making,
      SLOTS.flatMap((slot) => all.find((each) => slotOf(each) === slot) ?? []),
    );
  }
}

function stats(making: Making): void {
  specialties(making);
  const { draft } = making;
  const chosen = draft.points.splice(0);
  draft.points = STATS.filter((stat) => bareStat(profileOf(making), stat) < 1);
  const spare = chosen.filter((stat, index) => !draft.points.includes(stat) || chosen.indexOf(stat) < index);
  for (const stat of [...spare, ...shuffled([...STATS, ...STATS], making.random)])
    if (!pointBar(profileOf(making), stat)) draft.points.push(stat);
}

/** The extremes are legal, but leave her with no kit or no magic, which only a player should decide. */
const BALANCED_SPLITS = [3, 4, 5, 6, 7];

function attributes(making: Making): void {
  const load = equipmentIn(profileOf(making).entries).reduce((total, { cost }) => total + cost, 0);
  const roomy = BALANCED_SPLITS.filter((physical) => physical >= load);
  making.draft.physical ||= anyOf(roomy, making.random) ?? START.attributes - 1;
}

/** Those that she can pay for come first. */
export function castable(profile: Profile, spells: readonly EntryOf<"spell">[]): EntryOf<"spell">[] {
  const mp = numbersOfProfile(profile).maxMp.total;
  return spells.toSorted((a, b) => Number(a.cost > mp) - Number(b.cost > mp));
}

function spells(making: Making): void {
  drop(making.draft, held(making, "spell").slice(START.spells));
  for (let count = held(making, "spell").length; count < START.spells; count++) {
    const known = held(making, "spell").map(({ school }) => school);
    const wanted = (["attack", "defence", "support"] as const).find((school) => !known.includes(school));
    const choices = castable(profileOf(making), stock(making, "spell"));
    const spell = choices.find(({ school }) => school === wanted) ?? choices[0];
    if (spell) takeAll(making, [spell]);
  }
}

function ability(making: Making): void {
  const choices = [...held(making, "crisisAbility"), ...stock(making, "crisisAbility")];
  takeAll(making, choices.filter((each) => !isPotential(each)).slice(0, 1));
}

function equipment(making: Making): void {
  const { entries, attributes: split } = profileOf(making);
  const kit = surpriseKit(equipmentIn(entries), equipmentIn(making.catalogue), split.physical, making.random);
  drop(making.draft, equipmentIn(entries));
  takeAll(making, kit);
}

function acts(making: Making): void {
  const profile = profileOf(making);
  const mayYetFeel = ranksOf(profile) < START.ranks;
  drop(
    making.draft,
    lapsedActs(profile).filter(({ needs }) => needs.kind === "seal" || !mayYetFeel),
  );
  drop(making.draft, held(making, "crisisAct").slice(START.acts));
  const open = stock(making, "crisisAct").filter((act) => canEverUse(profile, act));
  takeAll(making, open.slice(0, START.acts - held(making, "crisisAct").length));
}

export function surpriseEmotion(kind: EmotionKind, others: readonly Emotion[], luck: Luck): Emotion {
  const fresh = luck.ideas[kind]
    .map((name) => ({ kind, name, identity: "", rank: 1 }))
    .filter((emotion) => !others.some((each) => sameEmotion(each, emotion)));
  return anyOf(fresh, luck.random) ?? { kind, name: "", identity: "", rank: 1 };
}

function emotions(making: Making): void {
  const { draft, random } = making;
  const left = (): number => START.ranks - ranksOf(profileOf(making));
  for (const emotion of draft.emotions.splice(0)) {
    if (left() < 1 || draft.emotions.some((each) => sameEmotion(each, emotion))) continue;
    const name = emotion.name.trim() || surpriseEmotion(emotion.kind, draft.emotions, making).name;
    draft.emotions.push({ ...emotion, name, rank: Math.min(emotion.rank, left()) });
  }
  while (left() > 0) {
    const [needed] = lapsedActs(profileOf(making)).flatMap(({ needs: { kind, emotion } }) =>
      kind === "emotion" && emotion !== "any" ? emotion : [],
    );
    const kind = needed ?? anyOf(EMOTIONS, random) ?? "ideals";
    const felt = draft.emotions.find((each) => each.kind === kind);
    if (felt) felt.rank++;
    else draft.emotions.push(surpriseEmotion(kind, draft.emotions, making));
  }
}

const FINISHERS = { specialties, stats, attributes, spells, ability, equipment, emotions, acts };

export type OpenStep = keyof typeof FINISHERS;

const PICKED_IN: Partial<Record<Step, ItemType[]>> = {
  specialties: ["specialty"],
  spells: ["spell"],
  ability: ["crisisAbility"],
  equipment: ["weapon", "armour", "gear"],
  acts: ["crisisAct"],
};

function clear({ draft, catalogue }: Making, step: Step): void {
  drop(draft, ofType(catalogue, ...(PICKED_IN[step] ?? [])));
  if (step === "stats") draft.points = [];
  if (step === "attributes") draft.physical = 0;
  if (step === "emotions") draft.emotions = [];
}

/** A step that is complete already is made anew. */
export function surpriseStep(draft: Draft, catalogue: readonly Entry[], step: OpenStep, luck: Luck): void {
  const making = { draft, catalogue, ...luck };
  if (!draftNotes(draft, catalogue).some((note) => note.step === step)) clear(making, step);
  FINISHERS[step](making);
}

/** A heroine who is complete already is made anew, all but her name. */
export function surpriseAll(draft: Draft, catalogue: readonly Entry[], luck: Luck): void {
  const making = { draft, catalogue, ...luck };
  if (!draftNotes(draft, catalogue).length) for (const step of STEPS) clear(making, step);
  if (!draft.name.trim()) draft.name = anyOf(luck.ideas.name, luck.random) ?? "";
  // Her emotions come before her Acts here, so that Acts which need one can turn up.
  for (const finish of Object.values(FINISHERS)) finish(making);
}
