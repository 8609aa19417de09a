/** What a drawn face is made from. Stored worlds hold these words, so none may be removed. */
import { type Random, seeded, seedFrom } from "../odds/random.ts";
import { looseFields, looseText } from "../util/loose.ts";
import { recordOf } from "../util/records.ts";
import { plainName } from "../util/typed-input.ts";

export const COLOURS = {
  rose: "#f2609e",
  red: "#e0404a",
  orange: "#f58a3c",
  gold: "#f3c445",
  lime: "#94cc4a",
  green: "#35ab78",
  teal: "#2fb7bd",
  sky: "#62b4f2",
  blue: "#4a6be0",
  violet: "#9463e0",
  lilac: "#d0a4f0",
  silver: "#d5d9ea",
  chestnut: "#96573a",
  brown: "#5c3d33",
  black: "#35304a",
} as const;

export const SKINS = {
  porcelain: "#ffeadd",
  peach: "#fcd9bd",
  honey: "#eebf94",
  amber: "#d39a6a",
  umber: "#a86f4a",
  ebony: "#7a4e37",
} as const;

const keysOf = <Key extends string>(record: Record<Key, string>): Key[] => Object.keys(record) as Key[];

const STYLES = ["twinTails", "long", "bob", "ponytail", "buns", "braids", "curls", "ringlets", "short"] as const;

/** Each part with its choices, of which the first is the plain one. */
export const LOOK_PARTS = {
  face: ["round", "pointed", "broad"],
  skin: keysOf(SKINS),
  eyes: ["wide", "keen", "gentle", "sleepy"],
  eyeColour: keysOf(COLOURS),
  mark: ["none", "freckles", "plaster", "glasses"],
  fringe: ["tufts", "straight", "swept", "parted"],
  hair: STYLES,
  hairColour: keysOf(COLOURS),
  ornament: ["tiara", "bow", "flower", "wings", "ears", "none"],
  emblem: ["star", "heart", "moon", "sun", "blossom", "bolt", "drop", "gem", "paw"],
  colour: keysOf(COLOURS),
  everydayHair: STYLES,
  everydayColour: keysOf(COLOURS),
} as const;

export type LookPart = keyof typeof LOOK_PARTS;
export type Look = { [Part in LookPart]: (typeof LOOK_PARTS)[Part][number] };
export const PART_NAMES = Object.keys(LOOK_PARTS) as LookPart[];

export const MOODS = ["calm", "fierce", "hurt", "joyful", "dark", "down"] as const;
export type Mood = (typeof MOODS)[number];

const lookFrom = (choose: (choices: readonly string[], part: LookPart) => string | undefined): Look =>
  recordOf(PART_NAMES, (part) => choose(LOOK_PARTS[part], part) ?? LOOK_PARTS[part][0]) as Look;

/** Nothing when she has no look. Only known words get through, so nothing that a user typed can reach the picture. */
export function readLook(stored: unknown): Look | undefined {
  const given = looseFields(stored);
  if (!PART_NAMES.some((part) => given[part])) return undefined;
  return lookFrom((choices, part) => choices.find((each) => each === given[part]));
}

const NATURAL: Look["colour"][] = ["chestnut", "brown", "black"];

/** `fixed` has what her game decides, such as a catgirl's ears. */
export function randomLook(random: Random, fixed: Partial<Look> = {}): Look {
  const pick = <Each>(choices: readonly Each[]): Each | undefined => choices[Math.floor(random() * choices.length)];
  const bright = LOOK_PARTS.colour.filter((each) => !NATURAL.includes(each) && each !== "silver");
  const narrowed: Partial<Record<LookPart, readonly string[]>> = {
    colour: bright,
    eyeColour: bright,
    everydayColour: NATURAL,
    mark: ["none", "none", ...LOOK_PARTS.mark],
    ornament: LOOK_PARTS.ornament.filter((each) => each !== "ears" && each !== "none"),
  };
  return { ...lookFrom((choices, part) => pick(narrowed[part] ?? choices)), ...fixed };
}

/** A hero's look and her words, as a builder holds them. Until a look is chosen she has one that follows from her name. */
export interface Appearance {
  look: Look | undefined;
  title: string;
  phrase: string;
  otherName: string;
}

export function readAppearance(stored: unknown): Appearance {
  const given = looseFields(stored);
  return {
    look: readLook(given.look),
    ...recordOf(["title", "phrase", "otherName"] as const, (key) => looseText(given[key]).trimStart()),
  };
}

export const lookFor = ({ look }: Appearance, name: string, fixed?: Partial<Look>): Look =>
  look ?? randomLook(seeded(seedFrom(plainName(name))), fixed);
