/** What a character may own and wear. */
import { sameEntry } from "../../../engine/util/entries.ts";
import { isOneOf } from "../../../engine/util/records.ts";
import { Refusal } from "../../../engine/util/refusal.ts";
import { type Changes, updateEmbedded } from "../../../foundry/helpers/boundary.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { isHeroine } from "../data/heroine.ts";
import { isType, itemsOf } from "../data/items.ts";
import { entryOf } from "../data/read-entry.ts";
import { EQUIPMENT, ITEM_TYPES, type ItemType } from "../rules/vocabulary.ts";

const MONSTER_TYPES: ItemType[] = ["weapon", "spell"];

export function checkItem(actor: Actor.Implementation, item: Item.Implementation): void {
  const words = { actor: actor.name, item: item.name, type: t(`TYPES.Item.${item.type}`) };
  if (actor.type === "trap" || !isType(item, ...(isHeroine(actor) ? ITEM_TYPES : MONSTER_TYPES))) {
    throw new Refusal(`MH.Crisis.Refusal.WrongType.${actor.type}`, words);
  }
  if (isType(item, "seal")) {
    const held = itemsOf(actor, "seal").find((each) => each.system.track === item.system.track);
    if (held) throw new Refusal("MH.Crisis.Refusal.OneSeal", { ...words, held: held.name });
  }
  // Two of the same weapon, or a spare set of the same armour, are a fair thing to want.
  if (isOneOf(EQUIPMENT, item.type)) return;
  const held = itemsOf(actor, item.type).find((each) => sameEntry(entryOf(each), entryOf(item)));
  if (held) throw new Refusal("MH.Refusal.Duplicate", { ...words, held: held.name });
}

/** New equipment is put on at once, except an armour while she already wears one. */
export function arrivalOf(actor: Actor.Implementation, type: string): object {
  if (!isOneOf(EQUIPMENT, type)) return {};
  return { system: { equipped: !(type === "armour" && isHeroine(actor) && actor.system.armour) } };
}

/** A monster's weapons are its attacks, which a GM copies from one monster to the next. */
export const isEquipment = (item: Item.Implementation): boolean =>
  isHeroine(item.actor) && isOneOf(EQUIPMENT, item.type);

/** Lost AP is kept on its owner, so handing armour over would otherwise repair it. */
export function wearOn({ actor, id }: Item.Implementation, given: Item.Implementation): Changes | undefined {
  const lost = isHeroine(actor) ? actor.system.apLost[id ?? ""] : undefined;
  return lost && { [`system.apLost.${given.id}`]: { ...lost } };
}

export async function toggleEquipped(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  if (!isType(item, ...EQUIPMENT)) return;
  const others =
    item.type === "armour" ? itemsOf(actor, "armour").filter((each) => each !== item && each.system.equipped) : [];
  await updateEmbedded(actor, "Item", [
    { _id: item.id, "system.equipped": !item.system.equipped },
    ...others.map(({ id }) => ({ _id: id, "system.equipped": false })),
  ]);
}
