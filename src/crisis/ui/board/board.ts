import type { Context, RenderOptions } from "../../../core/foundry/app-types.ts";
import { closest } from "../../../core/foundry/dom.ts";
import { templatePath } from "../../../core/foundry/system.ts";
import { attempt } from "../../../core/foundry/text.ts";
import type { Choice } from "../../../core/steps/choice.ts";
import { ask } from "../../../core/table/asking.ts";
import { meansOf } from "../../../core/table/card.ts";
import { type Battlefield } from "../../../core/table/combats.ts";
import { targetedIds, toggleTarget } from "../../../core/table/targets.ts";
import { BattleBoard, showBoard } from "../../../core/ui/board/board.ts";
import { type Gestures } from "../../../core/ui/board/gestures.ts";
import { type Actions } from "../../../core/ui/live-window.ts";
import { MUSTER } from "../../actions/muster.ts";
import { readPlay } from "../../data/stage.ts";
import { hasTurn } from "../../rules/battle/costs.ts";
import { candidatesFor, isAimed, targetObjection, type User } from "../../rules/battle/targets.ts";
import { findTarget, membersOf, type Play, type World } from "../../rules/battle/world.ts";
import { CRISIS } from "../../rules/vocabulary.ts";
import { barView, clockView } from "./action-bar.ts";
import { type Aiming, fieldView, word } from "./field-view.ts";
import { layoutFields } from "./muster-view.ts";

function aimingOf(world: World, choice: Partial<Choice> | null): Aiming | null {
  const user = findTarget(world, choice?.by ?? "");
  if (!choice || !user || choice.targets?.length || !["use", "trigger"].includes(choice.kind ?? "")) return null;
  const move = user.kind === "trap" ? user.move : user.moves.find(({ id }) => id === choice.item);
  return move && isAimed(move) ? { choice, user, move } : null;
}

const validTargets = (world: World, { user, move }: Aiming, ids: string[]): string[] =>
  candidatesFor(world, user, move)
    .filter((each) => ids.includes(each.id) && !targetObjection(world, user, move, each))
    .map(({ id }) => id);

/** The party's back row is on the left, and the enemy's on the right. */
function areaToward(from: HTMLElement, key: string): HTMLElement | null | undefined {
  const { side, row, lane } = from.dataset;
  const forward = side === "party" ? "ArrowRight" : "ArrowLeft";
  const shift = { ArrowUp: -1, ArrowDown: 1 }[key];
  const toRow = shift ? row : key === forward ? "front" : "back";
  const toLane = side === "party" && toRow === "back" ? 0 : Number(lane) + (shift ?? 0);
  return from.parentElement?.querySelector(`[data-side="${side}"][data-row="${toRow}"][data-lane="${toLane}"]`);
}

class FormationBoard extends BattleBoard {
  static override DEFAULT_OPTIONS = { classes: ["mh-crisis"], window: { title: "MH.Crisis.Board.Title" } };

  static override PARTS = { body: { template: templatePath("crisis/board") } };

  protected readonly muster = MUSTER;
  protected readonly gestures: Gestures = {
    toward: areaToward,
    move: (by, from, { side, row = "", lane }) =>
      side === from.side && this.choose({ kind: "move", by, option: row, amount: Number(lane) }),
  };

  #world: World | undefined;
  #selected = "";
  #pending: Partial<Choice> | null = null;

  /** Whoever she clicked this turn, else whoever's turn it is if she may act for them, else her own heroine. */
  #selection(play: Play): User | undefined {
    const hers = membersOf(play.world).filter(({ id }) => play.controls(id));
    const chosen = findTarget(play.world, this.#selected);
    return chosen ?? hers.find((each) => hasTurn(play.world, each)) ?? (play.gm ? undefined : hers[0]);
  }

  protected override turnPassed(): void {
    this.#selected = "";
    this.#pending = null;
  }

  protected override async boardView(): Promise<object> {
    const play = await readPlay({ ids: [], battle: this.combat.uuid }, meansOf(game.user));
    const { battle } = (this.#world = play.world);
    if (!battle) return {};
    const selected = this.#selection(play);
    const aiming = aimingOf(play.world, this.#pending);
    return {
      ...clockView(play),
      ...fieldView({ play, selected, aiming }),
      tag: battle.values.split && word("Split"),
      bar: selected && barView(play, selected),
      aiming: aiming && word("Aim", { move: aiming.move.name }),
      layout: layoutFields(battle),
    };
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", (event) => void attempt(() => this.#change(event)));
  }

  protected override abandon(): boolean {
    const had = this.#pending !== null;
    this.#pending = null;
    return had;
  }

  async #aim(choice: Partial<Choice> | null): Promise<void> {
    this.#pending = choice;
    await this.render();
    if (this.rendered && choice)
      this.element.querySelector<HTMLElement>(".mh-token:not(.mh-token--dimmed) [data-choice]")?.focus();
  }

  protected override async choose(choice: Partial<Choice>): Promise<void> {
    const aiming = this.#world && aimingOf(this.#world, choice);
    const [targeted, another] = this.#world && aiming ? validTargets(this.#world, aiming, targetedIds()) : [];
    if (aiming && (!targeted || another)) return this.#aim(choice);
    await ask(CRISIS, { ...choice, ...(targeted && { targets: [targeted] }), battle: this.combat.uuid });
    await this.#aim(null);
  }

  /** Targeting a token answers the question of whom a move is for. */
  override async targeted(id: string): Promise<void> {
    const aiming = this.#world && aimingOf(this.#world, this.#pending);
    if (this.#world && aiming && candidatesFor(this.#world, aiming.user, aiming.move).some((each) => each.id === id))
      await this.choose({ ...aiming.choice, targets: [id] });
  }

  async #change(event: Event): Promise<void> {
    const field = closest<HTMLInputElement>(event, "[name]");
    if (field?.name === "lanes") await this.choose({ kind: "surround", amount: Number(field.value) });
    if (field?.name === "split") await this.choose({ kind: "split", option: field.checked ? "on" : "off" });
  }

  protected override actions(): Actions {
    return {
      ...super.actions(),
      select: ({ id = "" }) => {
        this.#selected = id;
        return this.render();
      },
      pick: ({ id = "" }) => toggleTarget(id),
      unaimed: async () => {
        if (this.#pending) await ask(CRISIS, { ...this.#pending, battle: this.combat.uuid });
        await this.#aim(null);
      },
    };
  }
}

export async function openBoard(combat: Battlefield | null): Promise<void> {
  await showBoard(CRISIS, FormationBoard, combat);
}
