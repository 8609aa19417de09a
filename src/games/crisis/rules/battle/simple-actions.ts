/** The actions that need no roll, and the GM's arranging of the field. */
import { requireGm } from "../../../../engine/step.ts";
import { isOneOf } from "../../../../engine/util/records.ts";
import { cannot } from "../../../../engine/util/refusal.ts";
import { MAX_DIRECTIONS, PASSING_STATUSES, ROWS } from "../vocabulary.ts";
import { actionWarning, spend } from "./costs.ts";
import { type Fighter, sideOf, STATUS_KEYS } from "./fighter.ts";
import { areaAt, areaOf, moveWarning, sameArea } from "./formation.ts";
import { type Rule, simpleAction } from "./records.ts";
import { battleOf, fighterOf, inBattle, isMember, membersOf, no } from "./state.ts";
import { trapOf } from "./use.ts";

/** `option` is the row and `amount` the lane. */
export const move: Rule = (context, { by, option, amount }) => {
  const { state, ledger } = context;
  const fighter = fighterOf(state, by);
  if (!isMember(state, fighter)) throw cannot("elsewhere", { name: fighter.name });
  if (!isOneOf(ROWS, option) || amount < 0) throw no("area");
  const to = areaAt(state, sideOf(fighter), option, amount);
  if (sameArea(areaOf(state, fighter), to)) throw no("there", { name: fighter.name });
  const begun = inBattle(state, fighter);
  return {
    warning: moveWarning(state, fighter, to) ?? (begun ? actionWarning(state, fighter, "half") : undefined),
    run() {
      spend(context, fighter, "half");
      ledger.set(fighter, "row", to.row);
      ledger.set(fighter, "lane", to.lane);
      return begun ? simpleAction(context, "move", by) : null;
    },
  };
};

export const shake: Rule = (context, { by, option }) => {
  const fighter = fighterOf(context.state, by);
  if (option === "marked") throw no("marked");
  if (!isOneOf(PASSING_STATUSES, option) || !fighter.values[STATUS_KEYS[option]])
    throw no("status", { name: fighter.name });
  return {
    warning: actionWarning(context.state, fighter, "half"),
    run() {
      spend(context, fighter, "half");
      context.ledger.set(fighter, STATUS_KEYS[option], false);
      return simpleAction(context, "shake", by);
    },
  };
};

/** Anything that the GM allows, such as rescuing civilians. */
export const other: Rule = (context, { by }) => {
  const fighter = fighterOf(context.state, by);
  if (!inBattle(context.state, fighter)) throw cannot("notBegun");
  return {
    warning: actionWarning(context.state, fighter, "full"),
    run() {
      spend(context, fighter, "full");
      return simpleAction(context, "other", by);
    },
  };
};

/** `amount` is the number of directions. Each row is dealt out among them: its `targets` alone, if there are any. */
export const surround: Rule = (context, { amount, targets }) => {
  requireGm(context);
  const battle = battleOf(context.state);
  if (amount < 1 || amount > MAX_DIRECTIONS) throw no("area");
  const isDealt = ({ id }: Fighter): boolean => !targets.length || targets.includes(id);
  return {
    run() {
      context.ledger.set(battle, "lanes", amount);
      for (const side of ["party", "enemy"]) {
        for (const row of ROWS) {
          const rank = membersOf(context.state).filter((each) => sideOf(each) === side && each.values.row === row);
          const placed = rank.filter((each) => !isDealt(each)).length;
          rank
            .filter(isDealt)
            .forEach((fighter, index) => context.ledger.set(fighter, "lane", (placed + index) % amount));
        }
      }
      return null;
    },
  };
};

export const split: Rule = (context, { option }) => {
  requireGm(context);
  const battle = battleOf(context.state);
  return {
    run() {
      context.ledger.set(battle, "split", option === "on");
      return null;
    },
  };
};

/** Shows the players a trap that they have spotted, or hides it again. */
export const reveal: Rule = (context, { by, option }) => {
  requireGm(context);
  const trap = trapOf(context.state, by);
  if (!["hidden", "revealed"].includes(trap.values.state)) throw no("sprung", { name: trap.name });
  return {
    run() {
      context.ledger.set(trap, "state", option === "on" ? "revealed" : "hidden");
      return null;
    },
  };
};
