/** Finding the items that a builder offers: ours, and the GM's own in the world and in other packs. */
import { SYSTEM_ID } from "./system.ts";

export function visiblePacks(): string[] {
  return game.packs.filter((pack) => pack.documentName === "Item" && pack.visible).map(({ collection }) => collection);
}

/** The items of those packs that hold any of these types. The system's own packs come last. */
export async function itemsInPacks(ids: readonly string[], types: readonly string[]): Promise<Item.Implementation[]> {
  const isOurs = ({ collection }: { collection: string }): number => Number(collection.startsWith(`${SYSTEM_ID}.`));
  const loaded = game.packs
    .filter((pack) => pack.documentName === "Item" && ids.includes(pack.collection))
    .sort((a, b) => isOurs(a) - isOurs(b))
    .map(async (pack): Promise<unknown[]> => {
      const index = [...(await pack.getIndex())];
      return index.some((each) => "type" in each && types.includes(String(each.type))) ? pack.getDocuments() : [];
    });
  return (await Promise.all(loaded)).flat().filter((each) => each instanceof CONFIG.Item.documentClass);
}

export function readableItems(user: User.Implementation): Item.Implementation[] {
  const inWorld: Item.Implementation[] = game.items.contents;
  return inWorld.filter((item) => item.testUserPermission(user, "OBSERVER"));
}
