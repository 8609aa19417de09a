/** The page on which a hero gets her face and her words. The builders and the sheets share it. */
import {
  type Appearance,
  COLOURS,
  type Look,
  LOOK_PARTS,
  lookFor,
  type LookPart,
  PART_NAMES,
  randomLook,
  SKINS,
} from "../../../engine/portrait/look.ts";
import type { Control, Input, Page, Row } from "../wizard/wizard.ts";
import { t } from "../../helpers/text.ts";
import { typeDefinition } from "../../games/registry.ts";
import { portraitUrl } from "../../show/faces.ts";
import { anyOf } from "../../../engine/odds/random.ts";
import { MAX_TEXT } from "../../../engine/util/loose.ts";
import type { Pose } from "../../../engine/portrait/draw.ts";
import { unusedNames } from "../wizard/newcomer.ts";

export interface Dressed {
  name: string;
  appearance: Appearance;
}

const say = (key: string): string => t(`MH.Look.${key}`);

const SWATCHES: Record<string, string | undefined> = { ...COLOURS, ...SKINS };

const CLOSE_UPS: Partial<Record<LookPart, Pose["closeUp"]>> = {
  face: "face",
  eyes: "face",
  mark: "face",
  emblem: "brooch",
};

const isEverydays = (part: LookPart): boolean => part.startsWith("everyday");

const lookIn = (type: string, { appearance, name }: Dressed): Look =>
  lookFor(appearance, name, typeDefinition(type)?.face);

export const faceIn = (type: string, draft: Dressed): string => portraitUrl(lookIn(type, draft));

/** What it adds to her `system`. */
export const appearanceData = (type: string, draft: Dressed): object => ({
  look: lookIn(type, draft),
  title: draft.appearance.title.trim(),
  phrase: draft.appearance.phrase.trim(),
});

export function surpriseLook(type: string, { appearance }: Dressed): void {
  const random = (): number => CONFIG.Dice.randomUniform();
  appearance.look = randomLook(random, typeDefinition(type)?.face);
  for (const key of typeDefinition(type)?.shapes ? (["title", "phrase"] as const) : (["title"] as const)) {
    const ideas = say(`Ideas.${type}.${key}`).split(" | ");
    // What she has written herself stays.
    if (!appearance[key].trim() || ideas.includes(appearance[key]))
      appearance[key] = anyOf(unusedNames(ideas, `system.${key}`), random) ?? "";
  }
}

/** "Surprise me" for a whole hero, after the game's own part. A look that she has chosen stays while the rest is unfinished. */
export function surpriseLookToo(type: string, draft: Dressed, wasFinished: boolean): void {
  if (wasFinished || !draft.appearance.look) surpriseLook(type, draft);
}

function partRow<Draft extends Dressed>(look: Look, part: LookPart): Row<Draft> {
  const buttons = LOOK_PARTS[part].map((choice): Control<Draft> => {
    const changed = { ...look, [part]: choice };
    return {
      id: `${part}-${choice}`,
      label: say(`Choice.${choice}`),
      pressed: look[part] === choice,
      ...(SWATCHES[choice]
        ? { swatch: SWATCHES[choice] }
        : { face: portraitUrl(changed, { everyday: isEverydays(part), closeUp: CLOSE_UPS[part] }) }),
      apply: ({ appearance }) => void (appearance.look = changed),
    };
  });
  return { id: part, title: say(`Part.${part}`), buttons };
}

/** `otherName` is the last part of the key that labels her other name, if this page asks for it. */
export function lookPage<Draft extends Dressed>(
  type: string,
  draft: Draft,
  otherName?: "everydayName" | "heroineName",
): Page<Draft> {
  const look = lookIn(type, draft);
  const transforms = typeDefinition(type)?.shapes !== undefined;
  const input = (key: "title" | "phrase" | "otherName", label: string): Input<Draft> => ({
    name: key,
    label: say(`Word.${label}`),
    value: draft.appearance[key],
    maxLength: MAX_TEXT,
    apply: ({ appearance }, value) => void (appearance[key] = value),
  });
  return {
    id: "look",
    title: say("Title"),
    intro: say("Intro"),
    summary: draft.appearance.title,
    surprise: (next) => surpriseLook(type, next),
    rows: [
      ...(otherName ? [{ id: "otherName", inputs: [input("otherName", otherName)] }] : []),
      { id: "words", inputs: [input("title", "title")] },
      ...(transforms ? [{ id: "phrase", inputs: [input("phrase", "phrase")] }] : []),
      ...PART_NAMES.filter((part) => transforms || !isEverydays(part)).map((part) => partRow<Draft>(look, part)),
    ],
    portraits: [
      { img: portraitUrl(look), label: say("Mood.calm") },
      ...(transforms ? [{ img: portraitUrl(look, { everyday: true }), label: say("Mood.everyday") }] : []),
      ...(["fierce", "hurt", "joyful"] as const).map((mood) => ({
        img: portraitUrl(look, { mood }),
        label: say(`Mood.${mood}`),
      })),
    ],
  };
}
