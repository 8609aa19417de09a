/** Moving equipment from one character to another. The host does it, since the giver need not own whom she gives to. */
import { Refusal } from "../../engine/util/refusal.ts";
import type { GameDefinition } from "../games/definition.ts";
import { createEmbedded, update } from "../helpers/boundary.ts";
import { copyOf, nextSort } from "../helpers/rewrite.ts";

export interface Gift {
  item: Item.Implementation;
  to: Actor.Implementation;
  sender: User.Implementation;
}

const STOWED = { system: { equipped: false } };

function requireRights({ isHero }: GameDefinition, from: Actor.Implementation, { to, sender }: Gift): void {
  const isFriend = isHero(to) && to.testUserPermission(sender, "LIMITED");
  for (const actor of isFriend ? [from] : [from, to])
    if (!actor.testUserPermission(sender, "OWNER")) throw new Refusal("MH.Refusal.NotOwner", { name: actor.name });
  if (!from.isOwner || !to.isOwner) throw new Refusal("MH.Table.NeedsGm");
}

/** Her copy is made before the giver's is deleted, so that no failure can lose the item. */
export async function give(definition: GameDefinition, gift: Gift): Promise<Item.Implementation> {
  const { item, to } = gift;
  const { actions } = await definition.load();
  const from = item.actor;
  if (!from || from === to || !actions.isEquipment?.(item)) throw new Refusal("MH.Refusal.ItemGone");
  requireRights(definition, from, gift);
  actions.checkItem(to, item);
  // Its effects would otherwise reach a character whose owner has not agreed to wear it.
  const arrival = to.testUserPermission(gift.sender, "OWNER") ? actions.arrival?.(to, item.type) : STOWED;
  const data = copyOf(item, { sort: nextSort(to), ...arrival });
  const [given] = await createEmbedded(to, "Item", [data]);
  try {
    const wear = given && actions.wearOn?.(item, given);
    if (wear) await update(to, wear);
    if (!given || !(await item.delete())) throw new Refusal("MH.Refusal.NotSaved", { name: item.name });
    return given;
  } catch (error) {
    if (from.items.has(item.id ?? "")) await given?.delete();
    throw error;
  }
}
