/** The window in which the GM rerolls and locks the parts of a new episode. */
import { MAX_SEED } from "../../foes/make-foe.ts";
import { requireGm } from "../../../engine/rule.ts";
import { recordOf } from "../../../engine/util/records.ts";
import type { WindowOptions } from "../../helpers/app-types.ts";
import { openSheet } from "../../helpers/boundary.ts";
import { templatePath } from "../../helpers/system.ts";
import { causeOf, t } from "../../helpers/text.ts";
import { oneOpen } from "../../helpers/windows.ts";
import { type PlotPart, PLOT_PARTS } from "../../season/plot.ts";
import { clickActions } from "../frame.ts";
import { LiveWindow } from "../live-window.ts";
import { writeEpisode, plotFor, nextSeeds } from "./make-episode.ts";

/** As a GM reads them, which is not the order in which they are made. */
const SHOWN: PlotPart[] = ["title", "hook", "victim", "place", "monster", "stake", "twist", "ending"];

class EpisodeMaker extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["mh-season"],
    position: { width: 720, height: 680 },
    window: { title: "MH.Plot.Title", icon: "fa-solid fa-dice", resizable: true },
    actions: clickActions<EpisodeMaker>({
      reroll({ part }) {
        for (const each of PLOT_PARTS)
          if ((!part || each === part) && !this.#locked.has(each))
            this.#seeds[each] = (this.#seeds[each] + 1) % MAX_SEED;
        return this.render();
      },
      lock({ part = "" }) {
        if (!this.#locked.delete(part)) this.#locked.add(part);
        return this.render();
      },
      make() {
        return this.#make();
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("core/episode-maker") } };

  readonly #game: string;
  readonly #seeds: Record<PlotPart, number>;
  readonly #locked = new Set<string>();
  #making = false;

  constructor(gameId: string, seeds: Record<PlotPart, number>) {
    super({ classes: [`mh-${gameId}`] });
    this.#game = gameId;
    this.#seeds = seeds;
  }

  async #make(): Promise<void> {
    if (this.#making) return;
    this.#making = true;
    await this.render();
    try {
      await openSheet(await writeEpisode(this.#game, { ...this.#seeds }));
      await this.close();
    } finally {
      this.#making = false;
      await this.render();
    }
  }

  protected override async view(): Promise<object> {
    // The party may be deleted while the window is open.
    const { texts, words } = await plotFor(this.#game, this.#seeds).catch((error: unknown) => ({
      texts: recordOf(PLOT_PARTS, () => causeOf(error)),
      words: { monster: "", Place: "" },
    }));
    const parts = SHOWN.map((part) => {
      const label = t(`MH.Plot.Part.${part}`);
      return {
        ...{ part, label, text: texts[part], locked: this.#locked.has(part) },
        name: (part === "monster" && words.monster) || (part === "place" && words.Place),
        ...recordOf(["Reroll", "Lock"], (key) => t(`MH.Plot.${key}`, { label })),
      };
    });
    return { parts, making: this.#making };
  }
}

const show = oneOpen();

export async function openEpisodeMaker(id: string): Promise<void> {
  requireGm({ gm: game.user.isGM });
  const seeds = nextSeeds(id);
  await plotFor(id, seeds);
  await show(new EpisodeMaker(id, seeds));
}
