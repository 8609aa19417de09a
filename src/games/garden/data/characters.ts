import { MAX_FOE_LEVEL } from "../../../engine/foes.ts";
import { clamp, recordOf } from "../../../engine/util/records.ts";
import {
  choice,
  derivedNumber,
  foeFields,
  group,
  html,
  optionalNumber,
  text,
  wholeNumber,
  shapeFields,
  lookFields,
} from "../../../foundry/data/fields.ts";
import { prepareNewActor, SystemData } from "../../../foundry/data/model.ts";
import { LOWEST, type Pool, poolValue } from "../../../foundry/data/pools.ts";
import { COMBAT_STATE } from "../../../foundry/data/stored-names.ts";
import { FRIENDLY_TOKEN, HOSTILE_TOKEN } from "../../../foundry/data/token-settings.ts";
import { COMBAT_STATE_KEYS } from "../rules/battle/fighter.ts";
import { DEFENCE_ORDERS, KNIGHT_HP, MAX_STAT, RANKS, STAT_POINTS, STATS } from "../rules/vocabulary.ts";

const MAX_HP = 999;

const BARS = { bar1: { attribute: "hp" }, bar2: { attribute: "warmth" } };

const characterFields = (stat: number, hp: number) => ({
  identity: text(),
  biography: html(),
  ...recordOf(STATS, () => wholeNumber(stat, 1, MAX_STAT)),
  hp: group({ value: optionalNumber(LOWEST), max: wholeNumber(hp, 1, MAX_HP) }),
  warmth: group({ value: optionalNumber(LOWEST), max: derivedNumber() }),
  [COMBAT_STATE]: group({ battle: text(), ...recordOf(COMBAT_STATE_KEYS, () => wholeNumber()) }),
});

/** An effect may have left a number fractional, or out of range. */
function derive(system: { drive: number; heart: number; hp: Pool; warmth: Pool }): void {
  for (const stat of STATS) system[stat] = clamp(Math.round(system[stat]), 0, MAX_STAT);
  system.hp.max = Math.max(1, Math.round(system.hp.max));
  system.hp.value = poolValue(system.hp, LOWEST);
  system.warmth.max = system.heart;
  system.warmth.value = poolValue(system.warmth, LOWEST);
}

const knightSchema = () => ({
  ...characterFields(STAT_POINTS / 2, KNIGHT_HP),
  orders: group({ defence: choice(DEFENCE_ORDERS, "choice") }),
  flower: text(),
  jewel: text(),
  costume: text(),
  ...shapeFields(false),
  ...lookFields(),
});

export class KnightData extends SystemData<ReturnType<typeof knightSchema>, Actor.Implementation> {
  static override defineSchema = knightSchema;

  static readonly token = { ...FRIENDLY_TOKEN, ...BARS };

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    derive(this);
  }

  protected override prepareNew(given: object): void {
    prepareNewActor(this.parent, given, KnightData.token);
  }
}

const foeSchema = () => ({
  ...characterFields(2, 3),
  ...foeFields(),
  level: wholeNumber(1, 1, MAX_FOE_LEVEL),
  rank: choice(RANKS, "soldier"),
});

export class FoeData extends SystemData<ReturnType<typeof foeSchema>, Actor.Implementation> {
  static override defineSchema = foeSchema;

  static readonly token = { ...HOSTILE_TOKEN, ...BARS };

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    derive(this);
  }

  protected override prepareNew(given: object): void {
    prepareNewActor(this.parent, given, FoeData.token);
  }
}

export type Knight = Actor.Implementation & { type: "knight"; system: KnightData };
export type Foe = Actor.Implementation & { type: "winterFoe"; system: FoeData };
export type Character = Knight | Foe;
