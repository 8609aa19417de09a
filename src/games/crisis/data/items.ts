import { recordOf } from "../../../engine/util/records.ts";
import { choice, group, wholeNumber, text } from "../../../foundry/data/fields.ts";
import { EntryData } from "../../../foundry/data/model.ts";
import {
  EMOTIONS,
  type ItemType,
  PARTS,
  PREREQUISITES,
  REACHES,
  SCHOOLS,
  SPECIALTY_TABLES,
  STAGES,
  STATS,
  STATUSES,
  TIMINGS,
  TRACKS,
} from "../rules/vocabulary.ts";
import { bonusesField, effectsField, entryFields, equipmentFields, specialField, useFields } from "./item-fields.ts";

const SPELL_TIMINGS = TIMINGS.filter((timing) => timing !== "passive");

const specialtySchema = () => ({
  ...entryFields(),
  table: choice(SPECIALTY_TABLES, "mortal"),
  stats: group(recordOf(STATS, () => wholeNumber(1))),
});

class SpecialtyData extends EntryData<ReturnType<typeof specialtySchema>> {
  static override defineSchema = specialtySchema;
}

const spellSchema = () => ({
  ...entryFields(),
  ...useFields(SPELL_TIMINGS),
  school: choice(SCHOOLS, "attack"),
  special: specialField(),
  stage: choice(STAGES, "always"),
  call: text(),
});

/** Also a monster's special move. */
class SpellData extends EntryData<ReturnType<typeof spellSchema>> {
  static override defineSchema = spellSchema;
}

const abilitySchema = () => ({ ...entryFields(), ...useFields(TIMINGS), bonuses: bonusesField() });

class CrisisAbilityData extends EntryData<ReturnType<typeof abilitySchema>> {
  static override defineSchema = abilitySchema;
}

const actSchema = () => ({
  ...entryFields(),
  cp: wholeNumber(1),
  sp: wholeNumber(1),
  track: choice(TRACKS, "fear"),
  needs: group({
    kind: choice(PREREQUISITES, "none"),
    part: choice(["any", ...PARTS], "any"),
    status: choice(["any", ...STATUSES], "any"),
    emotion: choice(["any", ...EMOTIONS], "any"),
    seal: choice(["any", ...TRACKS], "any"),
  }),
});

class CrisisActData extends EntryData<ReturnType<typeof actSchema>> {
  static override defineSchema = actSchema;
}

const weaponSchema = () => ({
  ...entryFields(),
  ...equipmentFields(),
  attack: wholeNumber(3, -999),
  reach: choice(REACHES, "melee"),
  effects: effectsField(),
  bonuses: bonusesField(),
});

/** Also a monster's attack. */
class WeaponData extends EntryData<ReturnType<typeof weaponSchema>> {
  static override defineSchema = weaponSchema;
}

const armourSchema = () => ({
  ...entryFields(),
  ...equipmentFields(),
  directValue: wholeNumber(12),
  parts: group(recordOf(PARTS, () => wholeNumber(6))),
  bonuses: bonusesField(),
});

class ArmourData extends EntryData<ReturnType<typeof armourSchema>> {
  static override defineSchema = armourSchema;
}

const gearSchema = () => ({ ...entryFields(), ...equipmentFields(), bonuses: bonusesField() });

class GearData extends EntryData<ReturnType<typeof gearSchema>> {
  static override defineSchema = gearSchema;
}

const sealSchema = () => ({ ...entryFields(), track: choice(TRACKS, "fear"), bonuses: bonusesField() });

class SealData extends EntryData<ReturnType<typeof sealSchema>> {
  static override defineSchema = sealSchema;
}

export const ITEM_MODELS = {
  specialty: SpecialtyData,
  spell: SpellData,
  crisisAbility: CrisisAbilityData,
  crisisAct: CrisisActData,
  weapon: WeaponData,
  armour: ArmourData,
  gear: GearData,
  seal: SealData,
};

export type ItemOf<Type extends ItemType> = {
  [Each in Type]: Item.Implementation & { type: Each; system: InstanceType<(typeof ITEM_MODELS)[Each]> };
}[Type];
export type CrisisItem = ItemOf<ItemType>;

export function isType<Type extends ItemType>(item: Item.Implementation, ...types: Type[]): item is ItemOf<Type> {
  return types.some((type) => type === item.type);
}

export function isCrisisItem(item: Item.Implementation): item is CrisisItem {
  return item.type in ITEM_MODELS;
}

/** In the order in which the sheet lists them. */
export function itemsOf<Type extends ItemType>(actor: Actor.Implementation, ...types: Type[]): ItemOf<Type>[] {
  const items: Item.Implementation[] = actor.items.contents;
  return items.filter((item) => isType(item, ...types)).sort((a, b) => a.sort - b.sort);
}
