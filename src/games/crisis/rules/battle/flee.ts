import { contestWinner, type D6Plan, rolledTotal } from "../../../../engine/odds/d6-plan.ts";
import { newRecord } from "../../../../engine/rule.ts";
import { battleOf, fighterOf, hasTurn, inBattle, otherSide } from "../../../../engine/state.ts";
import { nextUp } from "../../../../engine/turn-state.ts";
import { ableIn } from "../../../../engine/turns.ts";
import { statOf } from "../numbers.ts";
import { checkPlan } from "../rolls.ts";
import { startWarning } from "./costs.ts";
import { rollPlan } from "./effects.ts";
import { buildOf, canAct, type Fighter, sideOf } from "./fighter.ts";
import type { FleeRecord } from "./records.ts";
import { settle } from "./settle.ts";
import { type BattleContext, type BattleState, no, type Rule, standingOn } from "./state.ts";

const RESULT = "result";

export const flightPlan = (fighter: Fighter): D6Plan => checkPlan(buildOf(fighter), "agility");

export function pursuerOf(state: BattleState, fighter: Fighter): Fighter | undefined {
  const agility = (each: Fighter): number => statOf(buildOf(each), "agility").total;
  return standingOn(state, otherSide(sideOf(fighter))).sort((a, b) => agility(b) - agility(a))[0];
}

export const gotAway = ({ roll, against }: FleeRecord): boolean =>
  contestWinner(rolledTotal(roll), rolledTotal(against)) === "attacker";

export function concludeFlight(context: BattleContext, record: FleeRecord): FleeRecord {
  const { state, ledger } = context;
  const fighter = fighterOf(state, record.by);
  const battle = battleOf(state);
  ledger.reverse(RESULT);
  ledger.tagged(RESULT, () => {
    if (!gotAway(record)) return ledger.set(fighter, "full", record.round);
    ledger.set(fighter, "fled", true);
    const turn = nextUp(battle.values.clock, ableIn(state, canAct));
    if (turn && hasTurn(state, fighter) && context.writable(battle.id))
      ledger.set(battle, "clock", { ...battle.values.clock, turn });
    settle(context);
  });
  return record;
}

export const flee: Rule<"flee"> = (context, { by }) => {
  const { state } = context;
  const fighter = fighterOf(state, by);
  const pursuer = pursuerOf(state, fighter);
  if (!inBattle(state, fighter) || !pursuer) throw no("nothingToFlee");
  return {
    warning: startWarning(state, fighter),
    run: () =>
      concludeFlight(context, {
        ...newRecord(context, by, {}),
        kind: "flee",
        undoable: false,
        discreet: true,
        roll: rollPlan(context, flightPlan(fighter)),
        opponent: pursuer.id,
        against: rollPlan(context, flightPlan(pursuer)),
      }),
  };
};
