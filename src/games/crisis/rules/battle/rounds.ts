/** The order of a round, and the battle's way through its turns. */
import { rolledTotal } from "../../../../engine/odds/d6-plan.ts";
import { newRecord } from "../../../../engine/rule.ts";
import { fighterOf, findFighter, inBattle, membersOf, roundOf } from "../../../../engine/state.ts";
import { nextUp, type Place } from "../../../../engine/turn-state.ts";
import { ableIn, setTurnState, turnActions, turnStateOf } from "../../../../engine/turns.ts";
import { cannot } from "../../../../engine/util/refusal.ts";
import { ALLEGIANCES, type Duration } from "../vocabulary.ts";
import { actionWarning, recoverMp } from "./costs.ts";
import { rollPlan } from "./effects.ts";
import { canAct, derivedStatsOf, type Fighter, numbersFor } from "./fighter.ts";
import type { RoundRecord } from "./records.ts";
import { specialsOf } from "./specials.ts";
import { type BattleContext, type BattleState, no, type Rule, simpleAction } from "./state.ts";

const placeOf = (fighter: Fighter): Place => ({ id: fighter.id, initiative: numbersFor(fighter).iv.total });

/** Highest first. Ties go to players, then allies, then enemies, and otherwise keep the order that they came in. */
function sorted(state: BattleState, places: Place[]): Place[] {
  const rank = ({ id }: Place): number => ALLEGIANCES.indexOf(findFighter(state, id)?.values.allegiance ?? "dark");
  return [...places].sort((a, b) => b.initiative - a.initiative || rank(a) - rank(b));
}

export function expire({ ledger }: BattleContext, fighter: Fighter, ...durations: Duration[]): void {
  for (const key of derivedStatsOf(fighter).lasting) {
    if (durations.some((lasts) => fighter.values[key]?.lasts === lasts)) ledger.set(fighter, key, null);
  }
}

function wearTraps(context: BattleContext): RoundRecord["wear"] {
  return context.state.scenery
    .filter(({ values }) => values.state === "active")
    .map((trap) => {
      const roll = rollPlan(context, { dice: 2, modifiers: [] });
      context.ledger.add(trap, "dp", -rolledTotal(roll));
      if (trap.values.dp === 0) context.ledger.set(trap, "state", "discarded");
      return { trap: trap.id, roll };
    });
}

const turns = turnActions<BattleState>({
  canAct,
  admit: ({ state }, newcomers) => sorted(state, [...turnStateOf(state).order, ...newcomers.map(placeOf)]),
  openRound(context, round) {
    const members = membersOf(context.state);
    for (const fighter of members) {
      if (round > 1) expire(context, fighter, "round");
      recoverMp(context, fighter);
    }
    const limited = members.filter(({ mpRecovery }) => mpRecovery !== null).map(({ id }) => id);
    return {
      order: sorted(context.state, members.map(placeOf)),
      record: () => newRecord(context, "", { kind: "round", undoable: false, wear: wearTraps(context), limited }),
    };
  },
});

/** It goes back into the order at its other IV, with both actions again. */
function giveSecondTurn(context: BattleContext, fighter: Fighter, initiative: number): null {
  const { state, ledger } = context;
  const turnState = turnStateOf(state);
  const { id } = fighter;
  ledger.set(fighter, "again", turnState.round);
  for (const action of ["full", "half"] as const) ledger.set(fighter, action, 0);
  const order = sorted(state, [...turnState.order.filter((each) => each.id !== id), { id, initiative }]);
  return setTurnState(context, { ...turnState, order, turn: nextUp({ ...turnState, order }, ableIn(state, canAct)) });
}

const endTurn: Rule<"endTurn"> = (context, choice) => {
  const { state, ledger } = context;
  const ruling = turns.endTurn(context, choice, null);
  const fighter = findFighter(state, turnStateOf(state).turn);
  if (!fighter) return ruling;
  return {
    run() {
      const { windUp, again } = fighter.values;
      if (windUp.item) ledger.set(fighter, "windUp", { ...windUp, ready: true });
      const [second] = specialsOf(fighter, "secondTurn");
      return second && again < roundOf(state) && canAct(fighter)
        ? giveSecondTurn(context, fighter, second.special.iv)
        : ruling.run();
    },
  };
};

export const TURN_ACTIONS = { ...turns, endTurn };

export const wait: Rule<"wait"> = (context, { by }) => {
  const { state, ledger } = context;
  const fighter = fighterOf(state, by);
  if (!inBattle(state, fighter)) throw cannot("notBegun");
  const turnState = turnStateOf(state);
  if (turnState.turn !== by) throw cannot("turn", { name: fighter.name });
  return {
    warning:
      fighter.values.waited >= turnState.round
        ? no("waited", { name: fighter.name })
        : actionWarning(state, fighter, "full"),
    run() {
      const order = sorted(state, [...turnState.order.filter(({ id }) => id !== by), { id: by, initiative: 0 }]);
      ledger.set(fighter, "waited", turnState.round);
      setTurnState(context, {
        ...turnState,
        order,
        turn: nextUp({ ...turnState, order }, ableIn(state, canAct)) || by,
      });
      return simpleAction(context, "wait", by);
    },
  };
};
