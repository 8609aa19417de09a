/** Short phrases for what an item does and how a character stands. */
import { numeral } from "../../../foundry/helpers/text.ts";
import { stateName } from "../actions/words.ts";
import { abilityFrom, isAbility } from "../data/abilities.ts";
import { type Ability, type Avenger, kungFuOf } from "../rules/avenger.ts";
import { deathPoint, isDead, isRationed, lostHp, marginOf, realOf, recoveredAt, stateOf } from "../rules/health.ts";
import { REAL_SOURCES } from "../rules/vocabulary.ts";
import { word } from "../word.ts";

export function abilityFacts(ability: Ability, realistic: boolean, owner?: Avenger): string[] {
  const { use, formula, rating, talent, difficulty } = ability;
  if (use === "none") return [];
  if (use === "armour") return [word("Fact.armour", { rating })];
  if (use === "whiteMagic") return [word(realistic ? "Fact.spell" : "Odds.full")];
  const source = ability.source === "unskilled" && owner && kungFuOf(owner) ? "kungFu" : ability.source;
  const attack = use === "attack";
  return [
    word(attack ? "Odds.damage" : "Odds.heals", { formula }),
    attack && word(realistic ? `Fact.${REAL_SOURCES.includes(source) ? "real" : "unreal"}` : `Source.${source}`),
    ability.id && talent,
    difficulty !== "average" && word(`Level.${difficulty}`),
    attack && ability.save && word("Fact.save"),
    ability.area && word("Fact.area"),
  ].filter((fact): fact is string => Boolean(fact));
}

export function itemFacts(item: Item.Implementation, realistic: boolean): string[] {
  if (!isAbility(item)) return [];
  const ability = { ...abilityFrom(item), id: item.uuid };
  const rated = ability.type === "talent" && ability.use !== "armour";
  return [...(rated ? [word("Fact.rating", { rating: ability.rating })] : []), ...abilityFacts(ability, realistic)];
}

export interface Condition {
  id: string;
  name: string;
  hint: string;
}

/** Her state, and the limits that hold for her in this scene. */
export function conditionsOf(avenger: Avenger, realistic: boolean): Condition[] {
  const { kind, values } = avenger;
  const state = stateOf(avenger, realistic);
  const words = { hp: recoveredAt(avenger), margin: marginOf(avenger) };
  const hint = (): string => word(`StateHint.${state === "out" && !realistic ? "singed" : state}`, words);
  const limits = [
    isRationed(avenger, realistic) && (values.healed ? "healed" : "felled"),
    realistic && values.fumbled && "fumbled",
  ];
  return [
    ...(state === "fine" ? [] : [{ id: state, name: stateName(state, kind), hint: hint() }]),
    ...limits.flatMap((id) =>
      id && !isDead(avenger) ? { id, name: word(`Limit.${id}.name`), hint: word(`Limit.${id}.hint`) } : [],
    ),
  ];
}

/** The meter runs from the point of death, where there is one, to her maximum. Its places are percentages. */
export function meterView(avenger: Avenger, realistic: boolean): object {
  const {
    maxHp,
    values: { hp },
    kind,
  } = avenger;
  const real = realOf(avenger);
  const grim = (realistic || real > 0) && kind !== "cannonFodder";
  const floor = grim ? deathPoint(avenger) : 0;
  const at = (value: number): number => Math.max(0, ((value - floor) / (maxHp - floor)) * 100);
  const words = {
    hp: numeral(hp),
    max: maxHp,
    real,
    rest: lostHp(avenger) - real,
    death: numeral(floor),
    half: recoveredAt(avenger),
  };
  const marks = [
    { id: "death", at: 0, text: numeral(floor), hint: word("Meter.death", words) },
    { id: "zero", at: at(0), text: "0", hint: word("Meter.zero") },
    { id: "half", at: at(maxHp / 2), text: "½", hint: word("Meter.half", words) },
  ];
  return {
    value: hp,
    max: maxHp,
    real,
    grim,
    left: at(hp),
    zero: at(Math.min(0, hp)),
    unreal: at(maxHp - real),
    marks: grim ? marks : [],
    label: word(grim ? "Meter.realistic" : "Meter.cartoon", words),
  };
}
