/** Puts the odds of each option into words, for the board, the cards and the roll dialog. */
import { chanceAtLeast, type Distribution } from "../../../engine/odds/distribution.ts";
import { sum } from "../../../engine/util/lines.ts";
import type { Words } from "../../../engine/util/refusal.ts";
import { joined } from "../../../foundry/applications/buttons.ts";
import { counted, percent, t } from "../../../foundry/helpers/text.ts";
import { seesEnemyNumbers } from "../../../foundry/settings.ts";
import { expected, netOdds, type Prospect, prospectOf, rolled, unrolled } from "../rules/attack.ts";
import { type Fighter, powersWith } from "../rules/battle/fighter.ts";
import { defenceDice, type Shield, shieldPool } from "../rules/battle/pools.ts";
import { isAttack, type UseRecord } from "../rules/battle/records.ts";
import { shieldsAtHand, strengthOf } from "../rules/battle/rows.ts";
import type { BattleState } from "../rules/battle/state.ts";
import type { Plan } from "../rules/battle/use.ts";

const odds = (key: string, words: Words): string => t(`MH.Garden.Odds.${key}`, words);

const mean = (value: number): string =>
  new Intl.NumberFormat(game.i18n.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 }).format(value);

export const seesNumbers = ({ kind, id }: Fighter): boolean => kind === "knight" || seesEnemyNumbers(id);

export const priceText = (dice: number | undefined, cost: number): string =>
  joined(dice !== undefined && counted("MH.Garden.Pool.Dice", dice), cost > 0 && t("MH.Garden.Cost", { cost }));

function prospectText({ hurt, expected, fell }: Prospect, target: Fighter): string {
  const falls = fell > 0 && target.values.hp >= 0 && seesNumbers(target);
  return joined(
    odds("hurt", { chance: percent(hurt) }),
    odds("damage", { mean: mean(expected) }),
    falls && odds("fell", { chance: percent(fell) }),
  );
}

function attackProspect({ pool, sure }: Plan, target: Fighter, shield: Shield | null = null): Prospect {
  return prospectOf(unrolled(pool?.total ?? 0, sure), defenceDice(target, shield), target.values.hp);
}

function reflectionOdds(attack: Distribution, { by, power }: Shield, boosted: readonly string[] = []): string | false {
  const dice = shieldPool(by, power, !boosted.includes(by.id)).total;
  return (
    powersWith(by, "reflect").length > 0 && odds("reflect", { mean: mean(expected(netOdds(unrolled(dice), attack))) })
  );
}

function attackOdds(state: BattleState, plan: Plan, target: Fighter): string[] {
  const [shield] = shieldsAtHand(state, target);
  const bare = prospectText(attackProspect(plan, target), target);
  if (!shield) return [bare];
  const shielded = joined(
    prospectText(attackProspect(plan, target, shield), target),
    reflectionOdds(unrolled(plan.pool?.total ?? 0, plan.sure), shield),
  );
  return [bare, odds("shielded", { odds: shielded })];
}

/** What she can expect of a move before she makes it, a line at a time. */
export function planOdds(state: BattleState, plan: Plan, targets: readonly Fighter[]): string[] {
  const { move, pool, sure } = plan;
  const [target] = targets;
  const successes = unrolled(pool?.total ?? 0);
  if (move.effect === "heal") return [odds("heal", { hp: sure })];
  if (move.effect === "healAll") return [odds("healAll", { mean: mean(expected(successes)) })];
  if (move.effect === "raise") return [odds(move.raises, { mean: mean(expected(successes)) })];
  if (!target) return [];
  if (!isAttack(move)) {
    const net = netOdds(successes, unrolled(target.heart));
    return [odds("bind", { chance: percent(chanceAtLeast(net, 1)), mean: mean(expected(net)) })];
  }
  if (move.effect !== "barrage") return attackOdds(state, plan, target);
  const total = sum(targets.map((each) => attackProspect(plan, each).expected));
  return [counted("MH.Garden.Odds.barrage", targets.length, { mean: mean(total) })];
}

export function oddsAgainstEach(state: BattleState, plan: Plan, targets: readonly Fighter[]): string[] {
  return targets.map((each) =>
    t("MH.Board.Named", { name: each.name, text: attackOdds(state, plan, each).join("; ") }),
  );
}

/** What the defender can expect, now that the attack has been rolled. A friend also sees what happens without her. */
export function defenceOdds(record: UseRecord, target: Fighter, shield: Shield | null): string[] {
  const attack = rolled(strengthOf(record));
  const against = (raised: Shield | null): string =>
    prospectText(prospectOf(attack, defenceDice(target, raised, record.boosted), target.values.hp), target);
  const unshielded = shield && shield.by !== target && odds("unshielded", { odds: against(null) });
  return [against(shield), shield && reflectionOdds(attack, shield, record.boosted), unshielded].flatMap(
    (line) => line || [],
  );
}
