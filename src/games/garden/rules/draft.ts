/** A knight in the making. */
import { anyOf, type Random } from "../../../engine/odds/random.ts";
import { looseFields, looseIds, looseInteger, looseText } from "../../../engine/util/loose.ts";
import { clamp, isOneOf, recordOf } from "../../../engine/util/records.ts";
import { plainName } from "../../../engine/util/typed-input.ts";
import { lacksParent, type Power, rootedIn } from "./powers.ts";
import { FIRST_POWERS, type Raise, RAISES, STAT_POINTS } from "./vocabulary.ts";
import { type Appearance, readAppearance } from "../../../engine/portrait/look.ts";

export const STEPS = ["human", "knight", "points", "powers"] as const;
export type Step = (typeof STEPS)[number];

const WORDS = ["name", "looks", "personality", "background", "adjective", "flower", "jewel", "costume"] as const;
export type Word = (typeof WORDS)[number];

export const WORDS_OF: Record<Step, readonly Word[]> = {
  human: ["name", "looks", "personality", "background"],
  knight: ["adjective", "flower", "jewel", "costume"],
  points: [],
  powers: [],
};

/** Heart has the points that Drive has not. */
export type Draft = Record<Word, string> & {
  drive: number;
  powers: string[];
  raises: Raise | "";
  player: string;
  appearance: Appearance;
};

export function readDraft(stored: unknown): Draft {
  const given = looseFields(stored);
  return {
    ...recordOf(WORDS, (word) => looseText(given[word])),
    drive: clamp(looseInteger(given.drive) || STAT_POINTS / 2, 1, STAT_POINTS - 1),
    powers: looseIds(given.powers),
    raises: isOneOf(RAISES, given.raises) ? given.raises : "",
    player: looseText(given.player),
    appearance: readAppearance(given.appearance),
  };
}

export const heartOf = ({ drive }: Draft): number => STAT_POINTS - drive;

export const tidied = (typed: string): string => typed.trim().replace(/\s+/g, " ");

export const knightName = ({ adjective, flower }: Draft): string => tidied(`${adjective} ${flower}`);

/** Leaves out the ids that lead nowhere, as after the GM has deleted a power. */
export const powersIn = ({ powers }: Draft, catalogue: readonly Power[]): Power[] =>
  powers.flatMap((id) => catalogue.find((each) => each.id === id) ?? []);

/** What the builder knows of the world. */
export interface Garden {
  catalogue: Power[];
  /** The flowers of the other knights. */
  taken: { flower: string; name: string }[];
  /** The words for a rose in the user's language, parted by ` | `. */
  rose: string;
}

export interface Note {
  step: Step;
  key: string;
  name?: string;
  /** It does not hold up the finish. */
  advice?: boolean;
}

function flowerNotes({ flower }: Draft, { taken, rose }: Garden): Note[] {
  const is = (other: string): boolean => plainName(other) === plainName(flower);
  const owner = tidied(flower) ? taken.find((each) => is(each.flower)) : undefined;
  if (rose.split(" | ").some(is)) return [{ step: "knight", key: "rose", advice: true }];
  return owner ? [{ step: "knight", key: "flowerTaken", name: owner.name, advice: true }] : [];
}

export function draftNotes(draft: Draft, garden: Garden): Note[] {
  const powers = powersIn(draft, garden.catalogue);
  const when = (wrong: boolean, note: Note): Note[] => (wrong ? [note] : []);
  return [
    ...when(!tidied(draft.name), { step: "human", key: "name" }),
    ...when(!tidied(draft.adjective), { step: "knight", key: "adjective" }),
    ...when(!tidied(draft.flower), { step: "knight", key: "flower" }),
    ...flowerNotes(draft, garden),
    ...when(powers.length !== FIRST_POWERS, { step: "powers", key: "powers" }),
    ...powers.flatMap((power) =>
      when(lacksParent(power, powers), { step: "powers", key: "parent", name: power.parent }),
    ),
    ...when(!draft.raises && powers.some(({ effect }) => effect === "raise"), { step: "powers", key: "raises" }),
  ];
}

/** Putting a power back puts its upgrades back too. */
export function togglePower(draft: Draft, catalogue: readonly Power[], power: Power): void {
  const held = powersIn(draft, catalogue);
  const next = held.includes(power) ? rootedIn(held.filter((each) => each !== power)) : [...held, power];
  draft.powers = next.map(({ id }) => id);
}

export interface Luck {
  random: Random;
  ideas: Record<Word, string[]>;
}

function fillPowers(draft: Draft, { catalogue }: Garden, random: Random): void {
  const held = rootedIn(powersIn(draft, catalogue));
  for (let count = held.length; count < FIRST_POWERS; count++) {
    const next = anyOf(
      catalogue.filter((power) => !held.includes(power) && !lacksParent(power, held)),
      random,
    );
    if (next) held.push(next);
  }
  draft.powers = held.map(({ id }) => id);
  draft.raises ||= anyOf(RAISES, random) ?? "";
}

function fill(draft: Draft, garden: Garden, step: Step, { random, ideas }: Luck): void {
  for (const word of WORDS_OF[step].filter((each) => !tidied(draft[each]))) {
    const free = ideas[word].filter(
      (idea) => word !== "flower" || !flowerNotes({ ...draft, flower: idea }, garden).length,
    );
    draft[word] = anyOf(free, random) ?? anyOf(ideas[word], random) ?? "";
  }
  if (step === "powers") fillPowers(draft, garden, random);
}

export function surpriseStep(draft: Draft, garden: Garden, step: Step, luck: Luck): void {
  for (const word of WORDS_OF[step]) draft[word] = "";
  if (step === "points") draft.drive = 1 + Math.floor(luck.random() * (STAT_POINTS - 1));
  if (step === "powers") Object.assign(draft, { powers: [], raises: "" });
  fill(draft, garden, step, luck);
}

/** Fills in what is missing. With nothing missing, or nothing chosen, it chooses everything anew. */
export function surpriseAll(draft: Draft, garden: Garden, luck: Luck): void {
  const chosen = [...WORDS.map((word) => Boolean(tidied(draft[word]))), draft.powers.length >= FIRST_POWERS];
  const untouched = !chosen.includes(true) && !draft.powers.length && draft.drive === heartOf(draft);
  for (const step of STEPS) (untouched || !chosen.includes(false) ? surpriseStep : fill)(draft, garden, step, luck);
}
