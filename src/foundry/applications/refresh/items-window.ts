/** Brings the chosen items of one actor up to date with their entries. */
import { Refusal } from "../../../engine/util/refusal.ts";
import { gameOfType } from "../../games/registry.ts";
import type { WindowOptions } from "../../helpers/app-types.ts";
import { templatePath } from "../../helpers/system.ts";
import { listed, t } from "../../helpers/text.ts";
import { nearUser } from "../../helpers/windows.ts";
import { clickActions } from "../frame.ts";
import { LiveWindow } from "../live-window.ts";
import { entryFor, itemDifference, refreshItems, reversed, type Stale, staleItems } from "./stale-items.ts";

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
        await refreshItems(this.#actor, chosen);
        this.#done = chosen;
        await this.render();
      },
      undo() {
        return refreshItems(this.#actor, reversed(this.#done.splice(0)));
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
    const rows = await Promise.all(
      (await staleItems(this.#actor)).map(async (stale) => {
        const { id, img } = stale.item;
        return { id, img, chosen: !this.#kept.has(id ?? ""), ...(await itemDifference(this.#actor, stale)) };
      }),
    );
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
}

export const openRefresh = (actor: Actor.Implementation): Promise<unknown> =>
  new RefreshWindow(actor).render(nearUser());
