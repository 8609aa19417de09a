/** Brings an actor's items up to date with the entries that they were copied from, in the world or a compendium. */
import { same } from "../../../engine/ledger.ts";
import { type Named, sameEntry } from "../../../engine/util/entries.ts";
import { looseFields, looseText } from "../../../engine/util/loose.ts";
import { recordOf } from "../../../engine/util/records.ts";
import { Refusal } from "../../../engine/util/refusal.ts";
import { requireKnownWorld } from "../../data/data-version.ts";
import { actionsFor, gameOfType, typeDefinition } from "../../games/registry.ts";
import type { WindowOptions } from "../../helpers/app-types.ts";
import { type Changes, deletion, findItem, sourceOf, updateEmbedded } from "../../helpers/boundary.ts";
import { readableItems } from "../../helpers/catalogue.ts";
import { WORLD_SOURCE } from "../../helpers/rewrite.ts";
import { templatePath } from "../../helpers/system.ts";
import { listed, t } from "../../helpers/text.ts";
import { nearUser } from "../../helpers/windows.ts";
import { clickActions } from "../frame.ts";
import { LiveWindow } from "../live-window.ts";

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

interface Stale {
  item: Item.Implementation;
  from: object;
  to: object;
}

const named = (item: Item.Implementation): Named => ({
  type: item.type,
  name: item.name,
  slug: looseText(sourceOf(item, "system.slug")),
});

/** As in the builders, the GM's changed copy of an entry stands in for the original. */
async function entryFor(item: Item.Implementation): Promise<Item.Implementation | undefined> {
  const inWorld = readableItems(game.user).filter(({ type }) => type === item.type);
  const own =
    inWorld.find(({ uuid }) => uuid === sourceOf(item, WORLD_SOURCE)) ??
    inWorld.find((each) => sameEntry(named(each), named(item)));
  const packed = own || sourceOf(item, WORLD_SOURCE) ? null : await findItem(item._stats.compendiumSource);
  // A duplicate has lost its slug and is another entry, though Foundry still names the first one's source.
  return own ?? (packed?.type === item.type && named(packed).slug === named(item).slug ? packed : undefined);
}

async function staleItems(actor: Actor.Implementation): Promise<Stale[]> {
  const items: Item.Implementation[] = actor.items.contents;
  const found = items.map(async (item): Promise<Stale[]> => {
    const entry = await entryFor(item);
    if (!entry) return [];
    const from = looseFields(item.toObject().system);
    const hers = ["slug", ...(typeDefinition(item.type)?.personal ?? [])].map((key) => [key, from[key]] as const);
    const to = { ...looseFields(entry.toObject().system), ...Object.fromEntries(hers) };
    return same(meaningOf(from), meaningOf(to)) ? [] : [{ item, from, to }];
  });
  return (await Promise.all(found)).flat();
}

class RefreshWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 480 },
    window: { title: "MH.Refresh.Title", icon: "fa-solid fa-rotate" },
    actions: clickActions<RefreshWindow>({
      choose({ id = "" }) {
        if (!this.#kept.delete(id)) this.#kept.add(id);
        return this.render();
      },
      async refresh() {
        const chosen = (await staleItems(this.#actor)).filter(({ item }) => !this.#kept.has(item.id ?? ""));
        if (!chosen.length) throw new Refusal("MH.Refresh.Nothing");
        await this.#write(chosen);
        this.#done = chosen;
        await this.render();
      },
      undo() {
        return this.#write(this.#done.splice(0).map(({ item, from, to }) => ({ item, from: to, to: from })));
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("core/refresh") } };

  readonly #actor: Actor.Implementation;
  readonly #kept = new Set<string>();
  #done: Stale[] = [];

  constructor(actor: Actor.Implementation) {
    super({ classes: [`mh-${gameOfType(actor.type)?.id}`] });
    this.#actor = actor;
  }

  protected override async view(): Promise<object> {
    const actions = await actionsFor(this.#actor);
    const rows = (await staleItems(this.#actor)).map(({ item, to }) => {
      const next = new CONFIG.Item.documentClass(Object.assign(item.toObject(), { system: to }));
      const [before, after] = [actions.itemFacts(item), actions.itemFacts(next)];
      const [told, toTell] = [item, next].map((each) =>
        meaningOf({ description: sourceOf(each, "system.description") }),
      );
      const retold = !same(told, toTell);
      const lost = before.filter((fact) => !after.includes(fact));
      const gained = after.filter((fact) => !before.includes(fact));
      const other = retold ? t("MH.Refresh.Description") : !lost.length && !gained.length && t("MH.Refresh.Other");
      return {
        id: item.id,
        name: item.name,
        img: item.img,
        chosen: !this.#kept.has(item.id ?? ""),
        lost,
        gained,
        other,
      };
    });
    const items: Item.Implementation[] = this.#actor.items.contents;
    const entries = await Promise.all(items.map(entryFor));
    const unsourced = items.filter((_, index) => !entries[index]);
    return {
      rows,
      unsourced:
        unsourced.length > 0 && t("MH.Refresh.Unsourced", { names: listed(unsourced.map(({ name }) => name)) }),
      done: this.#done.length > 0,
      intro: t(`MH.Refresh.${rows.length ? "Intro" : "Current"}`, { name: this.#actor.name }),
    };
  }

  #write(all: Stale[]): Promise<void> {
    requireKnownWorld();
    const updates = all
      .filter(({ item }) => this.#actor.items.has(item.id ?? ""))
      .map(({ item, from, to }) => ({ _id: item.id, ...changesBetween(from, to) }));
    return updateEmbedded(this.#actor, "Item", updates);
  }
}

export const openRefresh = (actor: Actor.Implementation): Promise<unknown> =>
  new RefreshWindow(actor).render(nearUser());
