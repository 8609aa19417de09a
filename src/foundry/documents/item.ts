import { Refusal } from "../../engine/util/refusal.ts";
import { mayCreate } from "../data/data-version.ts";
import { mayEdit } from "../data/model.ts";
import type { Posted, RollOptions, UseOptions } from "../games/options.ts";
import { actionsFor, gameOfType, typeDefinition, typesOn } from "../games/registry.ts";
import { speakerIn } from "../games/speaker.ts";
import { requireOwner } from "../helpers/arguments.ts";
import { createMessage, currentMessageMode, withTypes } from "../helpers/boundary.ts";
import { attempt, warn } from "../helpers/text.ts";

const MAX_ITEMS = 1000;

export class HeroinesItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = typeDefinition(data?.type ?? "")?.img;
    return img ? { img } : super.getDefaultArtwork(data);
  }

  static override createDialog: typeof Item.createDialog = (data, creation, options) =>
    super.createDialog(
      data,
      creation,
      withTypes(options, (given) => typesOn(given ?? this.TYPES)),
    );

  static override createDocuments: typeof Item.createDocuments = (data, operation) => {
    const actor: unknown = operation?.parent;
    if (!(actor instanceof CONFIG.Actor.documentClass) || actor.items.size + (data?.length ?? 0) <= MAX_ITEMS)
      return super.createDocuments(data, operation);
    warn("MH.Refusal.TooManyItems", { name: actor.name, max: MAX_ITEMS });
    return Promise.resolve([]);
  };

  protected override async _preCreate(
    ...request: Parameters<Item<SubType>["_preCreate"]>
  ): Promise<boolean | undefined> {
    return (await mayCreate()) && (await super._preCreate(...request)) !== false ? undefined : false;
  }

  protected override async _preUpdate(
    ...request: Parameters<Item<SubType>["_preUpdate"]>
  ): Promise<boolean | undefined> {
    return (await mayEdit(this, request[0])) && (await super._preUpdate(...request)) !== false ? undefined : false;
  }

  /** Resolves to the card, or to `null` when the use was cancelled or refused. */
  use(options?: UseOptions | null): Posted {
    return attempt(async () => (await actionsFor(this)).useItem(this, options ?? {}));
  }

  /** Shows the item in chat without using it. */
  show(options?: RollOptions | null): Posted {
    return attempt(() => {
      const { actor } = this;
      // The card speaks as its owner, and shows the table all that the item does.
      if (actor && !actor.pack) requireOwner(actor);
      else if (!this.pack && !this.testUserPermission(game.user, "OBSERVER")) throw new Refusal("MH.Refusal.Unseen");
      const speaker = speakerIn(gameOfType(this.type)?.id, actor);
      const data = { type: "item", speaker, system: { item: this.uuid, name: this.name } };
      return createMessage(data, options?.messageMode ?? currentMessageMode());
    });
  }
}
