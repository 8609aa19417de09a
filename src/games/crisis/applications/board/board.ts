import type { SharedChoice } from "../../../../engine/choice.ts";
import { battleOf, hasTurn, membersOf, fighterOf } from "../../../../engine/state.ts";
import { findById } from "../../../../engine/util/memo.ts";
import { isOneOf } from "../../../../engine/util/records.ts";
import { BattleBoard, type BoardView } from "../../../../foundry/applications/board/board.ts";
import { focusNextChoice } from "../../../../foundry/applications/board/focus.ts";
import type { Gestures } from "../../../../foundry/applications/board/gestures.ts";
import { clickActions } from "../../../../foundry/applications/frame.ts";
import { targetedIds, toggleTarget } from "../../../../foundry/battle/targets.ts";
import type { WindowOptions } from "../../../../foundry/helpers/app-types.ts";
import { t } from "../../../../foundry/helpers/text.ts";
import { type BattleState, findTarget } from "../../rules/battle/state.ts";
import { candidatesFor, isAimed, targetWarning, type User } from "../../rules/battle/targets.ts";
import type { CrisisChoice } from "../../rules/choices.ts";
import { ROWS } from "../../rules/vocabulary.ts";
import type { CrisisButtons } from "../buttons.ts";
import { barView } from "./action-bar.ts";
import { type Aiming, fieldView, word } from "./field-view.ts";
import { layoutFields } from "./roster-view.ts";
import { FINISHER } from "../../rules/battle/finisher.ts";

function aimingOf(state: BattleState | undefined, choice: CrisisChoice | SharedChoice | null): Aiming | null {
  if (state && choice?.kind === "finisher" && !choice.targets.length)
    return { choice, user: fighterOf(state, choice.by), move: { ...FINISHER, name: t("MH.Crisis.Card.Finisher") } };
  if (!state || (choice?.kind !== "use" && choice?.kind !== "trigger") || choice.targets.length) return null;
  const user = findTarget(state, choice.by);
  const move = user?.kind === "trap" ? user.move : findById(user?.moves ?? [], choice.item);
  return user && move && isAimed(move) ? { choice, user, move } : null;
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

export class FormationBoard extends BattleBoard<BattleState, CrisisChoice, Aiming["choice"]> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "MH.Crisis.Board.Title" },
    actions: clickActions<FormationBoard>({
      select({ id = "" }) {
        this.selected = id;
        return this.render();
      },
      pick: ({ id = "" }) => toggleTarget(id),
      async unaimed() {
        if (this.unfinished) await this.send(this.unfinished);
        await this.#aim(null);
      },
    }),
  };

  protected override readonly gestures: Gestures = {
    toward: areaToward,
    move: (by, from, { side, row, lane }) =>
      side === from.side && isOneOf(ROWS, row) && this.choose({ kind: "move", by, to: row, lane: Number(lane) }),
  };

  #state: BattleState | undefined;

  /** Whoever she clicked this turn, else whoever's turn it is if she may act for them, else her own heroine. */
  #selection({ state, gm, controls }: CrisisButtons): User | undefined {
    const hers = membersOf(state).filter(({ id }) => controls(id));
    return findTarget(state, this.selected) ?? hers.find((each) => hasTurn(state, each)) ?? (gm ? undefined : hers[0]);
  }

  protected override boardView(buttons: CrisisButtons): BoardView {
    const battle = battleOf((this.#state = buttons.state));
    const selected = this.#selection(buttons);
    const aiming = aimingOf(buttons.state, this.unfinished);
    return {
      template: "crisis/field",
      ground: fieldView({ buttons, selected, aiming }),
      heading: word("Formation"),
      status: word("FormationHint"),
      tag: battle.values.split && word("Split"),
      bar: selected && barView(buttons, selected),
      prompt: aiming && {
        text: word("Aim", { move: aiming.move.name }) + (this.narrow ? ` ${t("MH.Board.TargetOnMap")}` : ""),
        buttons: aiming.choice.kind === "finisher" ? [] : [{ action: "unaimed", label: word("Unaimed") }],
      },
      layout: layoutFields(battle),
    };
  }

  async #aim(choice: Aiming["choice"] | null): Promise<void> {
    await this.setUnfinished(choice);
    if (this.rendered && choice) focusNextChoice(this.element);
  }

  override async choose(choice: CrisisChoice | SharedChoice): Promise<void> {
    const aiming = aimingOf(this.#state, choice);
    const targets = this.#state && aiming ? validTargets(this.#state, aiming, targetedIds()) : [];
    if (aiming && targets.length !== 1) return this.#aim(aiming.choice);
    await this.send(aiming ? { ...aiming.choice, targets } : choice);
    await this.#aim(null);
  }

  /** Targeting a token answers the question of whom a move is for. */
  override async targeted(id: string): Promise<void> {
    const aiming = aimingOf(this.#state, this.unfinished);
    if (this.#state && aiming && candidatesFor(this.#state, aiming.user, aiming.move).some((each) => each.id === id))
      await this.choose({ ...aiming.choice, targets: [id] });
  }

  protected override onChange(field: HTMLInputElement): unknown {
    if (field.name === "lanes") return this.choose({ kind: "surround", directions: Number(field.value), targets: [] });
    return field.name === "split" ? this.choose({ kind: "split", split: field.checked }) : super.onChange(field);
  }
}
