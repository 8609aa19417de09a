/** Initiative, and what the passing of turns does to warmth. */
import { newRecord, withoutCard } from "../../../../engine/rule.ts";
import { hasTurn, isMember, membersOf, momentIn, roundOf } from "../../../../engine/state.ts";
import type { Place } from "../../../../engine/turn-state.ts";
import { rollInitiative, turnActions, turnStateOf } from "../../../../engine/turns.ts";
import { D10_FACES } from "../success-pool.ts";
import { hasAction, isPaused, losesAction } from "./costs.ts";
import { canAct, type Fighter } from "./fighter.ts";
import { warmUp } from "./simple-actions.ts";
import { type BattleContext, type BattleState, no, type Rule } from "./state.ts";

/** Knights win ties. */
const withInitiative = (context: BattleContext, placed: Place[], fighters: Fighter[]): Place[] =>
  rollInitiative(context, placed, fighters, D10_FACES, ({ kind }) => kind === "knight");

const turns = turnActions<BattleState>({
  canAct,
  admit(context, newcomers) {
    for (const fighter of newcomers) if (!fighter.values.began) warmUp(context, fighter);
    return withInitiative(context, turnStateOf(context.state).order, newcomers);
  },
  openRound(context, round) {
    const members = membersOf(context.state);
    if (round === 1) for (const fighter of members) warmUp(context, fighter);
    const order = withInitiative(context, [], members);
    return { order, record: () => newRecord(context, "", { kind: "round", undoable: false, order }) };
  },
});

const acting = (state: BattleState): Fighter | undefined => membersOf(state).find((each) => hasTurn(state, each));

const waitsForDefence = (state: BattleState): boolean =>
  state.cards.some(
    ({ record }) =>
      record.kind === "use" &&
      record.moment === momentIn(state) &&
      !record.interrupter &&
      record.rows.some((row) => row.state === "open" && isMember(state, { id: row.target })),
  );

function loseAction({ state, ledger }: BattleContext, fighter: Fighter): void {
  ledger.add(fighter, "cancelled", -1);
  ledger.set(fighter, "acted", roundOf(state));
  ledger.set(fighter, "lost", roundOf(state));
}

/** Ending a turn with her action unspent is taking no action. */
const endTurn: Rule<"endTurn"> = (context, choice) => {
  const { state, ledger } = context;
  const ruling = turns.endTurn(context, choice, null);
  return {
    // Her regeneration would come before a hit that should have felled her.
    warning: waitsForDefence(state) ? no("unanswered") : undefined,
    run() {
      const fighter = acting(state);
      const idle =
        fighter &&
        canAct(fighter) &&
        hasAction(state, fighter) &&
        !isPaused(state, fighter) &&
        fighter.values.rested < roundOf(state);
      if (idle && ledger.add(fighter, "warmth", 1)) ledger.set(fighter, "rested", roundOf(state));
      if (fighter && canAct(fighter) && losesAction(state, fighter)) loseAction(context, fighter);
      return ruling.run();
    },
  };
};

/** She has her action again, so she gives back the warmth that she had for taking none. */
const backTurn: Rule<"backTurn"> = (context, choice) => {
  const { state, ledger } = context;
  const ruling = turns.backTurn(context, choice, null);
  return withoutCard(() => {
    ruling.run();
    const fighter = acting(state);
    if (fighter?.values.rested !== roundOf(state)) return;
    ledger.add(fighter, "warmth", -1);
    ledger.set(fighter, "rested", 0);
  });
};

export const TURN_ACTIONS = { ...turns, endTurn, backTurn };
