import type { SharedChoice } from "../../../../engine/choice.ts";
import { findFighter, hasTurn } from "../../../../engine/state.ts";
import { findById } from "../../../../engine/util/memo.ts";
import { BattleBoard, type BoardView, showBoard } from "../../../../foundry/applications/board/board.ts";
import type { Gestures } from "../../../../foundry/applications/board/gestures.ts";
import { Buttons } from "../../../../foundry/applications/buttons.ts";
import { clickActions } from "../../../../foundry/applications/frame.ts";
import { target, targetedIds } from "../../../../foundry/battle/targets.ts";
import type { WindowOptions } from "../../../../foundry/helpers/app-types.ts";
import { t } from "../../../../foundry/helpers/text.ts";
import { ROSTER } from "../../actions/roster.ts";
import { adapter, readState } from "../../data/adapter.ts";
import { canAct, type Fighter, isInFight, sideOf } from "../../rules/battle/fighter.ts";
import { type Placing, rangeOf } from "../../rules/battle/ranges.ts";
import { type BattleState, no } from "../../rules/battle/state.ts";
import type { GardenChoice } from "../../rules/choices.ts";
import { barView, type GardenButtons, onBoard } from "./action-bar.ts";
import { fieldView, seenBy } from "./field-view.ts";

/** A teleport, or the GM's free placing, whose ranges are still being chosen. */
interface Arranging {
  choice: Placing;
  name: string;
  ranges: Map<string, number>;
}

/** The enemy who is acting, since that is whom a held action is for, or else the nearest. */
function likelyTarget(buttons: GardenButtons, viewer: Fighter): Fighter | undefined {
  const distance = (enemy: Fighter): number =>
    hasTurn(buttons.state, enemy) ? -1 : rangeOf(buttons.state, viewer, enemy);
  return seenBy(buttons)
    .filter((each) => sideOf(each) !== sideOf(viewer) && canAct(each))
    .sort((a, b) => distance(a) - distance(b))[0];
}

export class RangeBoard extends BattleBoard<BattleState, GardenChoice, Arranging> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 900 },
    window: { title: "MH.Garden.Board.Title" },
    actions: clickActions<RangeBoard>({
      viewFrom({ id = "" }) {
        this.selected = id;
        return this.setUnfinished(null);
      },
      mark: ({ id = "" }) => target(id, { only: true }),
      shift({ id = "", to }) {
        return this.#shift(id, Number(to));
      },
      place({ id = "" }) {
        return this.#arrange({ kind: "place", by: id, targets: [] }, onBoard("Place"));
      },
      arranged() {
        const { choice, ranges } = this.unfinished ?? {};
        return choice && ranges && this.#send({ ...choice, targets: [...ranges.keys()], ranges: [...ranges.values()] });
      },
    }),
  };

  protected override readonly gestures: Gestures = {
    toward: (from, key) => {
      const shift = { ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0;
      return from.parentElement?.querySelector<HTMLElement>(`[data-range="${Number(from.dataset.range) + shift}"]`);
    },
    move: (id, _from, { range }) => this.#shift(id, Number(range)),
  };

  #buttons(): GardenButtons {
    return new Buttons(this.adapter, readState({ ids: [], battle: this.combat.uuid }));
  }

  /** Whoever she chose this turn, else whoever's turn it is if she may act for them, else her own knight. */
  #viewer(buttons: GardenButtons): Fighter | undefined {
    const seen = seenBy(buttons);
    const hers = seen.filter(({ id }) => buttons.controls(id));
    const knight = hers.find(({ kind }) => kind === "knight");
    return (
      seen.find(({ id }) => id === this.selected) ??
      hers.find((each) => hasTurn(buttons.state, each)) ??
      knight ??
      hers[0] ??
      seen[0]
    );
  }

  protected override boardView(buttons: GardenButtons): BoardView {
    const reader = buttons.gm ? "gm" : "player";
    const frame = { template: "garden/field", heading: onBoard("Opening"), status: onBoard(`OpeningHint.${reader}`) };
    const viewer = this.#viewer(buttons);
    if (!viewer) return { ...frame, ground: { empty: onBoard(`Empty.${reader}`) } };
    const targeted = targetedIds().flatMap((id) => seenBy(buttons).find((each) => each.id === id) ?? []);
    const marked = targeted.findLast((each) => each !== viewer && sideOf(each) === sideOf(viewer));
    const chosen = targeted.findLast((each) => sideOf(each) !== sideOf(viewer) && isInFight(each));
    const enemy = chosen ?? likelyTarget(buttons, viewer);
    const hers = buttons.controls(viewer.id);
    const arranging = this.unfinished;
    const done = { action: "arranged", label: t("MH.Sheet.Done"), main: true };
    return {
      ...frame,
      ground: {
        arranging,
        ...fieldView({ buttons, viewer, marked: hers ? [marked, enemy] : [], arranged: arranging?.ranges }),
      },
      bar: hers && barView(buttons, viewer, marked, enemy),
      prompt: arranging && { text: onBoard("Arranging", { move: arranging.name }), buttons: [done] },
    };
  }

  #arrange(choice: Placing, name: string): Promise<unknown> {
    this.selected = choice.by;
    return this.setUnfinished({ choice, name, ranges: new Map() });
  }

  async #send(choice: GardenChoice | SharedChoice): Promise<void> {
    await this.send(choice);
    await this.setUnfinished(null);
  }

  override choose(choice: GardenChoice | SharedChoice): Promise<unknown> {
    if (choice.kind !== "use") return this.#send(choice);
    const buttons = this.#buttons();
    const power = findById(findFighter(buttons.state, choice.by)?.powers ?? [], choice.item);
    const teleports = power?.effect === "jump" || power?.effect === "step";
    // One that will be refused is refused now, before she has arranged anything.
    return teleports && (buttons.gm || !buttons.reasonAgainst(choice))
      ? this.#arrange(choice, power.name)
      : this.#send(choice);
  }

  async #shift(id: string, range: number): Promise<unknown> {
    if (this.unfinished) {
      this.unfinished.ranges.set(id, range);
      return this.render();
    }
    const buttons = this.#buttons();
    const [viewer, other] = [this.#viewer(buttons), findFighter(buttons.state, id)];
    if (!viewer || !other) return;
    const choice = { by: viewer.id, targets: [id] };
    if (!this.combat.round) return this.#send({ ...choice, kind: "place", ranges: [range] });
    const steps = range - rangeOf(buttons.state, viewer, other);
    if (Math.abs(steps) > 1) throw no("oneStep");
    return this.#send({ ...choice, kind: "move", direction: steps < 0 ? "closer" : "farther" });
  }
}

/** Opens the board, and makes the choice as if she had pressed its button there. */
export async function chooseOnBoard(combat: Combat.Implementation, choice: GardenChoice): Promise<void> {
  await (await showBoard(RangeBoard, { adapter, roster: ROSTER }, combat))?.choose(choice);
}
