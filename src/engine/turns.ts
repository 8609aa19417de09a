/** A battle's way through its rounds and turns, which is the same in every game. */
import type { ChoiceOf, SharedChoice } from "./choice.ts";
import { type BaseRule, NO_CARD, requireGm, type RuleContext } from "./rule.ts";
import {
  type BaseFighter,
  type BaseState,
  battleOf,
  type FighterIn,
  findFighter,
  membersOf,
  type RecordIn,
  roundOf,
} from "./state.ts";
import { nextUp, type Place, turnBefore, turnKey, type TurnState } from "./turn-state.ts";
import { cannot } from "./util/refusal.ts";

/** A game's side of it. */
export interface TurnRules<State extends BaseState> {
  canAct: (fighter: FighterIn<State>) => boolean;
  /** The order with these newcomers in it. */
  admit(context: RuleContext<State>, newcomers: FighterIn<State>[]): Place[];
  /** Plays the start of a round. `record` is called once its first turn has been set. */
  openRound(context: RuleContext<State>, round: number): { order: Place[]; record(): RecordIn<State> };
}

type TurnKind = "begin" | "endTurn" | "backTurn" | "nextRound" | "backRound" | "tidy" | "finish";
export type TurnActions<State extends BaseState> = {
  [Kind in TurnKind]: BaseRule<State, ChoiceOf<SharedChoice, Kind>>;
};

export const turnStateOf = (state: BaseState): TurnState => battleOf(state).values.clock;

export function setTurnState({ state, ledger }: RuleContext, turnState: TurnState): null {
  ledger.set(battleOf(state), "clock", turnState);
  return null;
}

export function ableIn<Fighter extends BaseFighter>(
  state: BaseState<Fighter>,
  canAct: (fighter: Fighter) => boolean,
): (id: string) => boolean {
  return (id) => {
    const fighter = findFighter(state, id);
    return fighter !== undefined && canAct(fighter);
  };
}

/** Members who have no place in the order yet. */
export function newcomersIn<Fighter extends BaseFighter>(state: BaseState<Fighter>): Fighter[] {
  return membersOf(state).filter(({ id }) => !turnStateOf(state).order.some((each) => each.id === id));
}

/** The turn state, if it is still where the caller saw it. */
function turnStateSeen(state: BaseState, moment: string): TurnState {
  const turnState = turnStateOf(state);
  if (turnState.round === 0) throw cannot("notBegun");
  if (moment !== turnKey(turnState)) throw cannot("turnOver");
  return turnState;
}

/** The rules for the tracker's buttons. A game may wrap or replace any of them. */
export function turnActions<State extends BaseState>(rules: TurnRules<State>): TurnActions<State> {
  const able = (state: State): ((id: string) => boolean) => ableIn(state, rules.canAct);

  /** A round that has been played before, and was stepped back from, begins again without its effects. */
  function enterRound(context: RuleContext<State>, round: number): RecordIn<State> | null {
    const { reached, order } = turnStateOf(context.state);
    if (round > reached) context.events.push({ kind: "roundBegan", round });
    const opened = round > reached ? rules.openRound(context, round) : null;
    const turnState = { round, reached: Math.max(round, reached), turn: "", done: [], order: opened?.order ?? order };
    turnState.turn = nextUp(turnState, able(context.state));
    setTurnState(context, turnState);
    return opened?.record() ?? null;
  }

  /** Catches up with a newcomer, a removal, a round set by a macro, or an edit by hand. */
  function catchUp(context: RuleContext<State>): RecordIn<State> | null {
    const { state } = context;
    if (!roundOf(state)) return null;
    const turnState = turnStateOf(state);
    if (turnState.round > turnState.reached) return enterRound(context, turnState.round);
    const newcomers = newcomersIn<FighterIn<State>>(state);
    const next = newcomers.length ? { ...turnState, order: rules.admit(context, newcomers) } : turnState;
    const lost = !next.turn || next.done.includes(next.turn);
    return setTurnState(context, lost ? { ...next, turn: nextUp(next, able(state)) || next.turn } : next);
  }

  return {
    begin(context) {
      const { members, values } = battleOf(context.state);
      requireGm(context);
      if (values.clock.round > 0) throw cannot("begun");
      if (!members.length) throw cannot("empty");
      return { run: () => enterRound(context, 1) };
    },
    endTurn(context, { by, moment }) {
      const { round, reached, order, turn, done } = turnStateSeen(context.state, moment);
      if (by !== turn) requireGm(context);
      return {
        run() {
          const turnState = {
            round,
            reached,
            turn: "",
            done: !turn || done.includes(turn) ? done : [...done, turn],
            order,
          };
          turnState.turn = nextUp(turnState, able(context.state));
          return turnState.turn ? setTurnState(context, turnState) : enterRound(context, round + 1);
        },
      };
    },
    backTurn(context, { moment }) {
      requireGm(context);
      const earlier = turnBefore(turnStateSeen(context.state, moment), able(context.state));
      if (!earlier) throw cannot("firstTurn");
      return { run: () => setTurnState(context, earlier) };
    },
    nextRound(context, { moment }) {
      requireGm(context);
      const { round } = turnStateSeen(context.state, moment);
      return { run: () => enterRound(context, round + 1) };
    },
    backRound(context, { moment }) {
      requireGm(context);
      const { round } = turnStateSeen(context.state, moment);
      if (round <= 1) throw cannot("firstTurn");
      return { run: () => enterRound(context, round - 1) };
    },
    tidy: (context) => ({ run: () => catchUp(context) }),
    // What lasts one battle is stored with its id, so there is nothing to clear.
    finish: () => NO_CARD,
  };
}

/** One die for each, highest first. The `favoured` win ties, and other ties keep the order that they came in. */
export function rollInitiative<Fighter extends BaseFighter>(
  { state, roll }: RuleContext<BaseState<Fighter>>,
  placed: readonly Place[],
  rolling: readonly Fighter[],
  sides: number,
  favoured: (fighter: Fighter) => boolean,
): Place[] {
  const faces = rolling.length ? roll(rolling.length, sides) : [];
  const rank = ({ id }: Place): number => Number(!state.fighters.some((each) => each.id === id && favoured(each)));
  return [...placed, ...rolling.map(({ id }, index) => ({ id, initiative: faces[index] ?? 0 }))].sort(
    (a, b) => b.initiative - a.initiative || rank(a) - rank(b),
  );
}
