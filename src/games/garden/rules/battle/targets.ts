/** Whom a move can be used on. */
import { fightersAround, inBattle } from "../../../../engine/state.ts";
import { cannot, type Refusal } from "../../../../engine/util/refusal.ts";
import { CLOSE, LONG } from "../vocabulary.ts";
import { type Fighter, isInFight, sideOf } from "./fighter.ts";
import { rangeOf } from "./ranges.ts";
import { isHostile, type Move } from "./records.ts";
import { type BattleState, no } from "./state.ts";

export const takesMany = ({ effect }: Move): boolean => effect === "barrage" || effect === "healAll";

export function targetWarning(state: BattleState, user: Fighter, move: Move, target: Fighter): Refusal | undefined {
  const { name } = target;
  if (target === user && move.effect !== "raise" && move.effect !== "healAll") return no("herself", { name });
  if (!isInFight(target)) return isHostile(move) ? cannot("down", { name }) : no("beyondHelp", { name });
  if (!inBattle(state, user)) return undefined;
  if (!inBattle(state, target)) return cannot("elsewhere", { name });
  const isStrike = move.effect === "strike";
  if (rangeOf(state, user, target) <= (isStrike ? CLOSE : LONG)) return undefined;
  return no(isStrike ? "notClose" : "tooFar", { name, move: move.name });
}

/** Those of the side that it is meant for. Outside a battle they are whoever is at hand. */
export function candidatesFor(state: BattleState, user: Fighter, move: Move): Fighter[] {
  return fightersAround(state, user).filter(
    (each) => (sideOf(each) !== sideOf(user)) === isHostile(move) && isInFight(each),
  );
}

/** In a battle Danmaku and Friendship Healing find their own targets, and Raising Heart with none is for herself. */
export function targetsOf(state: BattleState, user: Fighter, move: Move, named: Fighter[]): Fighter[] {
  const findsOwn = takesMany(move) && (inBattle(state, user) || (move.effect === "healAll" && !named.length));
  if (findsOwn) {
    return candidatesFor(state, user, move).filter(
      (each) => (each.presence === "here" || each === user) && !targetWarning(state, user, move, each),
    );
  }
  if (named.length > 1 && !takesMany(move))
    throw move.name ? cannot("oneTarget", { move: move.name }) : no("oneStrike");
  return !named.length && move.effect === "raise" ? [user] : named;
}
