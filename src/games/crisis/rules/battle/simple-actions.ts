/** The actions that need no roll, and the GM's arranging of the field. */
import { requireGm, withoutCard } from "../../../../engine/rule.ts";
import { battleOf, fighterOf, inBattle, isMember, membersOf, SIDES } from "../../../../engine/state.ts";
import { cannot } from "../../../../engine/util/refusal.ts";
import { MAX_DIRECTIONS, ROWS } from "../vocabulary.ts";
import { actionWarning, spend } from "./costs.ts";
import { type Fighter, sideOf, STATUS_KEYS } from "./fighter.ts";
import { areaAt, areaOf, moveWarning, sameArea } from "./formation.ts";
import { no, type Rule, simpleAction, heroineOf } from "./state.ts";
import { trapOf } from "./use.ts";

export const move: Rule<"move"> = (context, { by, to: row, lane }) => {
  const { state, ledger } = context;
  const fighter = fighterOf(state, by);
  if (!isMember(state, fighter)) throw cannot("elsewhere", { name: fighter.name });
  if (lane < 0) throw no("area");
  const to = areaAt(state, sideOf(fighter), row, lane);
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

export const shake: Rule<"shake"> = (context, { by, status }) => {
  const fighter = fighterOf(context.state, by);
  if (status === "marked") throw no("marked");
  if (!fighter.values[STATUS_KEYS[status]]) throw no("status", { name: fighter.name });
  return {
    warning: actionWarning(context.state, fighter, "half"),
    run() {
      spend(context, fighter, "half");
      context.ledger.set(fighter, STATUS_KEYS[status], false);
      return simpleAction(context, "shake", by);
    },
  };
};

/** Anything that the GM allows, such as rescuing civilians. */
export const other: Rule<"other"> = (context, { by }) => {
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

/** House: it costs nothing and changes no number. */
export const transform: Rule<"transform"> = (context, { by, transformed }) => {
  const { name, otherName = name, values } = heroineOf(context.state, by);
  if (transformed === values.transformed) throw no(transformed ? "transformed" : "everyday", { name });
  return {
    run() {
      context.ledger.set(heroineOf(context.state, by), "transformed", transformed);
      context.events.push({ kind: "transformed", target: by, to: transformed ? "heroine" : "everyday" });
      return {
        ...simpleAction(context, transformed ? "transform" : "revert", by, { id: "", name: otherName, img: "" }),
        discreet: true,
      };
    },
  };
};

export const surround: Rule<"surround"> = (context, { directions, targets }) => {
  requireGm(context);
  const { state, ledger } = context;
  const battle = battleOf(state);
  if (directions < 1 || directions > MAX_DIRECTIONS) throw no("area");
  const isDealt = ({ id }: Fighter): boolean => !targets.length || targets.includes(id);
  return withoutCard(() => {
    ledger.set(battle, "lanes", directions);
    for (const side of SIDES) {
      for (const row of ROWS) {
        const rank = membersOf(state).filter((each) => sideOf(each) === side && each.values.row === row);
        const placed = rank.filter((each) => !isDealt(each)).length;
        rank.filter(isDealt).forEach((fighter, index) => ledger.set(fighter, "lane", (placed + index) % directions));
      }
    }
  });
};

export const split: Rule<"split"> = (context, choice) => {
  requireGm(context);
  const battle = battleOf(context.state);
  return withoutCard(() => context.ledger.set(battle, "split", choice.split));
};

/** Shows the players a trap that they have spotted, or hides it again. */
export const reveal: Rule<"reveal"> = (context, { by, revealed }) => {
  requireGm(context);
  const trap = trapOf(context.state, by);
  if (!["hidden", "revealed"].includes(trap.values.state)) throw no("sprung", { name: trap.name });
  return withoutCard(() => context.ledger.set(trap, "state", revealed ? "revealed" : "hidden"));
};
