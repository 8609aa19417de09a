/** Each user's own switches for the show, and the GM's backdrop, title card and music. */
import { type MusicCue, music, muted, SHOW_LEVELS, showLevel, MUSIC_CUES } from "../../show/settings.ts";
import { type Field, optionsOf } from "../form-fields.ts";
import { t, attempt } from "../../helpers/text.ts";
import { LiveWindow } from "../live-window.ts";
import type { WindowOptions } from "../../helpers/app-types.ts";
import { clickActions } from "../frame.ts";
import { pickImage } from "../../show/media.ts";
import { showTypedTitle } from "../../show/title.ts";
import { templatePath } from "../../helpers/system.ts";
import { combatAt } from "../../battle/combats.ts";
import { cannot } from "../../../engine/util/refusal.ts";
import { update } from "../../helpers/boundary.ts";
import { BACKDROP, BACKDROPS, backdropPath, NO_BACKDROP } from "../../show/backdrops.ts";
import { isOneOf } from "../../../engine/util/records.ts";
import { backdropOf } from "../board/stage-view.ts";
import { oneOpen } from "../../helpers/windows.ts";

function musicField(cue: MusicCue): Field {
  const playlists = [{ id: "", name: t("MH.Show.NoMusic") }, ...game.playlists];
  const options = playlists.map(({ id, name }) => ({
    value: id ?? "",
    label: name,
    selected: id === music.value[cue],
  }));
  return { name: cue, label: t(`MH.Show.Music.${cue}`), options };
}

class ShowWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["mh-show"],
    position: { width: 560 },
    window: { title: "MH.Show.Title", icon: "fa-solid fa-clapperboard" },
    actions: clickActions<ShowWindow>({
      backdrop({ path = "" }) {
        return this.#setBackdrop(path);
      },
      browse() {
        return pickImage("", (path) => void attempt(() => this.#setBackdrop(path)));
      },
      title() {
        return showTypedTitle(this.#game, this.#title);
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("core/show") } };

  readonly #game: string;
  readonly #combat: Combat.Implementation;
  #title = "";

  constructor(gameId: string, combat: Combat.Implementation) {
    super({ classes: [`mh-${gameId}`] });
    this.#game = gameId;
    this.#combat = combat;
  }

  #setBackdrop(path: string): Promise<void> {
    if (!combatAt(this.#combat.uuid)) throw cannot("noBattle");
    return update(this.#combat, { [BACKDROP]: path });
  }

  protected override onInput({ name, value }: HTMLInputElement): void {
    if (name === "title") this.#title = value;
  }

  protected override onChange({ name, value, checked }: HTMLInputElement): unknown {
    if (name === "muted") return muted.set(checked);
    if (name === "level" && isOneOf(SHOW_LEVELS, value)) return showLevel.set(value);
    return isOneOf(MUSIC_CUES, name) && music.set({ ...music.value, [name]: value });
  }

  protected override async view(): Promise<object> {
    const chosen = await backdropOf(this.#game, this.#combat);
    const ours = BACKDROPS.map((name) => ({ path: backdropPath(name), label: t(`MH.Show.Backdrop.${name}`) }));
    const hers =
      chosen === NO_BACKDROP || ours.some(({ path }) => path === chosen)
        ? []
        : [{ path: chosen, label: t("MH.Show.Backdrop.own") }];
    return {
      own: [
        {
          name: "level",
          label: t("MH.Setting.show.name"),
          hint: t("MH.Setting.show.hint"),
          options: optionsOf(SHOW_LEVELS, "MH.Setting.show", showLevel.value),
        },
        { name: "muted", label: t("MH.Setting.muted.name"), checkbox: true, value: muted.value },
      ],
      gm: game.user.isGM && {
        backdrops: [...ours, ...hers].map((each) => ({ ...each, pressed: each.path === chosen })),
        none: { path: NO_BACKDROP, pressed: chosen === NO_BACKDROP },
        title: {
          name: "title",
          label: t("MH.Show.TitleLabel"),
          value: this.#title,
          placeholder: t("MH.Show.TitleExample"),
        },
        music: MUSIC_CUES.map(musicField),
        noPlaylists: !game.playlists.size,
      },
    };
  }
}

const show = oneOpen();

export async function openShowWindow(gameId: string, combat: Combat.Implementation): Promise<void> {
  await show(new ShowWindow(gameId, combat));
}
