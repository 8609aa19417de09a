/** One target's way through a card, from the defence to the changes. */
import { fightersAround, findFighter, membersOf } from "../../../../engine/state.ts";
import { landRow, mustHold } from "../../../../engine/targets.ts";
import { damageOf, netSuccesses } from "../attack.ts";
import { canPay } from "../health.ts";
import type { Power } from "../powers.ts";
import { isHolding } from "./costs.ts";
import { canAct, type Fighter, powersWith, sideOf, stateOf } from "./fighter.ts";
import { guardPool, rollPool, type Shield, statPool, successesOf } from "./pools.ts";
import { isAttack, isHostile, type TargetRow, type UseRecord } from "./records.ts";
import { succumb, wound } from "./settle.ts";
import type { BattleContext, BattleState } from "./state.ts";

export const rowTag = (index: number): string => `row-${index}`;

const newRow = ({ id }: Fighter): TargetRow => ({
  target: id,
  state: "open",
  shield: null,
  guard: null,
  left: null,
});

export const strengthOf = ({ roll, sure }: UseRecord): number => successesOf(roll) + sure;

/** A shield has failed when damage would still get through. */
export const shieldHolds = (record: UseRecord, { shield }: TargetRow): boolean =>
  shield !== null && damageOf(strengthOf(record), successesOf(shield.roll)) === 0;

export function blowOf(record: UseRecord, { shield, guard }: TargetRow): { damage: number; reflected: number } {
  const [attack, shielded] = [strengthOf(record), successesOf(shield?.roll)];
  return {
    damage: damageOf(attack, shielded + successesOf(guard)),
    reflected: shield?.reflects ? netSuccesses(shielded, attack) : 0,
  };
}

/** The shields that `helper` knows how to raise in front of `target`, whether or not she can pay. */
export function shieldsFor(helper: Fighter, target: Fighter): Power[] {
  const reaches = helper === target || powersWith(helper, "shareShield").length > 0;
  return reaches && canAct(helper) ? powersWith(helper, "shield") : [];
}

/** The shields that her side could raise for her now, her own first. */
export function shieldsAtHand(state: BattleState, target: Fighter): Shield[] {
  const side = sideOf(target);
  const friends = fightersAround(state, target).filter((each) => each !== target && sideOf(each) === side);
  const shields: Shield[] = [];
  for (const by of [target, ...friends])
    for (const power of shieldsFor(by, target))
      if (canPay(power.cost, by.values.warmth, by.heart)) shields.push({ by, power });
  return shields;
}

/** Says whether Raising Heart's dice are still hers to add against this attack, and uses them up. */
export function takeRaisedDice(record: UseRecord, { id }: Fighter): boolean {
  if (record.boosted.includes(id)) return false;
  record.boosted.push(id);
  return true;
}

function cancelActions(context: BattleContext, target: Fighter, count: number): void {
  const held = count > 0 && isHolding(context.state, target);
  if (held) context.ledger.set(target, "held", 0);
  context.ledger.add(target, "cancelled", count - Number(held));
}

function affect(context: BattleContext, record: UseRecord, row: TargetRow, target: Fighter): void {
  const { ledger, state } = context;
  const { move } = record;
  const strength = strengthOf(record);
  if (move.effect === "bind") cancelActions(context, target, netSuccesses(strength, successesOf(row.guard)));
  else if (move.effect === "raise") ledger.set(target, move.raises, Math.max(target.values[move.raises], strength));
  else if (!isAttack(move))
    context.events.push({
      kind: "healed",
      by: record.by,
      target: target.id,
      amount: ledger.add(target, "hp", strength),
    });
  else {
    const { damage, reflected } = blowOf(record, row);
    const attacker = findFighter(state, record.by);
    wound(context, record.by, target, damage);
    if (attacker && reflected) wound(context, row.shield?.by ?? "", attacker, reflected);
  }
}

export function land(context: BattleContext, record: UseRecord, row: TargetRow, target: Fighter): void {
  landRow(context, row, rowTag(record.rows.indexOf(row)), () => {
    affect(context, record, row, target);
    // Under the row's tag, so that a late shield gives back the charge and the shape that the hit took.
    succumb(context, target);
  });
  row.left = { hp: target.values.hp, state: stateOf(target) };
}

/** Rolls what the target still has to roll, and lands it unless it must wait for the GM. */
export function resolve(context: BattleContext, record: UseRecord, row: TargetRow, target: Fighter): void {
  if (record.move.effect === "bind") row.guard ??= rollPool(context, statPool(target, "heart"));
  if (isAttack(record.move) && !shieldHolds(record, row))
    row.guard ??= rollPool(context, guardPool(target, takeRaisedDice(record, target)));
  if (mustHold(context, target)) row.state = "held";
  else land(context, record, row, target);
}

/** A defence is rolled at once when nobody has anything to choose, unless her player likes to roll her own. */
function waitsForAnswer({ state, ...context }: BattleContext, { move, by }: UseRecord, target: Fighter): boolean {
  if (!isHostile(move)) return false;
  const mayStepIn = membersOf(state).some(
    (each) => each.id !== by && sideOf(each) === sideOf(target) && isHolding(state, each),
  );
  const mayShield = isAttack(move) && shieldsAtHand(state, target).length > 0;
  return mayStepIn || mayShield || !context.writable(target.id) || target.rollsOwn === true;
}

export function addRows(context: BattleContext, record: UseRecord, targets: readonly Fighter[]): void {
  for (const target of targets) {
    const row = newRow(target);
    record.rows.push(row);
    if (!waitsForAnswer(context, record, target)) resolve(context, record, row, target);
  }
}
