/** Every entry of one game that this user may see. A GM's changed copy stands in for the original, as in the builders. */
import { joined } from "../buttons.ts";
import { type Named, distinct } from "../../../engine/util/entries.ts";
import { worldActors } from "../../battle/actors.ts";
import { battleOfCopy } from "../../battle/copies.ts";
import type { GameActions } from "../../games/definition.ts";
import { gameOfType, gameById, runtimeOf } from "../../games/registry.ts";
import { sourceOf } from "../../helpers/boundary.ts";
import { itemsInPacks, visiblePacks, actorsInPacks, readableItems } from "../../helpers/catalogue.ts";
import { htmlText } from "../../helpers/dom.ts";
import { t, listed } from "../../helpers/text.ts";
import { tacticsOf } from "../../battle/foes.ts";

export const FOE = "foe";

export interface BrowserEntry extends Named {
  id: string;
  documentName: string;
  img: string | null;
  kind: string;
  /** Blank where it has none. */
  level: string;
  cost: string;
  role: string;
  about: string;
  detail: string;
  /** What else it can be found by. */
  text: string;
  inWorld: boolean;
}

type Listed = Actor.Implementation | Item.Implementation;

function stored(document: Listed, path: string): string {
  const value = sourceOf(document, `system.${path}`);
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

export const kindName = (kind: string): string =>
  kind === FOE || kind === "hero"
    ? t(`MH.Browser.Kinds.${kind}`)
    : t(`TYPES.${gameOfType(kind)?.actorTypes[kind] ? "Actor" : "Item"}.${kind}`);

const common = ({
  uuid,
  documentName,
  type,
  name,
  img,
  pack,
}: Listed): Pick<BrowserEntry, "id" | "documentName" | "type" | "name" | "img" | "inWorld"> => ({
  id: uuid,
  documentName,
  type,
  name,
  img,
  inWorld: !pack,
});

function itemEntry(item: Item.Implementation, actions: GameActions): BrowserEntry {
  const description = htmlText(stored(item, "description"));
  const about = joined(kindName(item.type), ...actions.itemFacts(item));
  return {
    ...common(item),
    slug: stored(item, "slug"),
    kind: item.type,
    level: "",
    role: "",
    cost: stored(item, "cost"),
    about,
    detail: description,
    text: `${about} ${description}`,
  };
}

export function actorEntry(actor: Actor.Implementation, actions: GameActions): BrowserEntry {
  const definition = gameOfType(actor.type);
  const kind = !definition?.fights(actor) ? actor.type : definition.isHero(actor) ? "hero" : FOE;
  const [level, role] = kind === FOE ? [stored(actor, "level"), stored(actor, "role") || "boss"] : ["", ""];
  const hp = Number(foundry.utils.getProperty(actor, "system.hp.max"));
  const items: Item.Implementation[] = actor.items.contents;
  const detail = listed(items.map(({ name }) => name));
  const about =
    kind === FOE ? t("MH.Foe.About", { level, role: t(`MH.Foe.Role.${role}`), hp }) : actions.summary(actor).subtitle;
  const text = [
    detail,
    tacticsOf(actor),
    htmlText(stored(actor, "biography")),
    ...items.flatMap((item) => actions.itemFacts(item)),
  ].join(" ");
  // Copies of a foe share its identity, and a GM's variant of it is a foe of its own.
  return { ...common(actor), slug: "", kind, level, role, cost: "", about, detail, text };
}

const inOrder = (a: BrowserEntry, b: BrowserEntry): number =>
  Number(a.level) - Number(b.level) || a.name.localeCompare(b.name);

export async function entriesOf(id: string): Promise<BrowserEntry[]> {
  const { itemTypes = {}, actorTypes = {} } = gameById(id) ?? {};
  const [{ actions }, packedItems, packedActors] = await Promise.all([
    runtimeOf(id),
    itemsInPacks(visiblePacks(), Object.keys(itemTypes)),
    actorsInPacks(Object.keys(actorTypes)),
  ]);
  const own = worldActors().filter(
    (actor) => actor.testUserPermission(game.user, "OBSERVER") && !actor.hasPlayerOwner && !battleOfCopy(actor),
  );
  const items = [...readableItems(game.user), ...packedItems].filter(({ type }) => type in itemTypes);
  const actors = [...own, ...packedActors].filter(({ type }) => type in actorTypes);
  return distinct([
    ...items.map((item) => itemEntry(item, actions)),
    ...actors.map((actor) => actorEntry(actor, actions)),
  ]).sort(inOrder);
}
