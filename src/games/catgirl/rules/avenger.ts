/** A character of any kind, as plain data. */
import type { BaseFighter, Side } from "../../../engine/state.ts";
import type { Named } from "../../../engine/util/entries.ts";
import type { Line } from "../../../engine/util/lines.ts";
import { plainName } from "../../../engine/util/typed-input.ts";
import type { Scores } from "./formula.ts";
import type { Difficulty, Kind, Source, Use } from "./vocabulary.ts";

/** A talent or a gadget. */
export interface Ability extends Named {
  id: string;
  img: string;
  use: Use;
  /** A talent's rating. Armour of either type takes this much off each hit. */
  rating: number;
  /** The name of what a gadget is rolled with. */
  talent: string;
  source: Source;
  formula: string;
  difficulty: Difficulty;
  save: boolean;
  area: boolean;
  equipped: boolean;
}

export const STATES = ["fine", "hindered", "out", "dead"] as const;
export type State = (typeof STATES)[number];

/** `hindered` is the knock-out penalty. The others last a scene: she was knocked out, had her one spell, failed one. */
export const MARKS = ["hindered", "felled", "healed", "fumbled"] as const;
export type Mark = (typeof MARKS)[number];

export interface Avenger extends BaseFighter {
  kind: Kind;
  /** A player owns her. */
  played: boolean;
  /** Her player wants to roll her own saves. */
  rollsOwn?: boolean;
  bod: number;
  maxHp: number;
  characteristics: { id: string; name: string; rating: number }[];
  abilities: Ability[];
  values: Record<Mark, boolean> & {
    hp: number;
    /** How much of her lost HP is real damage. */
    real: number;
    /** The battle and round in which she last acted. */
    acted: string;
    /** The state that her token shows. */
    badge: string;
  };
}

export const sideOf = ({ played, kind }: Avenger): Side =>
  played || kind === "catgirl" || kind === "catboy" ? "party" : "enemy";

const talentsOf = ({ abilities }: Avenger): Ability[] => abilities.filter(({ type }) => type === "talent");

const bodLine = ({ bod }: Avenger): Line => ({ key: "MH.Catgirl.Bod", value: bod });

/** Keyboards differ in their apostrophes, and a slug has hyphens for spaces. */
const bare = (name: string): string => plainName(name).replace(/['’`\s-]/g, "");

/** Her BOD, a characteristic or a talent, by its id or its name. */
export const isCalled = ({ name, slug }: Pick<Ability, "name" | "slug">, wanted: string): boolean =>
  bare(wanted) !== "" && [name, slug].map(bare).includes(bare(wanted));

export function ratingOf(avenger: Avenger, wanted: string): Line | undefined {
  const text = bare(wanted);
  if (text === "bod") return bodLine(avenger);
  const rated = [...avenger.characteristics.map((each) => ({ ...each, slug: each.id })), ...talentsOf(avenger)];
  const found = rated.find((each) => each.id === wanted || isCalled(each, wanted));
  return found && { name: found.name, value: found.rating };
}

export const untrained = ({ bod }: Avenger): Line => ({ key: "MH.Catgirl.Line.untrained", value: Math.floor(bod / 2) });

export const scoresOf = (avenger: Avenger, rating: Line = bodLine(avenger)): Scores => ({
  rating,
  bod: bodLine(avenger),
});

export const kungFuOf = (avenger: Avenger): Ability | undefined =>
  talentsOf(avenger).find(({ use, source }) => use === "attack" && source === "kungFu");

export function armourOf({ abilities }: Avenger): Line[] {
  return abilities
    .filter(({ use, equipped, rating }) => use === "armour" && equipped && rating > 0)
    .map(({ name, rating }) => ({ name, value: rating }));
}
