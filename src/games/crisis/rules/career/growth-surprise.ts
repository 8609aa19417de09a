/** Makes the choices after a session by chance. */
import { anyOf, shuffled } from "../../../../engine/odds/random.ts";
import { ATTRIBUTES, EMOTIONS, MAX_RANK, STATS } from "../vocabulary.ts";
import { gainsOf } from "./advance.ts";
import { idsOf, ofType } from "./entries.ts";
import {
  abilityStep,
  actOffers,
  type Choices,
  growthNotes,
  growthOf,
  kitOffers,
  levelStep,
  type Progress,
  readChoices,
} from "./growth.ts";
import { surpriseKit } from "./kit.ts";
import { canEverUse } from "./profile.ts";
import { castable, type Luck, surpriseEmotion } from "./surprise.ts";

/** `anew` throws away what she had chosen in this step. Without it, only the gaps are filled. */
type Finisher = (anew: boolean) => void;

function levelFinishers(progress: Progress, choices: Choices, { random }: Luck): [string, Finisher][] {
  return choices.levels.flatMap((choice, index): [string, Finisher][] => {
    const level = progress.profile.level + index + 1;
    const learn = (type: "spell" | "crisisAbility", anew: boolean): string => {
      const { levels, profile } = growthOf(progress, choices);
      const { offers = [], learnt = [] } = levels[index] ?? {};
      const later = choices.levels.slice(index + 1).flatMap(({ spell, ability }) => [spell, ability]);
      const stock = shuffled(offers, random).toSorted((a, b) => +later.includes(a.id) - +later.includes(b.id));
      const ranked = type === "spell" ? castable(profile, ofType(stock, type)) : ofType(stock, type);
      return idsOf([...(anew ? [] : ofType(learnt, type)), ...ranked])[0] ?? "";
    };
    const raise: Finisher = (anew) => {
      const stats = new Set([...(anew ? [] : choice.stats), ...shuffled(STATS, random)]);
      choice.stats = [...stats].slice(0, gainsOf([level]).statPoints);
      if (anew || !choice.attribute) choice.attribute = anyOf(ATTRIBUTES, random) ?? "";
      choice.spell = learn("spell", anew);
    };
    return [
      [levelStep(level), raise],
      [abilityStep(level), (anew) => (choice.ability = learn("crisisAbility", anew))],
    ];
  });
}

function finishers(progress: Progress, choices: Choices, luck: Luck): Map<string, Finisher> {
  const { random } = luck;
  const equipment: Finisher = (anew) => {
    const { kit, profile, mayRefit } = growthOf(progress, choices);
    const { physical } = profile.attributes;
    choices.kit = mayRefit ? idsOf(surpriseKit(anew ? [] : kit, kitOffers(progress), physical, random)) : null;
  };
  const emotion: Finisher = (anew) => {
    const notes = growthNotes(progress, growthOf(progress, choices));
    if (!anew && !notes.some(({ step }) => step === "emotion")) return;
    const felt = progress.profile.emotions;
    const fresh = surpriseEmotion(anyOf(EMOTIONS, random) ?? "ideals", felt, luck);
    const open = [...felt.filter(({ rank }) => rank < MAX_RANK), fresh].filter(({ name }) => name.trim());
    choices.emotion = { ...(anyOf(open, random) ?? fresh), identity: "", rank: 1 };
  };
  const acts: Finisher = (anew) => {
    const { flagged, droppedActs, newActs, profile } = growthOf(progress, choices);
    const hers = anew ? shuffled(ofType(progress.profile.entries, "crisisAct"), random) : droppedActs;
    const dropped = [...flagged, ...hers.filter((act) => !flagged.includes(act)).slice(0, 1)];
    const stock = new Set([...(anew ? [] : newActs), ...shuffled(actOffers(progress), random)]);
    choices.newActs = idsOf([...stock].filter((act) => canEverUse(profile, act)).slice(0, dropped.length));
    choices.droppedActs = idsOf(dropped.slice(0, choices.newActs.length));
  };
  const session = Object.entries(progress.session ? { emotion, acts } : {});
  return new Map([...levelFinishers(progress, choices, luck), ["equipment", equipment], ...session]);
}

/** A step that is complete already is made anew. */
export function surpriseGrowthStep(progress: Progress, choices: Choices, step: string, luck: Luck): void {
  const isComplete = !growthNotes(progress, growthOf(progress, choices)).some((note) => note.step === step);
  finishers(progress, choices, luck).get(step)?.(isComplete);
}

export function surpriseGrowth(progress: Progress, choices: Choices, luck: Luck): void {
  if (!growthNotes(progress, growthOf(progress, choices)).length) Object.assign(choices, readChoices({}, progress));
  for (const finish of finishers(progress, choices, luck).values()) finish(false);
}
