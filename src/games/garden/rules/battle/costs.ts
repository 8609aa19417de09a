/** What she spends: her action, a held action, her move, and warmth. */
import { hasTurn, inBattle, momentIn, roundOf } from "../../../../engine/state.ts";
import { cannot, type Refusal } from "../../../../engine/util/refusal.ts";
import { canPay } from "../health.ts";
import { canAct, type Fighter } from "./fighter.ts";
import { interrupterOf } from "./records.ts";
import { type BattleContext, type BattleState, no } from "./state.ts";

/** It lapses when her next turn begins. That is read off the turn state, so stepping back gives it back. */
export function isHolding(state: BattleState, fighter: Fighter): boolean {
  const { held } = fighter.values;
  if (!held || !state.battle || !inBattle(state, fighter)) return false;
  const { round, turn, done } = state.battle.values.clock;
  return held === round || (held === round - 1 && turn !== fighter.id && !done.includes(fighter.id));
}

const isUnspent = (state: BattleState, fighter: Fighter): boolean =>
  hasTurn(state, fighter) && fighter.values.acted < roundOf(state);

export const hasAction = (state: BattleState, fighter: Fighter): boolean =>
  isUnspent(state, fighter) && !fighter.values.cancelled;

/** It is counted off only as her turn ends, so that undoing what cancelled it gives it back. */
export const losesAction = (state: BattleState, fighter: Fighter): boolean =>
  isUnspent(state, fighter) && fighter.values.cancelled > 0;

export function actionWarning(state: BattleState, fighter: Fighter): Refusal | undefined {
  const { name } = fighter;
  if (!canAct(fighter)) return cannot("down", { name });
  if (!inBattle(state, fighter) || hasAction(state, fighter) || isHolding(state, fighter)) return undefined;
  if (!hasTurn(state, fighter)) return cannot("turn", { name });
  return no(losesAction(state, fighter) ? "cancelled" : "acted", { name });
}

export function moveWarning(state: BattleState, fighter: Fighter): Refusal | undefined {
  const { name } = fighter;
  if (!canAct(fighter)) return cannot("down", { name });
  if (!inBattle(state, fighter)) return undefined;
  if (!hasTurn(state, fighter)) return cannot("turn", { name });
  return fighter.values.moved >= roundOf(state) ? no("moved", { name }) : undefined;
}

export function warmthWarning(
  fighter: Fighter,
  { name: move, cost }: { name: string; cost: number },
): Refusal | undefined {
  const { name, heart, values } = fighter;
  if (canPay(cost, values.warmth, heart)) return undefined;
  return no(cost > heart ? "debt" : "warmth", { name, move, cost, warmth: String(values.warmth).replace("-", "−") });
}

export function loseCharge({ ledger }: BattleContext, fighter: Fighter): void {
  ledger.add(fighter, "charges", -fighter.values.charges);
}

/** Says whether it was a held action that she spent. Every action but charging ends a charge. */
export function spendAction(context: BattleContext, fighter: Fighter, { charging = false } = {}): boolean {
  const { state, ledger } = context;
  const held = !hasAction(state, fighter) && isHolding(state, fighter);
  if (held) ledger.set(fighter, "held", 0);
  else if (hasAction(state, fighter)) ledger.set(fighter, "acted", roundOf(state));
  if (!charging) loseCharge(context, fighter);
  return held;
}

export function spendMove({ state, ledger }: BattleContext, fighter: Fighter): void {
  if (hasTurn(state, fighter)) ledger.set(fighter, "moved", roundOf(state));
}

/** An action that she had held is not her turn's, so only its card says that it waits. */
export const isPaused = (state: BattleState, fighter: Fighter): boolean =>
  (hasAction(state, fighter) && fighter.values.paused === roundOf(state)) ||
  state.cards.some(
    ({ record }) => record.by === fighter.id && interrupterOf(record) && record.moment === momentIn(state),
  );

/** Beginning afresh, now or with a held action, would be a way to a reroll. */
export const pauseWarning = (state: BattleState, fighter: Fighter): Refusal | undefined =>
  isPaused(state, fighter) ? no("paused", { name: fighter.name }) : undefined;
