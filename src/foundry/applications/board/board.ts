import type { Choice } from "../../../engine/choice.ts";
import { turnKey } from "../../../engine/turn-state.ts";
import { cannot } from "../../../engine/util/refusal.ts";
import { awaitedIn } from "../../battle/awaited.ts";
import { allCombats, readTurnState } from "../../battle/combats.ts";
import { MAX_COPIES, newBattle, placeOnScene, removeFromBattle } from "../../battle/roster.ts";
import { forgetPicks, onTargeting } from "../../battle/targets.ts";
import { onTableChange } from "../../battle/watch.ts";
import { unpackChoice } from "../../games/card-view.ts";
import { gameOfCombat } from "../../games/registry.ts";
import type { Roster } from "../../games/roster.ts";
import type { Context, RenderOptions, WindowOptions } from "../../helpers/app-types.ts";
import { actorAt, droppedActor, findActor, openSheet, viewedPlace } from "../../helpers/boundary.ts";
import { closest } from "../../helpers/dom.ts";
import { SYSTEM_ID } from "../../helpers/system.ts";
import { attempt, confirm, inform, t } from "../../helpers/text.ts";
import { besideMap } from "../../settings.ts";
import { openForecast } from "../forecast/open.ts";
import type { Actions } from "../frame.ts";
import { LiveWindow } from "../live-window.ts";
import { wholeAnswer } from "../roll-dialog/answers.ts";
import { raiseXCard } from "../x-card.ts";
import { awaitedView } from "./awaited.ts";
import { bindGestures, type Gestures } from "./gestures.ts";
import { type RosterDraft, rosterView } from "./roster.ts";

/** Whether some of them have a token on the scene in view, and whether some have none. */
function placing(combat: Combat.Implementation): { placed: boolean; placeable: boolean } {
  const scene = viewedPlace()?.scene;
  const there = combat.combatants.contents.flatMap(({ actor, token }) =>
    scene && actor ? token?.parent?.id === scene : [],
  );
  return { placed: there.includes(true), placeable: there.includes(false) };
}

const isNarrow = (combat: Combat.Implementation): boolean => besideMap.value && placing(combat).placed;

/** The board beside the map, with its moves and no ground. */
const NARROW = { width: 340, height: 560 };

/** A battle's window. A game draws the ground and the action bar; this has the set-up and the waiting hits. */
export abstract class BattleBoard extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: [SYSTEM_ID, "mh-board"],
    position: { width: 860, height: 700 },
    window: { icon: "fa-solid fa-chess-board", resizable: true },
  };

  readonly combat: Combat.Implementation;
  readonly #draft: RosterDraft = { recruit: "", count: "1" };
  #moment = "";
  /** A token that changes area is built anew, and would lose the keyboard's focus. */
  #refocus = "";
  /** The size to go back to, while it is narrow. */
  #wide: Pick<BattleBoard["position"], "width" | "height"> | undefined;

  constructor(combat: Combat.Implementation) {
    super();
    this.combat = combat;
  }

  protected abstract readonly roster: Roster;
  protected abstract readonly gestures: Gestures;

  protected abstract boardView(): Promise<object>;

  /** Answers a press on anything with `data-choice`. */
  protected abstract choose(choice: Partial<Choice>): Promise<void>;

  /** Gives up a choice that is half made, and says whether there was one. */
  protected abstract abandon(): boolean;

  /** Forgets what was selected for the turn that has ended. */
  protected turnPassed(): void {}

  protected override async view(): Promise<object> {
    const { combat } = this;
    const moment = turnKey(readTurnState(combat));
    if (moment !== this.#moment) this.turnPassed();
    this.#moment = moment;
    return {
      ...(await this.boardView()),
      gm: game.user.isGM,
      forecasts: game.user.isGM && gameOfCombat(combat)?.forecasts,
      ...placing(combat),
      narrow: isNarrow(combat),
      begun: combat.round > 0,
      awaiting: (await awaitedIn(combat.uuid)).map(awaitedView),
      roster: game.user.isGM && (await rosterView(this.roster, this.#draft)),
    };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(parts, content, options);
    const token =
      this.#refocus && content.querySelector<HTMLElement>(`[data-fighter="${CSS.escape(this.#refocus)}"] button`);
    if (token && !content.contains(content.ownerDocument.activeElement)) token.focus();
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    bindGestures(element, {
      toward: this.gestures.toward,
      move: (id, from, to) => {
        this.#refocus = id;
        return this.gestures.move(id, from, to);
      },
      drop: async (event) => this.#recruit(await droppedActor(event)),
    });
    element.addEventListener("focusin", () => (this.#refocus = ""));
    element.addEventListener("change", (event) => {
      const field = closest<HTMLInputElement>(event, "[name]");
      if (field?.name === "recruit" || field?.name === "count") this.#draft[field.name] = field.value;
    });
    element.addEventListener("click", (event) => {
      const json = closest(event, "[data-choice]")?.dataset.choice;
      if (json && event.detail <= 1) void attempt(() => this.choose(unpackChoice(json)));
    });
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.abandon()) return;
      event.stopPropagation();
      void this.render();
    });
  }

  async #recruit(actor: Actor.Implementation | null): Promise<void> {
    if (!actor) throw cannot("notActor");
    await this.roster.addToBattle(this.combat, actor, wholeAnswer(this.#draft.count, "copies", 1, MAX_COPIES) ?? 1);
    this.#draft.count = "1";
    await this.render();
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { width, height } = this.position;
    if (!isNarrow(this.combat)) {
      if (this.#wide) this.setPosition(this.#wide);
      this.#wide = undefined;
    } else if (!this.#wide || options.isFirstRender) {
      this.#wide ??= { width, height };
      this.setPosition(NARROW);
    }
  }

  protected override actions(): Actions {
    return {
      cancel: () => this.abandon() && this.render(),
      openSheet: ({ id = "" }) => openSheet(actorAt(id) ?? undefined),
      remove: async ({ id = "" }) => {
        const actor = actorAt(id);
        if (actor && (await confirm("MH.Sheet.RemoveTitle", t("MH.Board.RemoveQuestion", { name: actor.name }))))
          await removeFromBattle(this.combat, actor);
      },
      addParty: () => this.roster.addParty(this.combat),
      recruit: async () =>
        this.#recruit(await findActor(this.element.querySelector<HTMLSelectElement>("[name=recruit]")?.value)),
      placeOnScene: () =>
        placeOnScene(gameOfCombat(this.combat)?.id ?? "", this.combat).then(
          () => besideMap.value || inform("MH.Board.Placed"),
        ),
      narrow: () => besideMap.set(true).then(() => this.render()),
      widen: () => besideMap.set(false).then(() => this.render()),
      forecast: () => openForecast(gameOfCombat(this.combat)?.id ?? "", { combat: this.combat }),
      // The board covers the button at the top of a small screen.
      xCard: raiseXCard,
      finish: () => this.combat.endCombat(),
    };
  }

  /** Called when this user has targeted someone, here or on the map. */
  async targeted(_id: string): Promise<void> {}
}

let board: BattleBoard | undefined;

/** One board is open at a time. With no combat, a GM gets a new one. */
export async function showBoard<Board extends BattleBoard>(
  gameId: string,
  Kind: new (combat: Combat.Implementation) => Board,
  given: Combat.Implementation | null,
): Promise<Board | undefined> {
  const combat = given ?? (await newBattle(gameId));
  if (!combat) return undefined;
  const shown = board instanceof Kind && board.combat === combat ? board : new Kind(combat);
  if (shown !== board) void board?.close();
  board = shown;
  await shown.render({ force: true });
  return shown;
}

onTableChange(() => {
  if (!board || allCombats().includes(board.combat)) return;
  void board.close();
  board = undefined;
  forgetPicks();
});

onTargeting((id, targeted) => {
  if (!board?.rendered) return;
  if (targeted) void attempt(() => board?.targeted(id));
  void board.render();
});
