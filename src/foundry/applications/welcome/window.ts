/** The GM's first window: which games to play, an adventure to start with, and who plays whom. */
import { Refusal } from "../../../engine/util/refusal.ts";
import { worldActors } from "../../battle/actors.ts";
import { battleOfCopy } from "../../battle/copies.ts";
import type { GameDefinition } from "../../games/definition.ts";
import { allGames, gamesOn, switchOf } from "../../games/registry.ts";
import type { RenderOptions, WindowOptions } from "../../helpers/app-types.ts";
import { openSheet, reloadWorld, update } from "../../helpers/boundary.ts";
import { systemPath, templatePath } from "../../helpers/system.ts";
import { attempt, t } from "../../helpers/text.ts";
import type { Field } from "../form-fields.ts";
import { clickActions } from "../frame.ts";
import { LiveWindow } from "../live-window.ts";
import { openRules } from "../rules-journal.ts";
import { welcomed } from "./welcomed.ts";
import { type Episode, episodesOf } from "../../season/episodes.ts";

const starterOf = async (id: string): Promise<Episode | undefined> => (await episodesOf(id))[0];

const players = (): User.Implementation[] => game.users.filter(({ isGM }) => !isGM);

function castFields(isHero: GameDefinition["isHero"]): Field[] {
  return worldActors()
    .filter((actor) => isHero(actor) && !battleOfCopy(actor))
    .map((actor) => {
      const owners = players().map((user) => ({
        value: user.id ?? "",
        label: user.name,
        selected: actor.testUserPermission(user, "OWNER"),
      }));
      return {
        name: actor.id ?? "",
        label: actor.name,
        options: [{ value: "", label: t("MH.Wizard.NoPlayer"), selected: false }, ...owners],
      };
    });
}

async function handOut(actor: Actor.Implementation, chosen: string): Promise<void> {
  const { LIMITED, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  // Whoever may only look at her still may.
  const changing = players().filter((user) => user.id === chosen || actor.testUserPermission(user, "OWNER"));
  await update(actor, {
    ownership: Object.fromEntries(changing.map(({ id }) => [id, id === chosen ? OWNER : LIMITED])),
  });
  const player = game.users.get(chosen);
  // One that she had in another game stays hers, but she now speaks as the one that she has just been given.
  if (player) await update(player, { character: actor.id });
}

class Welcome extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["mh-welcome"],
    position: { width: 840 },
    window: { title: "MH.Welcome.Title", icon: "fa-solid fa-wand-magic-sparkles" },
    actions: clickActions<Welcome>({
      switch({ game: id = "" }) {
        this.#switched.set(id, !this.#isOn(id));
        return this.render();
      },
      async import({ game: id = "" }) {
        await (await starterOf(id))?.adventure.import({ dialog: true });
        this.#switched.set(id, true);
        await this.render();
      },
      read: async ({ game: id = "" }) => openSheet((await starterOf(id))?.journal()),
      rules: () => openRules("gm"),
      finish() {
        this.#requireGame();
        return this.close();
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("core/welcome") } };

  /** Only those that she has switched here, since the settings may be changed while it is open. */
  readonly #switched = new Map<string, boolean>();

  #isOn(id: string): boolean {
    return this.#switched.get(id) ?? gamesOn().some((each) => each.id === id);
  }

  protected override async view(): Promise<object> {
    const games = allGames().map(async ({ id, isHero }) => {
      const starter = await starterOf(id);
      const imported = Boolean(starter?.journal());
      return {
        id,
        imported,
        name: t(`MH.Game.${id}`),
        pitch: t(`MH.Welcome.Pitch.${id}`),
        on: this.#isOn(id),
        img: starter?.adventure.img ?? systemPath("icons/core/effect.svg"),
        adventure: starter?.adventure.name,
        cast: imported && players().length ? castFields(isHero) : [],
      };
    });
    return { games: await Promise.all(games), alone: !players().length };
  }

  protected override onChange({ name, value }: HTMLInputElement): unknown {
    const actor = game.actors.get(name);
    return actor && handOut(actor, value);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    void attempt(() => this.#save());
  }

  #requireGame(): void {
    if (!allGames().some(({ id }) => this.#isOn(id))) throw new Refusal("MH.Welcome.NoGame");
  }

  /** However the window is closed. */
  async #save(): Promise<void> {
    const wanted = allGames().map(({ id }) => ({ setting: switchOf(id), on: this.#isOn(id) }));
    const changed = this.#switched.size ? wanted.filter(({ setting, on }) => setting?.value !== on) : [];
    if (!welcomed.value) await welcomed.set(true);
    this.#requireGame();
    for (const { setting, on } of changed) await setting?.set(on);
    if (changed.length) await reloadWorld();
  }
}

let shown: Welcome | undefined;

export function openWelcome(): Promise<unknown> {
  if (!shown?.rendered) shown = new Welcome();
  return shown.render({ force: true });
}
