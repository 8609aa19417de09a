import { CardData, type Watch } from "../../data/card-data.ts";
import { text, type TextField } from "../../data/fields.ts";
import { actionsFor, gameOfType } from "../../games/registry.ts";
import { findItem, sourceOf } from "../../helpers/boundary.ts";
import { renderTemplate } from "../../helpers/system.ts";
import { enrich, t } from "../../helpers/text.ts";

type ItemCardSchema = { item: TextField; name: TextField };

/** Shows an item as it is now. Only its name is stored, to say what is missing once the item has gone. */
export class ItemCard extends CardData<ItemCardSchema> {
  static override defineSchema(): ItemCardSchema {
    return { item: text(), name: text() };
  }

  override async draw(watch: Watch): Promise<string> {
    watch(this.item);
    if (!this.parent.isContentVisible) return renderTemplate("core/roll", { hidden: true });
    const item = await findItem(this.item);
    if (!item) {
      const gone = t("MH.Refusal.Gone", { name: this.name });
      return renderTemplate("core/item-card", { game: "core", name: this.name, gone });
    }
    return renderTemplate("core/item-card", {
      game: gameOfType(item.type)?.id,
      name: item.name,
      img: item.img,
      type: t(`TYPES.Item.${item.type}`),
      facts: (await actionsFor(item)).itemFacts(item),
      description: await enrich(String(sourceOf(item, "system.description")), item),
    });
  }
}
