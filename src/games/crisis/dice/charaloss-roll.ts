import { type D6Plan, planChance, planFormula, planTotal, reachesTarget } from "../../../engine/odds/d6-plan.ts";
import type { Line } from "../../../engine/util/lines.ts";
import { CardRoll } from "../../../foundry/dice/card-roll.ts";
import { d6Views, type LineView, modifierView, type RollView } from "../../../foundry/dice/roll-view.ts";
import { percent, t } from "../../../foundry/helpers/text.ts";

export interface CharalossSetup {
  name: string;
  /** The attacker's name, or blank for nobody in particular. */
  attacker: string;
  /** Where each of the plan's dice came from. */
  pool: Line[];
  plan: D6Plan;
  sp: number;
}

export function charalossLines({ pool, plan }: CharalossSetup): LineView[] {
  return [...pool.map((line) => ({ ...line, dice: true })), ...plan.modifiers].map(modifierView);
}

export function charalossView(setup: CharalossSetup, faces: readonly number[]): RollView {
  const { name, attacker, plan, sp } = setup;
  const total = planTotal(plan, faces);
  const good = reachesTarget(total, sp);
  const outcome = `MH.Crisis.Charaloss.${good ? "resisted" : "fell"}`;
  return {
    game: "crisis",
    title: t("MH.Crisis.Charaloss.Title"),
    subtitle: t(`MH.Crisis.Charaloss.${attacker ? "AgainstAttacker" : "Against"}`, { sp, attacker }),
    dice: d6Views(plan, faces),
    lines: charalossLines(setup),
    total: String(total),
    verdict: { good, text: t(`${outcome}.title`), detail: t(`${outcome}.detail`, { name }) },
    chance: percent(planChance(plan, sp)),
  };
}

/** A pool of d6 against her total SP. */
export class CharalossRoll extends CardRoll<CharalossSetup> {
  static fromSetup(setup: CharalossSetup): CharalossRoll {
    return new CharalossRoll(planFormula(setup.plan), {}, { setup });
  }

  /** Unlike a check's, this total stops at 0. */
  override get total(): number | undefined {
    return super.total === undefined ? undefined : Math.max(0, super.total);
  }

  override get success(): boolean | null {
    const { setup } = this.options;
    return setup && this.total !== undefined ? reachesTarget(this.total, setup.sp) : null;
  }

  protected override view(): RollView | null {
    const { setup } = this.options;
    return setup ? charalossView(setup, this.faces) : null;
  }
}
