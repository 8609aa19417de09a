import { mayCreate } from "../data/data-version.ts";
import type { Posted, RollOptions, UseOptions } from "../games/options.ts";
import { actionsFor, typeDefinition, typesOn } from "../games/registry.ts";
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

  /** Resolves to the card, or to `null` when the use was cancelled or refused. */
  use(options?: UseOptions | null): Posted {
    return attempt(async () => (await actionsFor(this)).useItem(this, options ?? {}));
  }

  /** Shows the item in chat without using it. */
  show(options?: RollOptions | null): Posted {
    const messageMode = options?.messageMode ?? currentMessageMode();
    const speaker = this.actor ? ChatMessage.getSpeaker({ actor: this.actor }) : ChatMessage.getSpeaker();
    return createMessage({ type: "item", speaker, system: { item: this.uuid, name: this.name } }, messageMode);
  }
}
