/** Brings an actor's items up to date with the compendium entries that they were copied from. */
import { same } from "../../../engine/ledger.ts";
import { looseFields } from "../../../engine/util/loose.ts";
import { Refusal } from "../../../engine/util/refusal.ts";
import { requireKnownWorld } from "../../data/data-version.ts";
import { actionsFor, gameOfType, typeDefinition } from "../../games/registry.ts";
import type { WindowOptions } from "../../helpers/app-types.ts";
import { type Changes, deletion, findItem, sourceOf, updateEmbedded } from "../../helpers/boundary.ts";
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

interface Stale {
  item: Item.Implementation;
  from: object;
  to: object;
}

async function staleItems(actor: Actor.Implementation): Promise<Stale[]> {
  const items: Item.Implementation[] = actor.items.contents;
  const found = items.map(async (item): Promise<Stale[]> => {
    const entry = await findItem(item._stats.compendiumSource);
    if (entry?.type !== item.type) return [];
    const from = looseFields(item.toObject().system);
    const hers = (typeDefinition(item.type)?.personal ?? []).map((key) => [key, from[key]] as const);
    const to = { ...looseFields(entry.toObject().system), ...Object.fromEntries(hers) };
    return same(from, to) ? [] : [{ item, from, to }];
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
      const retold = sourceOf(item, "system.description") !== sourceOf(next, "system.description");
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
    const unsourced = items.filter(({ _stats }) => !_stats.compendiumSource);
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
