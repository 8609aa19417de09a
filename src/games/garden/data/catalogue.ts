/** The powers that a new knight can choose from. A GM's changed copy of one stands in for the original. */
import { distinct } from "../../../engine/util/entries.ts";
import { itemsInPacks, readableItems } from "../../../foundry/helpers/catalogue.ts";
import { t } from "../../../foundry/helpers/text.ts";
import type { Garden } from "../rules/draft.ts";
import { treeOf } from "../rules/powers.ts";
import { worldKnights } from "./actors.ts";
import { isPower, powerFrom, type PowerItem } from "./power.ts";

export const packPowers = async (packs: readonly string[]): Promise<PowerItem[]> =>
  (await itemsInPacks(packs, ["power"])).filter(isPower);

export type PowerCatalogue = Garden & { items: Map<string, PowerItem> };

export function catalogueFor(
  user: User.Implementation,
  fromPacks: readonly PowerItem[],
  except?: Actor.Implementation,
): PowerCatalogue {
  const items = [...readableItems(user).filter(isPower), ...fromPacks];
  const powers = distinct(items.map((item) => powerFrom(item, item.uuid))).sort((a, b) => a.name.localeCompare(b.name));
  const others = worldKnights().filter((actor) => actor !== except && actor.testUserPermission(user, "LIMITED"));
  return {
    items: new Map(items.map((item) => [item.uuid, item])),
    catalogue: treeOf(powers).map(({ power }) => power),
    taken: others.map(({ name, system }) => ({ name, flower: system.flower })),
    rose: t("MH.Garden.Builder.Rose"),
  };
}
