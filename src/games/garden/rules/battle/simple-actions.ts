/** What she does that needs no dice and no target. */
import { harmed, readHarm } from "../../../../engine/harm.ts";
import { facesFor, planTotal } from "../../../../engine/odds/d6-plan.ts";
import { fighterOf, inBattle, roundOf } from "../../../../engine/state.ts";
import { cannot } from "../../../../engine/util/refusal.ts";
import { actionWarning, hasAction, pauseWarning, spendAction } from "./costs.ts";
import { COMBAT_STATE_KEYS, type Fighter, stateOf } from "./fighter.ts";
import { wound } from "./settle.ts";
import { type BattleContext, interruptible, no, type Rule, simpleAction } from "./state.ts";

export const transform: Rule<"transform"> = (context, { by, transformed: on }) => {
  const fighter = fighterOf(context.state, by);
  const { name, otherName, values } = fighter;
  if (fighter.kind !== "knight") throw no("notKnight", { name });
  if (on === values.transformed) throw no(on ? "transformed" : "alreadyHuman", { name });
  if (on && stateOf(fighter) === "detransformed") throw no("spent", { name });
  return {
    warning: values.hp < 0 && on ? cannot("down", { name }) : undefined,
    run() {
      context.ledger.set(fighter, "transformed", on);
      context.events.push({ kind: "transformed", target: by, to: on ? "heroine" : "everyday" });
      return {
        ...simpleAction(context, on ? "transform" : "revert", by, { name: otherName, img: "" }),
        discreet: true,
      };
    },
  };
};

export const hold: Rule<"hold"> = (context, { by }) => {
  const { state, ledger } = context;
  const fighter = fighterOf(state, by);
  if (!inBattle(state, fighter)) throw cannot("notBegun");
  const warning = actionWarning(state, fighter);
  if (!warning && !hasAction(state, fighter)) throw no("holdsOne", { name: fighter.name });
  return {
    warning: warning ?? pauseWarning(state, fighter),
    run() {
      ledger.set(fighter, "acted", roundOf(state));
      ledger.set(fighter, "held", roundOf(state));
      return simpleAction(context, "hold", by);
    },
  };
};

/** An action that the table settles by talking. */
export const other: Rule<"other"> = (context, { by }) => {
  const fighter = fighterOf(context.state, by);
  if (!inBattle(context.state, fighter)) throw cannot("notBegun");
  return {
    warning: actionWarning(context.state, fighter),
    run() {
      spendAction(context, fighter);
      return interruptible(simpleAction(context, "other", by), {});
    },
  };
};

/** A full Heart Pool. */
export function warmUp({ ledger }: BattleContext, fighter: Fighter): void {
  ledger.add(fighter, "warmth", fighter.heart - fighter.values.warmth);
}

/** Nothing stays charged, held or raised. */
function freshen(context: BattleContext, fighter: Fighter): void {
  const { ledger } = context;
  warmUp(context, fighter);
  for (const key of COMBAT_STATE_KEYS) {
    // A value is always counted or always replaced, so that the ledger can net its changes.
    if (key === "charges" || key === "cancelled") ledger.add(fighter, key, -fighter.values[key]);
    else ledger.set(fighter, key, 0);
  }
}

export const rest: Rule<"rest"> = (context, { by = "", targets = [] }) => {
  const resting = (by ? [by] : targets).map((id) => fighterOf(context.state, id));
  const fighting = resting.find((each) => inBattle(context.state, each));
  if (fighting) throw cannot("restInBattle", { name: fighting.name });
  return {
    run() {
      for (const fighter of resting) {
        context.ledger.add(fighter, "hp", fighter.maxHp - fighter.values.hp);
        freshen(context, fighter);
      }
      return simpleAction(context, by ? "rest" : "partyRest", by);
    },
  };
};

/** It cannot be defended. */
export const harm: Rule<"harm"> = (context, choice) => {
  const targets = harmed(choice).map((id) => fighterOf(context.state, id));
  const { plan } = readHarm(choice.formula);
  return {
    run() {
      const damage = planTotal(plan, facesFor(plan, context.roll));
      for (const target of targets) wound(context, choice.by, target, damage);
      return simpleAction(context, "harm", choice.by);
    },
  };
};
