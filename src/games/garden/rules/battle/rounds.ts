/** Initiative, and the passing of turns. */
import type { Place } from "../../../../engine/turn-state.ts";
import { D10_FACES } from "../success-pool.ts";
import { hasAction, isPaused } from "./costs.ts";
import { canAct, type Fighter } from "./fighter.ts";
import { type GardenRecord, newRecord, type Rule } from "./records.ts";
import { freshen } from "./simple-actions.ts";
import { type BattleContext, battleOf, hasTurn, membersOf, no, roundOf } from "./state.ts";
import * as turns from "../../../../engine/turns.ts";

/** Knights win ties. */
function withInitiative(context: BattleContext, placed: readonly Place[], fighters: readonly Fighter[]): Place[] {
  const faces = fighters.length ? context.roll(fighters.length, D10_FACES) : [];
  const knights = context.state.fighters.filter(({ kind }) => kind === "knight").map(({ id }) => id);
  return turns.withInitiative(
    placed,
    fighters.map(({ id }) => id),
    faces,
    knights,
  );
}

function keeperOf(context: BattleContext): turns.TurnRules<GardenRecord> {
  const battle = battleOf(context.state);
  const members = membersOf(context.state);
  return {
    gm: context.gm,
    clock: battle.values.clock,
    members: battle.members,
    canAct: (id) => members.some((each) => each.id === id && canAct(each)),
    setClock: (clock) => context.ledger.set(battle, "clock", clock),
    admit(ids) {
      const newcomers = members.filter(({ id }) => ids.includes(id));
      for (const fighter of newcomers) if (!fighter.values.began) freshen(context, fighter);
      return withInitiative(context, battle.values.clock.order, newcomers);
    },
    openRound(round) {
      if (round === 1) for (const fighter of members) freshen(context, fighter);
      const order = withInitiative(context, [], members);
      return { order, tell: () => ({ ...newRecord(context, ""), kind: "round", undoable: false, order }) };
    },
  };
}

const acting = ({ state }: BattleContext): Fighter | undefined => membersOf(state).find((each) => hasTurn(state, each));

export const begin: Rule = (context) => turns.begin(keeperOf(context));
export const nextRound: Rule = (context, choice) => turns.nextRound(keeperOf(context), choice);
export const backRound: Rule = (context, choice) => turns.backRound(keeperOf(context), choice);
export const tidy: Rule = (context) => ({ run: () => context.state.battle && turns.catchUp(keeperOf(context)) });

/** All that lasts one battle is stored with its id, so there is nothing to clear. */
export const finish: Rule = () => ({ run: () => null });

/** Ending a turn with her action unspent is taking no action. */
export const endTurn: Rule = (context, choice) => {
  const { state, ledger } = context;
  const ruling = turns.endTurn(keeperOf(context), choice);
  return {
    // Her regeneration would come before a hit that should have felled her.
    warning: state.unanswered ? no("unanswered") : undefined,
    run() {
      const fighter = acting(context);
      const idle =
        fighter &&
        canAct(fighter) &&
        hasAction(state, fighter) &&
        !isPaused(state, fighter) &&
        fighter.values.rested < roundOf(state);
      if (idle && ledger.add(fighter, "warmth", 1)) ledger.set(fighter, "rested", roundOf(state));
      return ruling.run();
    },
  };
};

/** She has her action again, so she gives back the warmth that she had for taking none. */
export const backTurn: Rule = (context, choice) => {
  const ruling = turns.backTurn(keeperOf(context), choice);
  return {
    run() {
      ruling.run();
      const fighter = acting(context);
      if (fighter?.values.rested !== roundOf(context.state)) return null;
      context.ledger.add(fighter, "warmth", -1);
      context.ledger.set(fighter, "rested", 0);
      return null;
    },
  };
};
