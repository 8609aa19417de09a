/** The GM's page of one game's season: what has been played, and what comes next. */
import { castOf, endSession, hasJustEnded, recapsOf } from "../../season/recap.ts";
import { type Episode, episodesOf } from "../../season/episodes.ts";
import { requireGm } from "../../../engine/rule.ts";
import { type Words, Refusal, cannot } from "../../../engine/util/refusal.ts";
import { runtimeOf } from "../../games/registry.ts";
import type { WindowOptions } from "../../helpers/app-types.ts";
import { openSheet } from "../../helpers/boundary.ts";
import { htmlText } from "../../helpers/dom.ts";
import { templatePath } from "../../helpers/system.ts";
import { t, confirm } from "../../helpers/text.ts";
import { planOf, flagOf } from "../../season/journals.ts";
import { progressOf, saveProgress } from "../../season/progress.ts";
import { clickActions } from "../frame.ts";
import { LiveWindow } from "../live-window.ts";
import { oneAtATime } from "../../../engine/util/in-turn.ts";

const say = (key: string, words: Words = {}): string => t(`MH.Season.${key}`, words);

/** An episode that is ended twice gives its experience once. */
async function awardOf(id: string, { number, adventure }: Episode): Promise<number> {
  const { season } = await runtimeOf(id);
  return progressOf(id).awarded.includes(adventure.id) ? 0 : (season?.award?.amountFor(number) ?? 0);
}

/** The question may have stood open while this GM, or another, ended it. */
async function endEpisode(id: string, episode: Episode): Promise<void> {
  const { adventure } = episode;
  if (progressOf(id).played.includes(adventure.id)) return;
  const amount = await awardOf(id, episode);
  if (!hasJustEnded(id)) await endSession(id, adventure.name);
  const { played, awarded } = progressOf(id);
  await saveProgress(id, { played: [...played, adventure.id], awarded: [...awarded, adventure.id], untitled: false });
  if (amount) await (await runtimeOf(id)).season?.award?.give(await castOf(id), amount);
}

function openLastRecap(id: string): Promise<unknown> {
  const journal = recapsOf(id);
  if (!journal) throw new Refusal("MH.Season.NoRecaps");
  const pages: JournalEntryPage.Implementation[] = journal.pages.contents;
  return openSheet(journal, { pageId: pages.at(-1)?.id });
}

const inTurn = oneAtATime();

class SeasonWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["mh-season"],
    position: { width: 660, height: 640 },
    window: { title: "MH.Season.Title", icon: "fa-solid fa-tv", resizable: true },
    actions: clickActions<SeasonWindow>({
      async read({ id }) {
        const episode = await this.#episode(id);
        if (!episode.journal()) await episode.adventure.import({ dialog: true });
        await openSheet(episode.journal());
        await this.render();
      },
      async renew({ id }) {
        await (await this.#episode(id)).adventure.import({ dialog: true });
      },
      async end({ id }) {
        const episode = await this.#episode(id);
        const words = { name: episode.adventure.name, amount: await awardOf(this.#game, episode) };
        if (!(await confirm("MH.Season.EndEpisode", say(words.amount ? "EndWithAward" : "EndQuestion", words)))) return;
        await inTurn(() => endEpisode(this.#game, episode));
        if (recapsOf(this.#game)) await openLastRecap(this.#game);
      },
      mark({ id = "" }) {
        const { played } = progressOf(this.#game);
        return saveProgress(this.#game, {
          played: played.includes(id) ? played.filter((each) => each !== id) : [...played, id],
        });
      },
      async plan() {
        await openSheet(await planOf(this.#game));
      },
      recaps() {
        return openLastRecap(this.#game);
      },
      async status() {
        await (await runtimeOf(this.#game)).season?.status?.().open();
      },
      async make() {
        await (await import("./maker.ts")).openEpisodeMaker(this.#game);
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("core/season") } };

  readonly #game: string;

  constructor(gameId: string) {
    super({ classes: [`mh-${gameId}`] });
    this.#game = gameId;
  }

  async #episode(id: string | undefined): Promise<Episode> {
    const found = (await episodesOf(this.#game)).find(({ adventure }) => adventure.id === id);
    if (!found) throw cannot("gone");
    return found;
  }

  protected override async view(): Promise<object> {
    const [episodes, { season }] = await Promise.all([episodesOf(this.#game), runtimeOf(this.#game)]);
    const isPlayed = ({ adventure }: Episode): boolean => progressOf(this.#game).played.includes(adventure.id);
    const next = episodes.find((each) => !isPlayed(each));
    const plan = await planOf(this.#game);
    return {
      name: plan?.name,
      progress: say(next ? "Progress" : "Over", { played: episodes.filter(isPlayed).length, count: episodes.length }),
      status: season?.status?.(),
      episodes: episodes.map((episode) => {
        const { id, name, img, caption } = episode.adventure;
        return {
          ...{ id, name, img, played: isPlayed(episode), next: episode === next },
          number: t("MH.Show.Episode", { number: episode.number }),
          caption: htmlText(caption),
          mark: say("Played", { name }),
          imported: episode.journal() !== undefined,
          // The first episodes were short sketches before there were seasons.
          outdated: episode.journal() && !flagOf(episode.journal()?.toObject(), "episode"),
        };
      }),
    };
  }
}

const windows = new Map<string, SeasonWindow>();

export function openSeason(id: string): Promise<unknown> {
  requireGm({ gm: game.user.isGM });
  const window = windows.get(id) ?? new SeasonWindow(id);
  windows.set(id, window);
  return window.render({ force: true });
}
