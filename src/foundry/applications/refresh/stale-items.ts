/** How an actor's items differ from the entries that they were copied from, in the world or a compendium. */
import { same } from "../../../engine/ledger.ts";
import { type Named, sameEntry } from "../../../engine/util/entries.ts";
import { looseFields, looseText } from "../../../engine/util/loose.ts";
import { recordOf } from "../../../engine/util/records.ts";
import { requireKnownWorld } from "../../data/data-version.ts";
import { actionsFor, typeDefinition } from "../../games/registry.ts";
import { type Changes, deletion, findItem, sourceOf, updateEmbedded } from "../../helpers/boundary.ts";
import { readableItems } from "../../helpers/catalogue.ts";
import { WORLD_SOURCE } from "../../helpers/rewrite.ts";
import { t } from "../../helpers/text.ts";

const isGroup = (value: unknown): boolean => typeof value === "object" && value !== null && !Array.isArray(value);

/** The update that makes `from` into `to`. An update merges, so what has gone must be deleted by name. */
function changesBetween(from: unknown, to: unknown, path = "system"): Changes {
  if (same(from, to)) return {};
  if (!isGroup(from) || !isGroup(to)) return { [path]: to === undefined ? deletion() : to };
  const [before, after] = [looseFields(from), looseFields(to)];
  return Object.fromEntries(
    Object.keys({ ...before, ...after }).flatMap((key) =>
      Object.entries(changesBetween(before[key], after[key], `${path}.${key}`)),
    ),
  );
}

/** An editor rewrites the spacing of a description, and a list's entry that is removed and added again gets a new key. */
function meaningOf({ description, ...fields }: Record<string, unknown>): object {
  const { innerHTML } = new DOMParser().parseFromString(String(description), "text/html").body;
  const isKeyed = (value: unknown): boolean => isGroup(value) && Object.values(looseFields(value)).every(isGroup);
  return {
    ...recordOf(Object.keys(fields), (key) =>
      isKeyed(fields[key]) ? Object.values(looseFields(fields[key])) : fields[key],
    ),
    description: innerHTML.replace(/\s+/g, " ").replace(/> </g, "><").trim(),
  };
}

export interface Stale {
  item: Item.Implementation;
  from: object;
  to: object;
}

export const named = (item: Item.Implementation): Named => ({
  type: item.type,
  name: item.name,
  slug: looseText(sourceOf(item, "system.slug")),
});

/** As in the builders, the GM's changed copy of an entry stands in for the original. */
export async function entryFor(item: Item.Implementation): Promise<Item.Implementation | undefined> {
  const inWorld = readableItems(game.user).filter(({ type }) => type === item.type);
  const own =
    inWorld.find(({ uuid }) => uuid === sourceOf(item, WORLD_SOURCE)) ??
    inWorld.find((each) => sameEntry(named(each), named(item)));
  const packed = own || sourceOf(item, WORLD_SOURCE) ? null : await findItem(item._stats.compendiumSource);
  // A duplicate has lost its slug and is another entry, though Foundry still names the first one's source.
  return own ?? (packed?.type === item.type && named(packed).slug === named(item).slug ? packed : undefined);
}

export async function staleItems(actor: Actor.Implementation, findEntry = entryFor): Promise<Stale[]> {
  const items: Item.Implementation[] = actor.items.contents;
  const found = items.map(async (item): Promise<Stale[]> => {
    const entry = await findEntry(item);
    if (!entry) return [];
    const from = looseFields(item.toObject().system);
    const hers = ["slug", ...(typeDefinition(item.type)?.personal ?? [])].map((key) => [key, from[key]] as const);
    const to = { ...looseFields(entry.toObject().system), ...Object.fromEntries(hers) };
    return same(meaningOf(from), meaningOf(to)) ? [] : [{ item, from, to }];
  });
  return (await Promise.all(found)).flat();
}

/** The facts that something would lose and gain, and a word on any other change. */
export interface Difference {
  name: string;
  lost: string[];
  gained: string[];
  other?: string | false;
}

export const differenceOf = (name: string, before: string[], after: string[]): Difference => ({
  name,
  lost: before.filter((fact) => !after.includes(fact)),
  gained: after.filter((fact) => !before.includes(fact)),
});

export async function itemDifference(actor: Actor.Implementation, { item, to }: Stale): Promise<Difference> {
  const actions = await actionsFor(actor);
  const next = new CONFIG.Item.documentClass(Object.assign(item.toObject(), { system: to }));
  const facts = differenceOf(item.name, actions.itemFacts(item), actions.itemFacts(next));
  const [told, toTell] = [item, next].map((each) => meaningOf({ description: sourceOf(each, "system.description") }));
  const isHidden = !facts.lost.length && !facts.gained.length;
  return { ...facts, other: same(told, toTell) ? isHidden && t("MH.Refresh.Other") : t("MH.Refresh.Description") };
}

export const reversed = (all: Stale[]): Stale[] => all.map(({ item, from, to }) => ({ item, from: to, to: from }));

export function refreshItems(actor: Actor.Implementation, all: Stale[]): Promise<void> {
  requireKnownWorld();
  const updates = all
    .filter(({ item }) => actor.items.has(item.id ?? ""))
    .map(({ item, from, to }) => ({ _id: item.id, ...changesBetween(from, to) }));
  return updateEmbedded(actor, "Item", updates);
}
