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
  readChoices,
  type Standing,
} from "./growth.ts";
import { surpriseKit } from "./kit.ts";
import { canEverUse } from "./profile.ts";
import { castable, type Luck, surpriseEmotion } from "./surprise.ts";

/** `anew` throws away what she had chosen in this step. Without it, only the gaps are filled. */
type Finisher = (anew: boolean) => void;

function levelFinishers(standing: Standing, choices: Choices, { random }: Luck): [string, Finisher][] {
  return choices.levels.flatMap((choice, index): [string, Finisher][] => {
    const level = standing.profile.level + index + 1;
    const learn = (type: "spell" | "crisisAbility", anew: boolean): string => {
      const { levels, profile } = growthOf(standing, choices);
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

function finishers(standing: Standing, choices: Choices, luck: Luck): Map<string, Finisher> {
  const { random } = luck;
  const equipment: Finisher = (anew) => {
    const { kit, profile, mayRefit } = growthOf(standing, choices);
    const { physical } = profile.attributes;
    choices.kit = mayRefit ? idsOf(surpriseKit(anew ? [] : kit, kitOffers(standing), physical, random)) : null;
  };
  const emotion: Finisher = (anew) => {
    const notes = growthNotes(standing, growthOf(standing, choices));
    if (!anew && !notes.some(({ step }) => step === "emotion")) return;
    const felt = standing.profile.emotions;
    const fresh = surpriseEmotion(anyOf(EMOTIONS, random) ?? "ideals", felt, luck);
    const open = [...felt.filter(({ rank }) => rank < MAX_RANK), fresh].filter(({ name }) => name.trim());
    choices.emotion = { ...(anyOf(open, random) ?? fresh), identity: "", rank: 1 };
  };
  const acts: Finisher = (anew) => {
    const { flagged, droppedActs, newActs, profile } = growthOf(standing, choices);
    const hers = anew ? shuffled(ofType(standing.profile.entries, "crisisAct"), random) : droppedActs;
    const dropped = [...flagged, ...hers.filter((act) => !flagged.includes(act)).slice(0, 1)];
    const stock = new Set([...(anew ? [] : newActs), ...shuffled(actOffers(standing), random)]);
    choices.newActs = idsOf([...stock].filter((act) => canEverUse(profile, act)).slice(0, dropped.length));
    choices.droppedActs = idsOf(dropped.slice(0, choices.newActs.length));
  };
  const session = Object.entries(standing.session ? { emotion, acts } : {});
  return new Map([...levelFinishers(standing, choices, luck), ["equipment", equipment], ...session]);
}

/** A step that is complete already is made anew. */
export function surpriseGrowthStep(standing: Standing, choices: Choices, step: string, luck: Luck): void {
  const isComplete = !growthNotes(standing, growthOf(standing, choices)).some((note) => note.step === step);
  finishers(standing, choices, luck).get(step)?.(isComplete);
}

export function surpriseGrowth(standing: Standing, choices: Choices, luck: Luck): void {
  if (!growthNotes(standing, growthOf(standing, choices)).length) Object.assign(choices, readChoices({}, standing));
  for (const finish of finishers(standing, choices, luck).values()) finish(false);
}
