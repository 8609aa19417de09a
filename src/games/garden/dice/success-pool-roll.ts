import { CardRoll } from "../../../foundry/dice/card-roll.ts";
import type { DieView, RollView } from "../../../foundry/dice/roll-view.ts";
import { counted, percent, t } from "../../../foundry/helpers/text.ts";
import { countSuccesses, poolChance, SUCCESS_FACE } from "../rules/success-pool.ts";

export interface PoolSetup {
  dice: number;
  /** The successes needed, when the roll has a target. */
  needed: number | null;
  /** The user's own words for what the roll is. */
  label: string;
  /** The id of the GM's card that asked for it. */
  call?: string;
}

function poolFormula(dice: number): string {
  return dice === 0 ? "0" : `${dice}d10cs>=${SUCCESS_FACE}`;
}

export function d10Views(faces: readonly number[]): DieView[] {
  return faces.map((face) => {
    const mark = face >= SUCCESS_FACE ? "hit" : "miss";
    return { face, sides: 10, mark, label: t(`MH.Garden.Pool.${mark}`, { face }) };
  });
}

/** A pool of d10 whose total is its number of successes. */
export class SuccessPoolRoll extends CardRoll<PoolSetup> {
  static fromSetup(setup: PoolSetup): SuccessPoolRoll {
    return new SuccessPoolRoll(poolFormula(setup.dice), {}, { setup });
  }

  get successes(): number {
    return countSuccesses(this.faces);
  }

  override get success(): boolean | null {
    const needed = this.options.setup?.needed ?? null;
    return needed === null ? null : this.successes >= needed;
  }

  protected override view(): RollView {
    const { faces, successes } = this;
    const { needed = null, label = "" } = this.options.setup ?? {};
    const pool = counted("MH.Garden.Pool.Dice", faces.length);
    const view: RollView = {
      game: "garden",
      title: label || t("MH.Garden.Pool.Title"),
      subtitle: needed === null ? pool : t("MH.Garden.Pool.Needing", { pool, needed }),
      dice: d10Views(faces),
      lines: [],
      total: String(successes),
      totalLabel: counted("MH.Garden.Pool.Successes", successes),
    };
    if (needed === null) return view;
    const good = successes >= needed;
    const verdict = { good, text: t(`MH.Roll.Outcome.${good ? "success" : "failure"}`) };
    return { ...view, verdict, chance: percent(poolChance(faces.length, needed)) };
  }
}
