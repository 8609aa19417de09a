/** Whom a move may be aimed at, and whom it then takes in. */
import { isMember, membersOf, otherSide, roundOf, type Side } from "../../../../engine/state.ts";
import { cannot, type Refusal } from "../../../../engine/util/refusal.ts";
import type { Target } from "../vocabulary.ts";
import { absence } from "./costs.ts";
import { type Fighter, isDown, isStanding, type Move, sideOf } from "./fighter.ts";
import { areaOf, inMelee, standingIn } from "./formation.ts";
import { type BattleState, no, standingOn, type Trap } from "./state.ts";

export type User = Fighter | Trap;

const AT_ENEMIES: readonly Target[] = ["enemy", "row", "enemies"];

export const sideOfUser = (user: User): Side => (user.kind === "trap" ? "enemy" : sideOf(user));

export const isAimed = ({ target }: Move): boolean => ["enemy", "row", "friend", "ally", "trap"].includes(target);

export function suits({ target }: Move, user: User, other: Fighter): boolean {
  if (target === "self" || target === "none") return other === user;
  if (AT_ENEMIES.includes(target)) return sideOf(other) !== sideOfUser(user);
  return sideOf(other) === sideOfUser(user) && (target !== "ally" || other !== user);
}

export const revives = (move: Move): boolean => move.effects.some(({ kind }) => kind === "revive");

export function targetWarning(state: BattleState, user: User, move: Move, target: User): Refusal | undefined {
  const words = { name: target.name, move: move.name };
  if (target.kind === "trap") {
    if (move.target !== "trap") throw no("trapTarget");
    return { hidden: cannot("unseen"), discarded: no("discarded", words) }[target.values.state as string];
  }
  if (move.target === "trap") throw no("notTrap", words);
  if (target.presence === "hidden") return cannot("unseen");
  if (!suits(move, user, target)) return cannot("wrongSide", words);
  if (roundOf(state) > 0 && !isMember(state, target)) return cannot("elsewhere", words);
  if (revives(move)) return isDown(target) && target.values.fate === "resisted" ? undefined : no("notResisted", words);
  if (!isStanding(target)) return absence(target);
  return isBeyond(state, user, move, target) ? no("reach", words) : undefined;
}

/** Everyone and everything of the kind that the move takes, whether or not it is in reach. */
export function candidatesFor(state: BattleState, user: User, move: Move): User[] {
  if (move.target === "trap") return state.scenery;
  return (state.battle ? membersOf(state) : state.fighters).filter((each) => suits(move, user, each));
}

const isBeyond = (state: BattleState, user: User, { reach }: Move, target: Fighter): boolean =>
  reach === "melee" && user.kind !== "trap" && roundOf(state) > 0 && !inMelee(state, user, target);

/** Passes over the usual cases without building a refusal, which is slow. */
const isAtHand = (state: BattleState, user: User, move: Move, target: User): boolean =>
  target.kind === "trap" || revives(move) || (isStanding(target) && !isBeyond(state, user, move, target));

/** Widens what was picked to the whole row or side. Outside a battle there are no rows, and enemies must be picked. */
export function targetsOf(state: BattleState, user: User, move: Move, picked: User[]): User[] {
  const first = picked[0];
  const allowed = (): User[] =>
    candidatesFor(state, user, move).filter(
      (each) => isAtHand(state, user, move, each) && !targetWarning(state, user, move, each),
    );
  switch (move.target) {
    case "none":
      return [];
    case "self":
      return [user];
    case "friends":
      return allowed();
    case "enemies":
      return state.battle ? allowed() : picked;
    case "row":
      return first && first.kind !== "trap" && isMember(state, first)
        ? [first, ...standingIn(state, areaOf(state, first)).filter((each) => each !== first)]
        : picked;
    default:
      return picked;
  }
}

export function aimWarning(state: BattleState, user: User, move: Move, picked: User[]): Refusal | undefined {
  const targets = targetsOf(state, user, move, picked);
  const single = isAimed(move) && move.target !== "row";
  const warnings = targets.map((each) => targetWarning(state, user, move, each));
  if (single && targets.length > 1) return cannot("oneTarget", { move: move.name });
  const found = state.scenery.some(({ values }) => ["revealed", "active"].includes(values.state));
  if (move.target === "trap" && state.battle && !found && !picked.length) return no("noTrap", { move: move.name });
  const candidates = isAimed(move) && !picked.length && roundOf(state) > 0 ? candidatesFor(state, user, move) : [];
  if (candidates.length && candidates.every((each) => targetWarning(state, user, move, each)))
    return no("nobodyInReach", { move: move.name });
  const facing = state.battle && move.target === "enemies" && standingOn(state, otherSide(sideOfUser(user))).length > 0;
  return facing && !targets.length ? no("nobodyInReach", { move: move.name }) : warnings.find(Boolean);
}
