import type { BaseChoice, SharedChoice } from "../../../engine/choice.ts";
import type { Legal } from "../../../engine/engine.ts";
import { findEntity } from "../../../engine/ledger.ts";
import { type BaseState, type FighterIn, hasTurn, membersOf, SIDES } from "../../../engine/state.ts";
import { turnStateOf } from "../../../engine/turns.ts";
import { findById } from "../../../engine/util/memo.ts";
import { targetedIds, toggleTarget } from "../../battle/targets.ts";
import type { Button } from "../../games/card-view.ts";
import { typeDefinition } from "../../games/registry.ts";
import type { WindowOptions } from "../../helpers/app-types.ts";
import { actorAt } from "../../helpers/boundary.ts";
import { numeral, signed, t } from "../../helpers/text.ts";
import { seesEnemyNumbers } from "../../settings.ts";
import { type ButtonLabel, type Buttons, group, joined } from "../buttons.ts";
import { clickActions } from "../frame.ts";
import { BattleBoard, type BoardView } from "./board.ts";
import { faceOn } from "./stage-view.ts";

/** The board of a game that has no positions: the two sides in two lists, and every action as a button. */
export class SidesBoard<State extends BaseState, Choice extends BaseChoice> extends BattleBoard<State, Choice> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 900 },
    actions: clickActions({ mark: ({ id = "" }) => toggleTarget(id, { only: true }) }),
  };

  /** Where its phrases are in the language file. */
  protected readonly phrases: string = "MH.Board.Sides";

  protected conditionsOf(_fighter: FighterIn<State>, _state: State): { name: string; hint: string }[] {
    return [];
  }

  /** Each kind of choice is named by `MH.<game>.Choice.<kind>`, which is given its target's `name`. */
  protected buttonsOf(buttons: Buttons<State, Choice>, { id: by }: FighterIn<State>): Button[] {
    const { state, engine } = buttons;
    const label = (choice: Choice | SharedChoice, { preview }: Legal<unknown>): ButtonLabel => {
      const name = findEntity(state, engine.toRequest(choice).targets?.[0] ?? "")?.name ?? "";
      const detail = (preview() ?? []).flatMap((change) =>
        change.who === by && change.key === this.#barOf(by) && "by" in change ? signed(change.by) : [],
      );
      return { label: t(`MH.${this.adapter.game}.Choice.${choice.kind}`, { name }), detail: joined(...detail) };
    };
    return buttons.shown({ kind: "action", by }, label);
  }

  /** Her health is her token's first bar, and the value of that name. */
  #barOf(id: string): string {
    return typeDefinition(actorAt(id)?.type ?? "")?.bars?.[0] ?? "";
  }

  #panel(buttons: Buttons<State, Choice>, fighter: FighterIn<State>): object {
    const { state, engine } = buttons;
    const { id, name, values } = fighter;
    const hp = Number(values[this.#barOf(id)]);
    const max = Number(foundry.utils.getProperty(actorAt(id) ?? {}, `system.${this.#barOf(id)}.max`));
    const known = engine.sideOf(fighter) === "party" || seesEnemyNumbers(id);
    return {
      id,
      name,
      img: faceOn(buttons, fighter, hp / max),
      out: !engine.canAct(fighter),
      current: hasTurn(state, fighter),
      marked: targetedIds().includes(id),
      initiative: findById(turnStateOf(state).order, id)?.initiative,
      hp: known ? `${numeral(hp)} / ${max}` : t(`${this.phrases}.${hp === max ? "unhurt" : hp > 0 ? "hurt" : "down"}`),
      width: hp <= 0 ? 0 : known ? (hp / max) * 100 : hp === max ? 100 : 50,
      conditions: this.conditionsOf(fighter, state).map(({ name, hint }) => ({ name, hint: known ? hint : "" })),
    };
  }

  protected override boardView(buttons: Buttons<State, Choice>): BoardView {
    const { state, engine, gm, controls } = buttons;
    const seen = membersOf<FighterIn<State>>(state).filter(({ id, presence }) => presence !== "hidden" || controls(id));
    const hers = seen.filter(({ id }) => controls(id));
    const user =
      hers.find((each) => hasTurn(state, each)) ?? hers.find(({ id }) => targetedIds().includes(id)) ?? hers[0];
    const sides = SIDES.map((side) => ({
      side,
      label: t(`${this.phrases}.${side}`),
      panels: seen.filter((each) => engine.sideOf(each) === side).map((each) => this.#panel(buttons, each)),
    }));
    return {
      template: "core/sides",
      ground: { sides, empty: t(`${this.phrases}.Empty`) },
      heading: this.title,
      status: t(`${this.phrases}.Opening.${gm}`),
      bar: user && { id: user.id, name: user.name, groups: group(this.buttonsOf(buttons, user)) },
    };
  }
}
