import { choice, flag, html, text, wholeNumber } from "../../../foundry/data/fields.ts";
import { EntryData } from "../../../foundry/data/model.ts";
import type { Ability } from "../rules/avenger.ts";
import { DIFFICULTIES, MAX_RATING, type Source, SOURCES, type Use, USES } from "../rules/vocabulary.ts";

const abilityFields = (use: Use, source: Source, rating: number) => ({
  slug: text(),
  description: html(),
  use: choice(USES, use),
  rating: wholeNumber(rating, 0, MAX_RATING),
  source: choice(SOURCES, source),
  formula: text("1D"),
  difficulty: choice(DIFFICULTIES, "average"),
  save: flag(),
  area: flag(),
});

const talentSchema = () => abilityFields("none", "unskilled", 6);

export class TalentData extends EntryData<ReturnType<typeof talentSchema>> {
  static override defineSchema = talentSchema;
}

const gadgetSchema = () => ({ ...abilityFields("attack", "gagWeapon", 1), talent: text(), equipped: flag(true) });

export class GadgetData extends EntryData<ReturnType<typeof gadgetSchema>> {
  static override defineSchema = gadgetSchema;
}

export type AbilityItem = Item.Implementation &
  ({ type: "talent"; system: TalentData } | { type: "gadget"; system: GadgetData });

export const isAbility = (item: Item.Implementation): item is AbilityItem =>
  item.type === "talent" || item.type === "gadget";

export function abilityFrom(item: AbilityItem): Ability {
  const { slug, use, rating, source, formula, difficulty, save, area } = item.system;
  const { talent, equipped } = item.system instanceof GadgetData ? item.system : { talent: "", equipped: true };
  const named = { id: item.id ?? "", type: item.type, name: item.name, img: item.img ?? "", slug };
  return { ...named, use, rating, source, formula, difficulty, save, area, talent, equipped };
}

export function abilitiesOf(actor: Actor.Implementation): Ability[] {
  const items: Item.Implementation[] = actor.items.contents;
  return items
    .filter(isAbility)
    .sort((a, b) => a.sort - b.sort)
    .map(abilityFrom);
}
