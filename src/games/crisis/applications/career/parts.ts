/** The pieces that the builder and the end of a session share. */
import { MAX_TEXT } from "../../../../engine/util/loose.ts";
import { isOneOf, recordOf } from "../../../../engine/util/records.ts";
import type { Words } from "../../../../engine/util/refusal.ts";
import { optionsOf } from "../../../../foundry/applications/form-fields.ts";
import { unusedNames } from "../../../../foundry/applications/wizard/newcomer.ts";
import type { Figure, Input, Remark } from "../../../../foundry/applications/wizard/wizard.ts";
import { explanation, listed, t } from "../../../../foundry/helpers/text.ts";
import { noteText } from "../../actions/career/common.ts";
import { knownCharacters } from "../../data/actors.ts";
import { type Entry, type EntryOf, loadOf, ofType } from "../../rules/career/entries.ts";
import { numbersOfProfile, type Profile } from "../../rules/career/profile.ts";
import type { Note } from "../../rules/career/review.ts";
import type { Luck } from "../../rules/career/surprise.ts";
import type { Emotion } from "../../rules/charaloss.ts";
import { EMOTIONS, STATS } from "../../rules/vocabulary.ts";

export const word = (key: string, words: Words = {}): string => t(`MH.Crisis.Career.${key}`, words);

export const namesOf = (entries: readonly Entry[]): string => listed(entries.map(({ name }) => name));

export function luck(): Luck {
  const ideas = recordOf([...EMOTIONS, "name"], (list) => word(`Ideas.${list}`).split(" | "));
  return { random: () => CONFIG.Dice.randomUniform(), ideas: { ...ideas, name: unusedNames(ideas.name) } };
}

export const remarksOf = (notes: readonly Note[]): Remark[] =>
  notes.map((note) => ({
    page: note.step,
    text: note.level ? word("LevelRemark", { level: note.level, text: noteText(note) }) : noteText(note),
    advice: note.advice,
  }));

export function figuresOf(profile: Profile): Figure[] {
  const numbers = numbersOfProfile(profile);
  const explained = { ...numbers.stats, ...numbers };
  const [armour] = ofType(profile.entries, "armour");
  return [
    ...([...STATS, "maxHp", "maxMp", "iv", "directValue"] as const).map((key) => {
      const label = t(`MH.Crisis.Bonus.${key}`);
      const { total, lines } = explained[key];
      return { label, value: total, hint: lines.length ? explanation(label, explained[key]) : undefined };
    }),
    { label: word("Ap"), value: armour?.ap ?? 0 },
    { label: word("Load"), value: `${loadOf(profile.entries)}/${profile.attributes.physical}` },
  ];
}

export function spellCaution(profile: Profile, { cost }: EntryOf<"spell">): string | undefined {
  const mp = numbersOfProfile(profile).maxMp.total;
  return cost > mp ? word("Costly", { mp }) : undefined;
}

/** `within` finds the emotion in a draft, or makes it. */
export function emotionInputs<Draft>(
  id: string,
  { kind, name }: Pick<Emotion, "kind" | "name">,
  within: (draft: Draft) => Emotion | undefined,
): Input<Draft>[] {
  const change = (draft: Draft, changes: Partial<Emotion>): void => void Object.assign(within(draft) ?? {}, changes);
  const names = kind === "ideals" ? [] : knownCharacters().map((actor) => actor.name);
  return [
    {
      name: `${id}-kind`,
      label: t("MH.Crisis.Field.emotion"),
      options: optionsOf(EMOTIONS, "MH.Crisis.Emotion", kind),
      apply: (draft, value) => change(draft, isOneOf(EMOTIONS, value) ? { kind: value } : {}),
    },
    {
      name: `${id}-name`,
      label: word(`Toward.${kind}`),
      value: name,
      maxLength: MAX_TEXT,
      suggestions: { id: `mh-${id}-names`, values: [...names, ...luck().ideas[kind]] },
      apply: (draft, value) => change(draft, { name: value }),
    },
  ];
}
