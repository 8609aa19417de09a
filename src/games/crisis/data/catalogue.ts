/** The entries that a heroine can choose from: ours, and the GM's own in the world and in other packs. */
import { distinct } from "../../../engine/util/entries.ts";
import { looseIds } from "../../../engine/util/loose.ts";
import { itemsInPacks, readableItems } from "../../../foundry/helpers/catalogue.ts";
import type { User } from "../rules/battle/targets.ts";
import type { Entry } from "../rules/career/entries.ts";
import { type CrisisItem, isCrisisItem, ITEM_MODELS } from "./items.ts";
import { entryOf } from "./read-entry.ts";

export async function packItems(ids: readonly string[]): Promise<CrisisItem[]> {
  return (await itemsInPacks(ids, Object.keys(ITEM_MODELS))).filter(isCrisisItem);
}

export class Catalogue {
  /** By name. */
  readonly entries: Entry[];
  readonly #items: Map<string, CrisisItem>;

  /** A GM's changed copy of an entry stands in for the original. */
  constructor(fromPacks: readonly CrisisItem[], user: User.Implementation) {
    const items = [...readableItems(user).filter(isCrisisItem), ...fromPacks];
    this.#items = new Map(items.map((item) => [item.uuid, item]));
    this.entries = distinct(items.map((item) => entryOf(item, item.uuid))).sort((a, b) => a.name.localeCompare(b.name));
  }

  /** The one that another user chose from. She names the packs that she saw, from which she could drag as well. */
  static async of(user: User.Implementation, packs: unknown): Promise<Catalogue> {
    return new Catalogue(await packItems(looseIds(packs)), user);
  }

  item({ id }: Entry): CrisisItem | undefined {
    return this.#items.get(id);
  }
}
