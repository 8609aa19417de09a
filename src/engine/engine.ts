/**
 * One game's battles as a state machine. `pending` says who must decide what, `legal` what she can choose, and `apply`
 * carries one choice out. Buttons, the board, the bot and the forecast all go through these.
 */
import { type ActionRecord, type Card, isRoundOf } from "./card.ts";
import { type AnyRequestFields, type ChoiceRequest, fromRequest, SHARED_FIELDS, toRequest } from "./choice-request.ts";
import type { BaseChoice, Decision, SharedChoice } from "./choice.ts";
import { type CardDice, cardDiceFrom, type Dice, rollingOn } from "./dice.ts";
import type { BattleEvent } from "./events.ts";
import { allowReroll, keptBy, setKept } from "./kept-dice.ts";
import { type Change, Ledger, netChanges } from "./ledger.ts";
import { pendingIn, sharedChoices } from "./pending.ts";
import { setsTurn } from "./rebase.ts";
import { type BaseRule, type Caller, GM, type RuleContext, type Ruling } from "./rule.ts";
import type { GameRules } from "./rules.ts";
import {
  type BaseState,
  cardAt,
  type FighterIn,
  fork,
  membersOf,
  momentIn,
  type RecordIn,
  type Side,
} from "./state.ts";
import { rowsOf } from "./targets.ts";
import { undo } from "./undo.ts";
import { findById } from "./util/memo.ts";
import { cannot, Refusal, Warning } from "./util/refusal.ts";

/** Why a caller cannot simply make a choice. It is `final` when not even a GM can. */
export interface Validation {
  reason: Refusal;
  final: boolean;
}

export interface Legal<Choice> {
  choice: Choice;
  /** A reason against it that a GM may overrule. */
  warning: Refusal | undefined;
  /** What it would change, or `null` when that depends on dice. */
  preview: () => Change[] | null;
}

export interface Outcome<Recorded extends ActionRecord = ActionRecord> {
  changes: Change[];
  events: BattleEvent[];
  /** The card that was begun, answered or undone, as it now is. */
  card: Card<Recorded> | null;
}

/** Without a caller, each call is the GM's. */
export interface Engine<State extends BaseState = BaseState, Choice extends BaseChoice = BaseChoice> {
  /** In the order in which they should be settled. */
  pending(state: State): Decision[];
  /** The decision need not be pending: what is out of turn comes with a warning. */
  legal(state: State, decision: Decision, caller?: Caller): Legal<Choice | SharedChoice>[];
  /** Changes the state in place. It throws a refusal, or a `Warning` unless a GM forces it. */
  apply(
    state: State,
    choice: Choice | SharedChoice,
    dice: Dice,
    caller?: Caller,
    force?: boolean,
  ): Outcome<RecordIn<State>>;
  /** A copy that can be played on. */
  fork(state: State): State;
  /** The two halves of `legal`, for a bot that validates only its best choice. */
  choices(state: State, decision: Decision): (Choice | SharedChoice)[];
  validate(state: State, choice: Choice | SharedChoice, caller?: Caller): Validation | null;
  /** Makes a step's changes on a new reading of the state. */
  replay(state: State, changes: readonly Change[]): void;
  participantsOf(record: RecordIn<State>): string[];
  sideOf(fighter: FighterIn<State>): Side;
  canAct(fighter: FighterIn<State>): boolean;
  /** Whether a side has members, and none who can act. */
  isBeaten(state: State, side: Side): boolean;
  fromRequest(request: ChoiceRequest): Choice | SharedChoice;
  toRequest(choice: Choice | SharedChoice): Partial<ChoiceRequest>;
}

class NeedsDice extends Error {}

const noDice: Dice = () => {
  throw new NeedsDice();
};

/** A player's new card begins with the dice that she has kept. Initiative, which her End turn may roll, is not hers. */
function diceFor(state: BaseState, { kind, by }: BaseChoice, card: Card | undefined, { gm }: Caller): CardDice {
  if (card) return card.dice ?? cardDiceFrom();
  return cardDiceFrom(gm || kind === "endTurn" || kind === "tidy" ? [] : keptBy(state, by));
}

/** A turn passes with no card. Whatever else that changes is kept on the round's, and is undone with it. */
function addToRound({ cards, battle }: BaseState, history: Change[]): void {
  const round = history.some(setsTurn) && cards.findLast(({ record }) => isRoundOf(record, battle?.id));
  if (!round) return;
  round.history.push(...history.filter((each) => !setsTurn(each)));
}

export function createEngine<State extends BaseState, Own extends BaseChoice>(
  rules: GameRules<State, Own>,
): Engine<State, Own> {
  type Choice = Own | SharedChoice;
  // A choice's kind finds the rule that takes that kind, which the compiler cannot follow.
  const [actions, reactions] = [rules.actions, rules.reactions].map(
    (table: object) => new Map(Object.entries(table) as [string, BaseRule<State, BaseChoice>][]),
  );
  const requestFields: AnyRequestFields = { ...SHARED_FIELDS, ...rules.requestFields };
  const { sideOf, canAct, limitsOf, settle } = rules;

  /** A check that has been changed before has a card, under the check's id, which the next change goes on with. */
  const cardFor = (state: State, { card, check }: BaseChoice): Card<RecordIn<State>> | undefined =>
    card ? cardAt(state, card) : check ? findById(state.cards, check) : undefined;

  function contextFor(state: State, card: Card | undefined, roll: Dice, caller: Caller): RuleContext<State> {
    const { gm, controls, writable, unseen } = caller;
    const ledger = new Ledger(state, limitsOf, card?.history);
    return { state, ledger, events: [], roll, gm, controls, writable, unseen, latest: card?.latest ?? true };
  }

  function rule(
    context: RuleContext<State>,
    choice: BaseChoice,
    card?: Card<RecordIn<State>>,
  ): Ruling<RecordIn<State>> {
    if (choice.kind === "undo" && card) return undo(context, card, rules);
    if (choice.kind === "allowReroll") return allowReroll(context, choice.by);
    if (!(choice.by ? context.controls(choice.by) : context.gm)) throw new Refusal("MH.Table.NotYours");
    const found = (choice.card ? reactions : actions)?.get(choice.kind);
    if (!found) throw cannot("card");
    return found(context, choice, card?.record ?? null);
  }

  function validate(state: State, choice: Choice, caller = GM): Validation | null {
    try {
      const card = cardFor(state, choice);
      const { warning } = rule(contextFor(state, card, noDice, caller), choice, card);
      return warning ? { reason: warning, final: false } : null;
    } catch (error) {
      if (error instanceof Refusal) return { reason: error, final: true };
      throw error;
    }
  }

  function apply(state: State, choice: BaseChoice, roll: Dice, caller = GM, force = false): Outcome<RecordIn<State>> {
    let card = cardFor(state, choice);
    const dice = state.sealed ? undefined : diceFor(state, choice, card, caller);
    const context = contextFor(state, card, dice ? rollingOn(dice, roll) : roll, caller);
    const ruling = rule(context, choice, card);
    if (ruling.warning && !(force && caller.gm)) throw new Warning(ruling.warning.key, ruling.warning.words);
    const step = ++state.stepCount;
    const record = ruling.run();
    const { events, ledger } = context;
    if (choice.kind === "undo") return { changes: ledger.changes, events, card: card ?? null };
    settle?.(context);
    const history = state.sealed ? ledger.history : ledger.history.map((each) => ({ step, ...each }));
    if (record && !choice.card) record.moment = momentIn(state);
    if (card) Object.assign(card, { record: record ?? card.record, history, step, dice });
    else if (record) {
      for (const earlier of state.cards) if (earlier.record.by === record.by) earlier.latest = false;
      card = { id: choice.check || String(++state.cardCount), record, history, latest: true, step, dice };
      state.cards.push(card);
      if (dice?.used.length) setKept(context, record.by, []);
    } else if (!state.sealed) addToRound(state, history);
    return { changes: ledger.changes, events, card: card ?? null };
  }

  function preview(state: State, choice: Choice, caller: Caller): Change[] | null {
    try {
      return netChanges(apply(fork(state), choice, noDice, { ...caller, gm: true }, true).changes);
    } catch (error) {
      if (error instanceof NeedsDice) return null;
      throw error;
    }
  }

  const choices = (state: State, decision: Decision): Choice[] =>
    rules.choices[decision.kind]?.(state, decision) ?? sharedChoices(state, decision);

  return {
    pending: (state) => pendingIn(state, rules),
    legal: (state, decision, caller = GM) =>
      choices(state, decision).flatMap((choice) => {
        const found = validate(state, choice, caller);
        return found?.final ? [] : { choice, warning: found?.reason, preview: () => preview(state, choice, caller) };
      }),
    apply,
    fork,
    choices,
    validate,
    replay: (state, changes) => new Ledger(state, limitsOf).replay(changes),
    participantsOf: (record) => [
      record.by,
      ...rowsOf(record).map(({ target }) => target),
      ...(rules.othersOn?.(record) ?? []),
    ],
    sideOf,
    canAct,
    isBeaten(state, side) {
      const members = membersOf<FighterIn<State>>(state);
      return (
        !members.some((each) => sideOf(each) === side && canAct(each)) && members.some((each) => sideOf(each) === side)
      );
    },
    fromRequest: (request) => fromRequest(requestFields, request) as Choice,
    toRequest: (choice) => toRequest(requestFields, choice),
  };
}
