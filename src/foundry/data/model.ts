import { same } from "../../engine/ledger.ts";
import { amend, type Changes, sourceOf } from "../helpers/boundary.ts";
import { attempt } from "../helpers/text.ts";
import type { Schema } from "./fields.ts";

/** The base of every actor's and item's `system`. */
export abstract class SystemData<Fields extends Schema, Parent extends foundry.abstract.Document.Any> extends foundry
  .abstract.TypeDataModel<Fields, Parent> {
  /** Amends a document that is about to be created. `given` is the data that its creator supplied. */
  protected abstract prepareNew(given: object): void;

  /** Looks at an edit by hand or by macro, and may add to it. It throws a refusal to stop it. */
  checkEdit(_changes: Changes): void | Promise<void> {}

  protected override async _preCreate(
    ...request: Parameters<foundry.abstract.TypeDataModel<Fields, Parent>["_preCreate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(...request)) === false) return false;
    this.prepareNew(request[0]);
    return undefined;
  }
}

/** For a document's `_preUpdate`. A refusal is shown, and stops the update. */
export async function mayEdit({ system }: { system: unknown }, changes: object): Promise<boolean> {
  return !(system instanceof SystemData) || (await attempt(() => system.checkEdit(changes as Changes))) !== null;
}

/** Whether an update really alters this stored value. A sheet's form sends unchanged ones too. */
export function alters(document: foundry.abstract.Document.Any, changes: Changes, path: string): boolean {
  const value: unknown = foundry.utils.getProperty(changes, path);
  return value !== undefined && !same(value, sourceOf(document, path));
}

/** Gives a new actor her identity and token settings. One that is imported keeps what she came with. */
export function prepareNewActor(actor: Actor.Implementation, given: object, token: object): void {
  const { duplicateSource } = actor._stats;
  // A GM duplicates an actor to make a different one, toward whom nobody feels anything yet.
  if (!sourceOf(actor, "system.identity") || duplicateSource)
    amend(actor, { "system.identity": foundry.utils.randomID() });
  if (!("prototypeToken" in given)) amend(actor, { prototypeToken: token });
}

/** The base of every item's `system`. Each has a `slug`, which says what it is whatever it is renamed to. */
export abstract class EntryData<Fields extends Schema> extends SystemData<Fields, Item.Implementation> {
  protected override prepareNew(given: object): void {
    const item: Item.Implementation = this.parent;
    // A GM duplicates an entry to make another one, which an actor may hold beside the first.
    if (!item.parent && item._stats.duplicateSource) amend(item, { "system.slug": "" });
    // The builder offers a player only what she may read, and Foundry hides whatever it imports.
    const imported = item._stats.compendiumSource && !item._stats.duplicateSource;
    if (!item.parent && game.user.isGM && (imported || !("ownership" in given)))
      amend(item, { "ownership.default": CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER });
  }
}
