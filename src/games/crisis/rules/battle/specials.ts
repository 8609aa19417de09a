/** House: what a monster's phases, wind-ups, summons, second turns and weak points make of its state. */
import { findById, memoize } from "../../../../engine/util/memo.ts";
import { isMet } from "../needs.ts";
import type { Special } from "../vocabulary.ts";
import { canAct, type Fighter, isDown, type Move, NO_WIND_UP, numbersFor, sideOf, statusesOf } from "./fighter.ts";
import { type BattleContext, type BattleState, standingOn } from "./state.ts";

export type SpecialMove = Move & { special: Special };

const specialsAmong = memoize((moves: Move[]) =>
  moves.filter((move): move is SpecialMove => move.special !== undefined),
);

const hasHappened = ({ values }: Fighter, { id }: Move): boolean => values.spent.includes(id);

export const pastPhases = (fighter: Fighter): SpecialMove[] =>
  specialsAmong(fighter.moves).filter((move) => move.special.kind === "phase" && hasHappened(fighter, move));

/** Whether it has this move at present. */
export function isInPlay(fighter: Fighter, move: Move): boolean {
  if (move.special && hasHappened(fighter, move)) return false;
  return !move.stage || move.stage === "always" || pastPhases(fighter).length > 0 === (move.stage === "after");
}

export function specialsOf(fighter: Fighter, kind: Special["kind"]): SpecialMove[] {
  const all = specialsAmong(fighter.moves);
  return all.length ? all.filter((move) => move.special.kind === kind && isInPlay(fighter, move)) : all;
}

export const duePhase = (fighter: Fighter): SpecialMove | undefined =>
  specialsOf(fighter, "phase").find(
    ({ special }) =>
      canAct(fighter) &&
      fighter.presence !== "hidden" &&
      fighter.values.hp * 100 <= numbersFor(fighter).maxHp.total * special.share,
  );

export function woundUp({ moves, values: { windUp } }: Fighter): SpecialMove | undefined {
  return windUp.item ? findById(specialsAmong(moves), windUp.item) : undefined;
}

export const alliesOf = (state: BattleState, fighter: Fighter): number => standingOn(state, sideOf(fighter)).length - 1;

function isStopped(state: BattleState, fighter: Fighter, { stop, damage, status }: Special): boolean {
  const { hp, windUp } = fighter.values;
  if (stop === "damage") return windUp.hp - hp >= damage;
  if (stop === "status") return isMet(status, statusesOf(fighter));
  return stop === "minion" && alliesOf(state, fighter) < windUp.allies;
}

export function stopWindUp({ state, ledger }: BattleContext, fighter: Fighter): void {
  if (!fighter.values.windUp.item) return;
  const move = woundUp(fighter);
  if (!move || isDown(fighter) || isStopped(state, fighter, move.special)) ledger.set(fighter, "windUp", NO_WIND_UP);
  // One who is summoned meanwhile does not make up for one who falls.
  else if (move.special.stop === "minion" && alliesOf(state, fighter) > fighter.values.windUp.allies)
    ledger.set(fighter, "windUp", { ...fighter.values.windUp, allies: alliesOf(state, fighter) });
}

/** What a heroine's check can be aimed at: its weak points, and a wind-up that a check stops. */
export function probesOf(fighter: Fighter): SpecialMove[] {
  const move = woundUp(fighter);
  return move?.special.stop === "check"
    ? [move, ...specialsOf(fighter, "weakPoint")]
    : specialsOf(fighter, "weakPoint");
}

export function markHappened({ ledger }: BattleContext, fighter: Fighter, { id }: Move): void {
  ledger.set(fighter, "spent", [...fighter.values.spent, id]);
}
