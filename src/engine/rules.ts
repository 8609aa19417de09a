/** What a game gives the engine. */
import type { Card } from "./card.ts";
import type { RequestFields } from "./choice-request.ts";
import type { BaseChoice, ChoiceOf, Decision, SharedChoice } from "./choice.ts";
import type { Change, Entity } from "./ledger.ts";
import type { BaseRule, RuleContext } from "./rule.ts";
import type { BaseState, FighterIn, RecordIn, Side } from "./state.ts";
import type { Refusal } from "./util/refusal.ts";

type RuleTable<State extends BaseState, Choice extends BaseChoice> = {
  [Kind in Choice["kind"]]?: BaseRule<State, ChoiceOf<Choice, Kind>>;
};

export interface GameRules<State extends BaseState, Choice extends BaseChoice> {
  /** The rules for the choices that begin a card, and for those that answer one. */
  actions: RuleTable<State, Choice | SharedChoice>;
  reactions: RuleTable<State, Choice | SharedChoice>;
  requestFields: RequestFields<Choice>;
  /** For each kind of decision, all that she might choose. The rules then say which of those she can. */
  choices: Record<string, (state: State, decision: Decision) => (Choice | SharedChoice)[]>;
  /** What is to be decided about one card, in order. Without it, each waiting row asks its target or the GM. */
  cardDecisions?: (state: State, card: Card<RecordIn<State>>) => Decision[];
  /** What else is to be decided before the turn ends. Without it, whoever has the turn may take an `action`. */
  turnDecisions?: (state: State) => Decision[];
  sideOf: (fighter: FighterIn<State>) => Side;
  canAct: (fighter: FighterIn<State>) => boolean;
  /** The least and the most that a number can be. */
  limitsOf(this: void, entity: Entity, key: string): readonly [min: number, max: number];
  /** What follows by itself from any change, whether a rule, an undo or an edit by hand made it. */
  settle?: (context: RuleContext<State>) => void;
  /** When an undo would not be fair, or could not be whole. */
  undoRefusal?: (context: RuleContext<State>, card: Card<RecordIn<State>>) => Refusal | undefined;
  /**
   * Whether a later card could not have been played without this change of an earlier one. It is then undone with it.
   * Changing the same value is not enough: the engine works that out for the cards that stay.
   */
  restsOn?: (state: State, later: Card<RecordIn<State>>, change: Change, earlier: RecordIn<State>) => boolean;
  /** Whom a card names, besides its user and its targets. */
  othersOn?: (record: RecordIn<State>) => string[];
}
