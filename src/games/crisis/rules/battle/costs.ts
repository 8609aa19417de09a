/** What a move or an action costs, and why she cannot pay it. */
import { hasTurn, inBattle, roundOf } from "../../../../engine/state.ts";
import { turnStateOf } from "../../../../engine/turns.ts";
import { memoize } from "../../../../engine/util/memo.ts";
import { cannot, type Refusal } from "../../../../engine/util/refusal.ts";
import { type Build, spellCost } from "../numbers.ts";
import { buildOf, canAct, type Fighter, isDown, type Move, numbersFor } from "./fighter.ts";
import { type BattleContext, type BattleState, no } from "./state.ts";

export function moveOf(fighter: Fighter, id: string): Move {
  const move = fighter.moves.find((each) => each.id === id);
  if (!move) throw cannot("moveGone", { name: fighter.name });
  return move;
}

const costsFor = memoize((build: Build) => memoize((move: Move) => spellCost(build, move.cost).total));

export function priceOf(fighter: Fighter, move: Move): { pool: "mp" | "cp"; cost: number } {
  if (move.source === "spell") return { pool: "mp", cost: costsFor(buildOf(fighter))(move) };
  return { pool: "cp", cost: move.source === "ability" ? move.cost : 0 };
}

export function recoverMp({ ledger }: BattleContext, fighter: Fighter): void {
  ledger.add(fighter, "mp", fighter.mpRecovery ?? numbersFor(fighter).maxMp.total);
}

function heldBy(state: BattleState, fighter: Fighter, pool: "mp" | "cp"): number {
  if (pool === "cp") return fighter.values.cp;
  return !inBattle(state, fighter) && fighter.mpRecovery === null ? numbersFor(fighter).maxMp.total : fighter.values.mp;
}

export function canAfford(state: BattleState, fighter: Fighter, move: Move): boolean {
  const { pool, cost } = priceOf(fighter, move);
  return heldBy(state, fighter, pool) >= cost;
}

export function priceWarning(state: BattleState, fighter: Fighter, move: Move): Refusal | undefined {
  if (canAfford(state, fighter, move)) return undefined;
  const { pool, cost } = priceOf(fighter, move);
  return no(pool, { name: fighter.name, move: move.name, cost, held: heldBy(state, fighter, pool) });
}

/** Marks the card with her session, once whose end has counted her CP the card can no longer be undone. */
export function changeCp({ ledger }: BattleContext, fighter: Fighter, amount: number): void {
  const { session } = fighter.values;
  if (ledger.add(fighter, "cp", amount) && session !== undefined) ledger.affirm(fighter, "session", session);
}

export function pay(context: BattleContext, fighter: Fighter, move: Move): void {
  const { pool, cost } = priceOf(fighter, move);
  if (pool === "cp") changeCp(context, fighter, -cost);
  else context.ledger.add(fighter, pool, -cost);
  if (pool === "mp" && !inBattle(context.state, fighter)) recoverMp(context, fighter);
}

export function outWarning(fighter: Fighter): Refusal | undefined {
  return canAct(fighter) ? undefined : absence(fighter);
}

export const isSpent = (state: BattleState, { values }: Fighter, action: "full" | "half"): boolean =>
  roundOf(state) > 0 && values[action] >= roundOf(state);

export function actionWarning(state: BattleState, fighter: Fighter, action: "full" | "half"): Refusal | undefined {
  const { name } = fighter;
  if (!canAct(fighter) || !inBattle(state, fighter)) return outWarning(fighter);
  if (!hasTurn(state, fighter)) return cannot("turn", { name });
  return isSpent(state, fighter, action) ? no(action, { name }) : undefined;
}

/** What the GM allows her out of turn is free. */
export function spend({ state, ledger }: BattleContext, fighter: Fighter, action: "full" | "half"): void {
  if (hasTurn(state, fighter) && !isSpent(state, fighter, action)) ledger.set(fighter, action, roundOf(state));
}

/** The start of a round stays open to her until she acts, so that nobody has to wait for the whole table. */
export function hasStarted(state: BattleState, { id, values }: Fighter): boolean {
  const { round, done } = turnStateOf(state);
  return (
    values.full >= round || values.half >= round || values.waited >= round || values.again >= round || done.includes(id)
  );
}

export function startWarning(state: BattleState, fighter: Fighter): Refusal | undefined {
  if (!canAct(fighter) || !inBattle(state, fighter)) return outWarning(fighter);
  return hasStarted(state, fighter) ? no("started", { name: fighter.name }) : undefined;
}

export function absence(fighter: Fighter): Refusal {
  const { name } = fighter;
  return isDown(fighter) ? cannot("down", { name }) : no("left", { name });
}
