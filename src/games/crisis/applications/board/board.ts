import type { Choice } from "../../../../engine/choice.ts";
import { BattleBoard, showBoard } from "../../../../foundry/applications/board/board.ts";
import type { Gestures } from "../../../../foundry/applications/board/gestures.ts";
import type { Actions } from "../../../../foundry/applications/frame.ts";
import { callerOf } from "../../../../foundry/battle/card.ts";
import { targetedIds, toggleTarget } from "../../../../foundry/battle/targets.ts";
import type { Context, RenderOptions } from "../../../../foundry/helpers/app-types.ts";
import { closest } from "../../../../foundry/helpers/dom.ts";
import { templatePath } from "../../../../foundry/helpers/system.ts";
import { attempt } from "../../../../foundry/helpers/text.ts";
import { ask } from "../../../../foundry/sockets/send.ts";
import { ROSTER } from "../../actions/roster.ts";
import { readContext } from "../../data/adapter.ts";
import { hasTurn } from "../../rules/battle/costs.ts";
import { type BattleContext, type BattleState, findTarget, membersOf } from "../../rules/battle/state.ts";
import { candidatesFor, isAimed, targetWarning, type User } from "../../rules/battle/targets.ts";
import { CRISIS } from "../../rules/vocabulary.ts";
import { barView, clockView } from "./action-bar.ts";
import { type Aiming, fieldView, word } from "./field-view.ts";
import { layoutFields } from "./roster-view.ts";

function aimingOf(state: BattleState, choice: Partial<Choice> | null): Aiming | null {
  const user = findTarget(state, choice?.by ?? "");
  if (!choice || !user || choice.targets?.length || !["use", "trigger"].includes(choice.kind ?? "")) return null;
  const move = user.kind === "trap" ? user.move : user.moves.find(({ id }) => id === choice.item);
  return move && isAimed(move) ? { choice, user, move } : null;
}

const validTargets = (state: BattleState, { user, move }: Aiming, ids: string[]): string[] =>
  candidatesFor(state, user, move)
    .filter((each) => ids.includes(each.id) && !targetWarning(state, user, move, each))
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

  protected readonly roster = ROSTER;
  protected readonly gestures: Gestures = {
    toward: areaToward,
    move: (by, from, { side, row = "", lane }) =>
      side === from.side && this.choose({ kind: "move", by, option: row, amount: Number(lane) }),
  };

  #state: BattleState | undefined;
  #selected = "";
  #pending: Partial<Choice> | null = null;

  /** Whoever she clicked this turn, else whoever's turn it is if she may act for them, else her own heroine. */
  #selection(context: BattleContext): User | undefined {
    const hers = membersOf(context.state).filter(({ id }) => context.controls(id));
    const chosen = findTarget(context.state, this.#selected);
    return chosen ?? hers.find((each) => hasTurn(context.state, each)) ?? (context.gm ? undefined : hers[0]);
  }

  protected override turnPassed(): void {
    this.#selected = "";
    this.#pending = null;
  }

  protected override async boardView(): Promise<object> {
    const context = await readContext({ ids: [], battle: this.combat.uuid }, callerOf(game.user));
    const { battle } = (this.#state = context.state);
    if (!battle) return {};
    const selected = this.#selection(context);
    const aiming = aimingOf(context.state, this.#pending);
    return {
      ...clockView(context),
      ...fieldView({ context, selected, aiming }),
      tag: battle.values.split && word("Split"),
      bar: selected && barView(context, selected),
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
    const aiming = this.#state && aimingOf(this.#state, choice);
    const [targeted, another] = this.#state && aiming ? validTargets(this.#state, aiming, targetedIds()) : [];
    if (aiming && (!targeted || another)) return this.#aim(choice);
    await ask(CRISIS, { ...choice, ...(targeted && { targets: [targeted] }), battle: this.combat.uuid });
    await this.#aim(null);
  }

  /** Targeting a token answers the question of whom a move is for. */
  override async targeted(id: string): Promise<void> {
    const aiming = this.#state && aimingOf(this.#state, this.#pending);
    if (this.#state && aiming && candidatesFor(this.#state, aiming.user, aiming.move).some((each) => each.id === id))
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

export async function openBoard(combat: Combat.Implementation | null): Promise<void> {
  await showBoard(CRISIS, FormationBoard, combat);
}
