import { Refusal } from "../../engine/util/refusal.ts";
import { type Changes, modifyBatch } from "./boundary.ts";
import { flagPath, SYSTEM_ID } from "./system.ts";

/** The UUID of the world's item that one was copied from. Foundry notes a source only for those from a pack. */
export const WORLD_SOURCE = flagPath("source");

/** The data for an actor's own copy of an item from the world or a pack. */
export function copyOf(item: Item.Implementation, changes: object): object {
  const data = item.pack ? game.items.fromCompendium(item) : item.toObject();
  const source = item.pack || item.parent ? {} : { flags: { [SYSTEM_ID]: { source: item.uuid } } };
  return foundry.utils.mergeObject(foundry.utils.mergeObject(data, source), changes);
}

export function nextSort(actor: Actor.Implementation): number {
  return Math.max(0, ...actor.items.map((item) => item.sort)) + CONST.SORT_INTEGER_DENSITY;
}

/** Collects changes to an actor and her items, and writes all of them or none. */
export class Rewrite {
  readonly changes: Changes = {};
  /** Each keeps its `_id`. */
  readonly newItems: object[] = [];
  readonly #itemChanges = new Map<string, Changes>();
  readonly #removed = new Set<string>();
  readonly #actor: Actor.Implementation;

  constructor(actor: Actor.Implementation) {
    this.#actor = actor;
  }

  /** Like `remove`, it passes over an item that has gone already. */
  changeItem(id: string, changes: Changes): void {
    if (this.#actor.items.has(id)) this.#itemChanges.set(id, { ...this.#itemChanges.get(id), ...changes, _id: id });
  }

  remove(id: string): void {
    if (this.#actor.items.has(id)) this.#removed.add(id);
  }

  async save(): Promise<void> {
    const actor = this.#actor;
    const onItems = { documentName: "Item", parent: actor };
    const updates = [...this.#itemChanges].flatMap(([id, changes]) => (this.#removed.has(id) ? [] : changes));
    const saved = await modifyBatch([
      ...(this.#removed.size ? [{ ...onItems, action: "delete", ids: [...this.#removed] }] : []),
      ...(updates.length ? [{ ...onItems, action: "update", updates }] : []),
      ...(this.newItems.length ? [{ ...onItems, action: "create", data: this.newItems, keepId: true }] : []),
      ...(Object.keys(this.changes).length
        ? [
            {
              documentName: "Actor",
              parent: actor.parent,
              action: "update",
              updates: [{ ...this.changes, _id: actor.id }],
            },
          ]
        : []),
    ]);
    if (!saved) throw new Refusal("MH.Refusal.NotSaved", { name: actor.name });
  }
}
