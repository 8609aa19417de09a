import { readRequest } from "../../../engine/choice-request.ts";
import type { BaseChoice, SharedChoice } from "../../../engine/choice.ts";
import { type BaseState, momentIn } from "../../../engine/state.ts";
import { isOneOf } from "../../../engine/util/records.ts";
import { cannot } from "../../../engine/util/refusal.ts";
import { autoTurn, suggestion } from "../../autopilot/calls.ts";
import { isPaused, pause, resume } from "../../autopilot/switches.ts";
import type { BattleAdapter } from "../../battle/adapter.ts";
import { awaitedIn } from "../../battle/awaited.ts";
import { allCombats } from "../../battle/combats.ts";
import { addParty, addToBattle, MAX_COPIES, newBattle, placeOnScene, removeFromBattle } from "../../battle/roster.ts";
import { hostLog } from "../../battle/step-log.ts";
import { forgetPicks, onTargeting } from "../../battle/targets.ts";
import { onTableChange } from "../../battle/watch.ts";
import { type ButtonGroup, unpackChoice } from "../../games/card-view.ts";
import { gameById } from "../../games/registry.ts";
import type { Roster } from "../../games/roster.ts";
import type { Context, RenderOptions, WindowOptions } from "../../helpers/app-types.ts";
import { actorAt, droppedActor, findActor, openSheet, viewedPlace } from "../../helpers/boundary.ts";
import { closest } from "../../helpers/dom.ts";
import { renderTemplate, templatePath } from "../../helpers/system.ts";
import { attempt, confirm, counted, inform, t } from "../../helpers/text.ts";
import { besideMap, tourOffered } from "../../settings.ts";
import { sendRequest } from "../../sockets/send.ts";
import { Buttons } from "../buttons.ts";
import { openForecast } from "../forecast/open.ts";
import type { Field } from "../form-fields.ts";
import { clickActions } from "../frame.ts";
import { LiveWindow } from "../live-window.ts";
import { wholeAnswer } from "../roll-dialog/answers.ts";
import { raiseXCard } from "../x-card.ts";
import { autopilotView, changeOrder, ordersView, switchFoes } from "./autopilot-view.ts";
import { awaitedView } from "./awaited.ts";
import { BoardFocus } from "./focus.ts";
import { bindGestures, type Gestures, isTokenDrop } from "./gestures.ts";
import { headView } from "./head-view.ts";
import { type RosterDraft, rosterView } from "./roster-view.ts";
import { backdropOf } from "./stage-view.ts";
import { NO_BACKDROP } from "../../show/backdrops.ts";
import { setStage } from "../show/stage.ts";
import { tacticsOf } from "../../battle/foes.ts";

/** Whether some of them have a token on the scene in view, and whether some have none. */
function placing(combat: Combat.Implementation): { placed: boolean; placeable: boolean } {
  const scene = viewedPlace()?.scene;
  const there = combat.combatants.contents.flatMap(({ actor, token }) =>
    scene && actor ? token?.parent?.id === scene : [],
  );
  return { placed: there.includes(true), placeable: there.includes(false) };
}

/** The board beside the map, with its moves and no ground. */
const NARROW = { width: 340, height: 560 };

/** A row of buttons, each of which runs one of the board's actions. */
interface Strip {
  text: string;
  buttons: { action: string; label: string; icon?: string; main?: boolean }[];
}

/** A game's part of its board. */
export interface BoardView {
  /** The template of the ground, and what it shows. */
  template: string;
  ground: object;
  /** What the head says before the battle begins. */
  heading: string;
  status: string;
  tag?: string | false;
  /** The selected character's buttons. */
  bar?: { id: string; name: string; note?: string; groups: ButtonGroup[] } | false;
  /** Stands in for the bar while a choice is half made. */
  prompt?: Strip | null;
  /** For the GM. */
  tools?: Strip;
  layout?: Field[];
}

interface BoardGame<State extends BaseState, Choice extends BaseChoice> {
  adapter: BattleAdapter<State, Choice>;
  roster: Roster;
}

export type BoardClass<State extends BaseState, Choice extends BaseChoice, Board = BattleBoard<State, Choice>> = new (
  parts: BoardGame<State, Choice>,
  combat: Combat.Implementation,
) => Board;

/** A battle's window. A game draws the ground and the action bar; this has the head, the set-up and the waiting hits. */
export abstract class BattleBoard<
  State extends BaseState = BaseState,
  Choice extends BaseChoice = BaseChoice,
  Unfinished = unknown,
> extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["mh-board"],
    position: { width: 860, height: 700 },
    window: { title: "MH.Table.Battle", icon: "fa-solid fa-chess-board", resizable: true },
    actions: clickActions<BattleBoard>({
      cancel() {
        return this.setUnfinished(null);
      },
      openSheet: ({ id = "" }) => openSheet(actorAt(id) ?? undefined),
      async remove({ id = "" }) {
        const actor = actorAt(id);
        if (actor && (await confirm("MH.Sheet.RemoveTitle", t("MH.Board.RemoveQuestion", { name: actor.name }))))
          await removeFromBattle(this.combat, actor);
      },
      addParty() {
        return addParty(this.#roster, this.combat);
      },
      async recruit() {
        await this.#recruit(await findActor(this.element.querySelector<HTMLSelectElement>("[name=recruit]")?.value));
      },
      async placeOnScene() {
        await placeOnScene(this.adapter.game, this.combat);
        if (!besideMap.value) inform("MH.Board.Placed");
      },
      fold({ narrow }) {
        return besideMap.set(narrow === "true").then(() => this.render());
      },
      forecast() {
        return openForecast(this.adapter.game, { combat: this.combat });
      },
      allFoes({ on }) {
        return switchFoes(this.adapter, this.combat, on === "true");
      },
      pause() {
        return (isPaused(this.combat) ? resume : pause)(this.combat);
      },
      autoTurn() {
        return autoTurn(this.combat);
      },
      async suggest() {
        this.#suggested = { text: await suggestion(this.combat), at: hostLog.value.count };
        await this.render();
      },
      async tour({ start }) {
        if (!tourOffered.value) await tourOffered.set(true);
        await this.render();
        if (start) await (await import("./tours.ts")).startTour(this.adapter.game, this.element);
      },
      async stage() {
        await (await import("../show/window.ts")).openShowWindow(this.adapter.game, this.combat);
      },
      async foes() {
        await (await import("../browser/window.ts")).openBrowser(this.adapter.game, this.combat);
      },
      async fit() {
        const { fitToParty } = await import("../foes/fit.ts");
        await this.#whileFitting(fitToParty(this.adapter.game, this.combat, { difficulty: this.#draft.difficulty }));
      },
      async unfit() {
        await (await import("../foes/fit.ts")).undoFit(this.adapter.game, this.combat);
      },
      // A board may be in a browser window of its own, away from the button at the top of the screen.
      xCard: raiseXCard,
      finish() {
        return this.combat.endCombat();
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("core/board") } };

  protected readonly adapter: BattleAdapter<State, Choice>;
  readonly #roster: Roster;
  readonly combat: Combat.Implementation;
  readonly #draft: RosterDraft = { recruit: "", count: "1", difficulty: "fair", fitting: false };
  /** It lasts until the next step. */
  #suggested = { text: "", at: 0 };
  /** Whose orders are shown. */
  #shown = "";
  #moment = "";
  /** Whom the user has clicked, and a choice that she has half made. Both last until the turn ends. */
  protected selected = "";
  protected unfinished: Unfinished | null = null;
  readonly #focus = new BoardFocus();
  /** The size to go back to, while it is narrow. */
  #wide: Pick<BattleBoard["position"], "width" | "height"> | undefined;

  constructor({ adapter, roster }: BoardGame<State, Choice>, combat: Combat.Implementation) {
    super({ classes: [`mh-${adapter.game}`] });
    this.adapter = adapter;
    this.#roster = roster;
    this.combat = combat;
  }

  protected abstract boardView(buttons: Buttons<State, Choice>): BoardView;

  /** For a ground on which tokens can be moved. */
  protected readonly gestures?: Gestures;

  /** A folded Set up is not drawn, since it lists every foe in the world. */
  get #setsUp(): boolean {
    return !this.combat.round || (this.rendered && this.element.querySelector(".mh-roster[open]") !== null);
  }

  protected get narrow(): boolean {
    return besideMap.value && placing(this.combat).placed;
  }

  protected send(choice: Choice | SharedChoice): Promise<unknown> {
    return sendRequest(this.adapter.game, { ...this.adapter.engine.toRequest(choice), battle: this.combat.uuid });
  }

  /** Answers a press on anything with `data-choice`. A game may first ask for more, such as a target. */
  choose(choice: Choice | SharedChoice): Promise<unknown> {
    return this.send(choice);
  }

  protected override onChange(field: HTMLInputElement): unknown {
    const { name, value } = field;
    return isOneOf(["recruit", "count", "difficulty"] as const, name)
      ? (this.#draft[name] = value)
      : changeOrder(this.#shown, field);
  }

  async #whileFitting(work: Promise<unknown>): Promise<void> {
    this.#draft.fitting = true;
    void this.render();
    await work.finally(() => {
      this.#draft.fitting = false;
      void this.render();
    });
  }

  protected override async onDrop(event: DragEvent): Promise<void> {
    if (!isTokenDrop(event)) await this.#recruit(await droppedActor(event));
  }

  protected setUnfinished(choice: Unfinished | null): Promise<unknown> {
    this.unfinished = choice;
    return this.render();
  }

  protected override async view(): Promise<object> {
    const { combat, adapter, narrow } = this;
    const state = await adapter.read({ ids: [], battle: combat.uuid });
    if (!state.battle) return {};
    if (momentIn(state) !== this.#moment) [this.selected, this.unfinished] = ["", null];
    this.#moment = momentIn(state);
    const buttons = new Buttons(adapter, state);
    const { template, ground, ...view } = this.boardView(buttons);
    const awaited = await awaitedIn(combat.uuid);
    this.#shown = view.bar ? view.bar.id : "";
    const { text, at } = this.#suggested;
    const backdrop = await backdropOf(adapter.game, combat);
    const common = { gm: buttons.gm, begun: combat.round > 0, narrow };
    return {
      ...common,
      ...view,
      ...headView(buttons),
      ...placing(combat),
      backdrop: backdrop !== NO_BACKDROP && backdrop,
      tourOffer: !tourOffered.value && !narrow && t(`MH.Tour.${buttons.gm ? "gm" : "player"}.Offer`),
      ground: await renderTemplate(template, { ...common, ...ground }),
      forecasts: buttons.gm && gameById(adapter.game)?.forecasts,
      awaiting: awaited.map(awaitedView),
      awaitedCount: awaited.length > 1 && counted("MH.Board.AwaitedCount", awaited.length),
      autopilot: autopilotView(buttons, combat, at === hostLog.value.count ? text : ""),
      tactics: tacticsOf(actorAt(this.#shown)),
      orders: await ordersView(adapter.game, this.#shown),
      roster: buttons.gm && (await rosterView(this.#roster, this.#draft, combat, this.#setsUp)),
    };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    this.#focus.keepDuring(content, () => super._replaceHTML(parts, content, options));
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    setStage({ element, battle: this.combat.uuid });
    bindGestures(element, {
      toward: (from, key) => this.gestures?.toward(from, key),
      move: (id, from, to) => {
        this.#focus.moved = id;
        return this.gestures?.move(id, from, to);
      },
    });
    element.addEventListener("toggle", (event) => void (closest(event, ".mh-roster") && this.render()), true);
    this.#focus.bind(element);
    element.addEventListener("click", (event) => {
      const json = closest(event, "[data-choice]")?.dataset.choice;
      if (json && event.detail <= 1)
        void attempt(() => this.choose(this.adapter.engine.fromRequest(readRequest(unpackChoice(json)))));
    });
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.unfinished) return;
      event.stopPropagation();
      void this.setUnfinished(null);
    });
  }

  async #recruit(actor: Actor.Implementation | null): Promise<void> {
    if (!actor) throw cannot("notActor");
    await addToBattle(this.#roster, this.combat, actor, wholeAnswer(this.#draft.count, "copies", 1, MAX_COPIES) ?? 1);
    this.#draft.count = "1";
    await this.render();
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.narrow) {
      if (this.#wide) this.setPosition(this.#wide);
      this.#wide = undefined;
    } else if (!this.#wide || options.isFirstRender) {
      const { width, height } = this.position;
      this.#wide ??= { width, height };
      this.setPosition(NARROW);
    }
  }

  /** Called when this user has targeted someone, here or on the map. */
  async targeted(_id: string): Promise<void> {}
}

let board: (LiveWindow & Pick<BattleBoard, "combat" | "targeted">) | undefined;

/** One board is open at a time. With no combat, a GM gets a new one. */
export async function showBoard<
  State extends BaseState,
  Choice extends BaseChoice,
  Board extends BattleBoard<State, Choice>,
>(
  Kind: BoardClass<State, Choice, Board>,
  parts: BoardGame<State, Choice>,
  given: Combat.Implementation | null,
): Promise<Board | undefined> {
  const combat = given ?? (await newBattle(parts.adapter.game));
  if (!combat) return undefined;
  const shown = board instanceof Kind && board.combat === combat ? board : new Kind(parts, combat);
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
