/** The preview of the new numbers. Heroes and foes take them together, since each side's are made for the other's. */
import { requireGm } from "../../../engine/rule.ts";
import { Refusal } from "../../../engine/util/refusal.ts";
import { runningCombats } from "../../battle/combats.ts";
import { actionsFor } from "../../games/registry.ts";
import type { WindowOptions } from "../../helpers/app-types.ts";
import { templatePath } from "../../helpers/system.ts";
import { t } from "../../helpers/text.ts";
import { nearUser } from "../../helpers/windows.ts";
import { clickActions } from "../frame.ts";
import { LiveWindow } from "../live-window.ts";
import { renew, type Renewal, renewals } from "./new-numbers.ts";
import { type Difference, differenceOf, itemDifference } from "./stale-items.ts";

async function differencesOf({ actor, fields, items, added }: Renewal): Promise<Difference[]> {
  const actions = await actionsFor(actor);
  const facts = (side: "from" | "to"): string[] =>
    fields.map((each) => t(`MH.NewNumbers.Field.${each.path.split(".")[0]}`, { value: String(each[side]) }));
  return [
    ...(fields.length ? [differenceOf("", facts("from"), facts("to"))] : []),
    ...(await Promise.all(items.map((stale) => itemDifference(actor, stale)))),
    ...added.map((item) => ({
      ...differenceOf(item.name, [], actions.itemFacts(item)),
      other: t("MH.NewNumbers.Added"),
    })),
  ];
}

class NumbersWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 620, height: 600 },
    window: { title: "MH.NewNumbers.Title", icon: "fa-solid fa-scale-balanced", resizable: true },
    actions: clickActions<NumbersWindow>({
      choose({ id = "" }) {
        if (!this.#kept.delete(id)) this.#kept.add(id);
        return this.render();
      },
      async renew() {
        if (runningCombats().some(({ round }) => round)) throw new Refusal("MH.NewNumbers.InBattle");
        for (const renewal of await renewals())
          if (!this.#kept.has(renewal.actor.uuid)) this.#undoings.push(await renew(renewal));
        await this.render();
      },
      async undo() {
        for (const undoing of this.#undoings.splice(0).reverse()) await undoing();
        await this.render();
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("core/new-numbers") } };

  readonly #kept = new Set<string>();
  readonly #undoings: (() => Promise<void>)[] = [];

  protected override async view(): Promise<object> {
    const rows = (await renewals()).map(async (renewal) => {
      const { uuid: id, name, img } = renewal.actor;
      return { id, name, img, chosen: !this.#kept.has(id), differences: await differencesOf(renewal) };
    });
    const intro = t(`MH.NewNumbers.${rows.length ? "Intro" : "Current"}`);
    return { intro, rows: await Promise.all(rows), done: this.#undoings.length > 0 };
  }
}

export async function showNewNumbers(evenIfNone: boolean): Promise<void> {
  requireGm({ gm: game.user.isGM });
  if (evenIfNone || (await renewals()).length) await new NumbersWindow({}).render(nearUser());
}
