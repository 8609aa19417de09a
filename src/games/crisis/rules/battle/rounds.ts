/** The order of a round, and the battle's way through its turns. */
import { rolledTotal } from "../../../../engine/odds/d6-plan.ts";
import { nextUp, type Place } from "../../../../engine/turn-state.ts";
import { cannot } from "../../../../engine/util/refusal.ts";
import { ALLEGIANCES, type Duration } from "../vocabulary.ts";
import { actionWarning, recoverMp } from "./costs.ts";
import { rollPlan } from "./effects.ts";
import { canAct, derivedStatsOf, type Fighter, numbersFor } from "./fighter.ts";
import { type CrisisRecord, newRecord, type RoundRecord, type Rule, simpleAction } from "./records.ts";
import {
  type BattleContext,
  battleOf,
  type BattleState,
  fighterOf,
  findFighter,
  inBattle,
  membersOf,
  no,
} from "./state.ts";
import * as turns from "../../../../engine/turns.ts";

export const ableIn =
  (state: BattleState) =>
  (id: string): boolean => {
    const fighter = findFighter(state, id);
    return fighter !== undefined && canAct(fighter);
  };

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
  return context.state.traps
    .filter(({ values }) => values.state === "active")
    .map((trap) => {
      const roll = rollPlan(context, { dice: 2, modifiers: [] });
      context.ledger.add(trap, "dp", -rolledTotal(roll));
      if (trap.values.dp === 0) context.ledger.set(trap, "state", "discarded");
      return { trap: trap.id, roll };
    });
}

function keeperOf(context: BattleContext): turns.TurnRules<CrisisRecord> {
  const { state, ledger, gm } = context;
  const battle = battleOf(state);
  const { clock } = battle.values;
  const members = membersOf(state);
  return {
    gm,
    clock,
    members: battle.members,
    canAct: ableIn(state),
    setClock: (next) => ledger.set(battle, "clock", next),
    admit: (ids) => sorted(state, [...clock.order, ...ids.map((id) => placeOf(fighterOf(state, id)))]),
    openRound(round) {
      for (const fighter of members) {
        if (round > 1) expire(context, fighter, "round");
        recoverMp(context, fighter);
      }
      const limited = members.filter(({ mpRecovery }) => mpRecovery !== null).map(({ id }) => id);
      return {
        order: sorted(state, members.map(placeOf)),
        tell: () => newRecord(context, "", { kind: "round", undoable: false, wear: wearTraps(context), limited }),
      };
    },
  };
}

export const begin: Rule = (context) => turns.begin(keeperOf(context));
export const endTurn: Rule = (context, choice) => turns.endTurn(keeperOf(context), choice);
export const backTurn: Rule = (context, choice) => turns.backTurn(keeperOf(context), choice);
export const nextRound: Rule = (context, choice) => turns.nextRound(keeperOf(context), choice);
export const backRound: Rule = (context, choice) => turns.backRound(keeperOf(context), choice);
export const tidy: Rule = (context) => ({ run: () => context.state.battle && turns.catchUp(keeperOf(context)) });

export const wait: Rule = (context, { by }) => {
  const { state, ledger } = context;
  const fighter = fighterOf(state, by);
  if (!inBattle(state, fighter)) throw cannot("notBegun");
  const { clock } = battleOf(state).values;
  if (clock.turn !== by) throw cannot("turn", { name: fighter.name });
  return {
    warning:
      fighter.values.waited >= clock.round
        ? no("waited", { name: fighter.name })
        : actionWarning(state, fighter, "full"),
    run() {
      const order = sorted(state, [...clock.order.filter(({ id }) => id !== by), { id: by, initiative: 0 }]);
      ledger.set(fighter, "waited", clock.round);
      keeperOf(context).setClock({ ...clock, order, turn: nextUp({ ...clock, order }, ableIn(state)) || by });
      return simpleAction(context, "wait", by);
    },
  };
};
