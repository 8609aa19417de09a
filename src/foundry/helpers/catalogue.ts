/** Finding what the builders and the browser offer: our entries, and the GM's own in the world and in other packs. */
import { SYSTEM_ID } from "./system.ts";

type Kind = "Item" | "Actor";

export function visiblePacks(kind: Kind = "Item"): string[] {
  return game.packs.filter((pack) => pack.documentName === kind && pack.visible).map(({ collection }) => collection);
}

export const isOurPack = (id: string): boolean => id.startsWith(`${SYSTEM_ID}.`);

/** The documents of those packs that hold any of these types. The system's own packs come last. */
async function inPacks(kind: Kind, ids: readonly string[], types: readonly string[]): Promise<unknown[]> {
  const loaded = game.packs
    .filter((pack) => pack.documentName === kind && ids.includes(pack.collection))
    .sort((a, b) => Number(isOurPack(a.collection)) - Number(isOurPack(b.collection)))
    .map(async (pack): Promise<unknown[]> => {
      const index = [...(await pack.getIndex())];
      return index.some((each) => "type" in each && types.includes(String(each.type))) ? pack.getDocuments() : [];
    });
  return (await Promise.all(loaded)).flat();
}

export const itemsInPacks = async (ids: readonly string[], types: readonly string[]): Promise<Item.Implementation[]> =>
  (await inPacks("Item", ids, types)).filter((each) => each instanceof CONFIG.Item.documentClass);

export const actorsInPacks = async (types: readonly string[]): Promise<Actor.Implementation[]> =>
  (await inPacks("Actor", visiblePacks("Actor"), types)).filter((each) => each instanceof CONFIG.Actor.documentClass);

export function readableItems(user: User.Implementation): Item.Implementation[] {
  const inWorld: Item.Implementation[] = game.items.contents;
  return inWorld.filter((item) => item.testUserPermission(user, "OBSERVER"));
}
