/** Undoing a card, with the later cards that rest on it. */
import type { Card } from "./card.ts";
import type { BaseChoice } from "./choice.ts";
import { keepDiceOf } from "./kept-dice.ts";
import { type Change, same } from "./ledger.ts";
import { setsTurn, takeBack } from "./rebase.ts";
import type { RuleContext, Ruling } from "./rule.ts";
import type { GameRules } from "./rules.ts";
import { type BaseState, momentIn } from "./state.ts";
import { restsOnSummons } from "./summons.ts";
import { cannot, Refusal, RESTED_ON } from "./util/refusal.ts";

type UndoRules<State extends BaseState> = Pick<
  GameRules<State, BaseChoice>,
  "limitsOf" | "settle" | "restsOn" | "undoRefusal"
>;

/** For a game's `restsOn`. */
export const hasChanged = ({ history }: Card, who: string, ...keys: string[]): boolean =>
  history.some((each) => each.who === who && keys.includes(each.key) && ("by" in each || !same(each.from, each.to)));

/** Stands in for the changes of a card that made none, since a later one may rest on its having happened. */
const NO_CHANGE: Change = { who: "", key: "", by: 0, tag: "" };

/** The card and all that rests on it, oldest first. Whatever a battle has seen since a card set its turn rests on that. */
function withDependants<State extends BaseState>(state: State, card: Card, { restsOn }: UndoRules<State>): Card[] {
  const { cards } = state;
  const depends = (other: Card, earlier: Card, change: Change): boolean => {
    const { who, step = 0 } = change;
    // An older card may have waited, and landed since.
    const isLater =
      cards.indexOf(other) > cards.indexOf(earlier)
        ? other.step >= step
        : other.history.some((each) => each.who === who && (each.step ?? 0) > step);
    if (!isLater) return false;
    if (setsTurn(change)) return other.record.battle === who;
    return restsOnSummons(other, change) || (restsOn?.(state, other, change, earlier.record) ?? false);
  };
  const found = new Set([card]);
  for (const earlier of found) {
    const changes = earlier.history.length ? earlier.history : [NO_CHANGE];
    for (const other of cards)
      if (!found.has(other) && changes.some((change) => depends(other, earlier, change))) found.add(other);
  }
  return cards.filter((each) => found.has(each));
}

/** What a GM is asked before more than the card itself is taken back. */
function warningFor(state: BaseState, card: Card, undone: Card[]): Refusal | undefined {
  const dependants = undone.filter((each) => each !== card);
  if (dependants.length) return new Refusal(RESTED_ON, { cards: dependants.map(({ id }) => id).join(" ") });
  const turn = card.history.findLast(setsTurn);
  return turn && "to" in turn && !same(turn.to, state.battle?.values.clock) ? cannot("movedOn") : undefined;
}

/** A player takes back her own cards, the latest first and in the same turn. Anything else is the GM's to undo. */
function requireRight({ state, gm, controls }: RuleContext, { record, latest }: Card, undone: Card[]): void {
  if (gm) return;
  if (!(record.undoable && latest && controls(record.by))) throw new Refusal("MH.Table.GmUndo");
  if (record.moment !== momentIn(state)) throw cannot("undoLate");
  if (undone.length > 1) throw cannot("builtOn");
}

/** One step reads one battle, and none that has ended. */
function requireBattleAtHand({ battle }: BaseState, card: Card, undone: Card[]): void {
  const elsewhere = undone.filter(({ record }) => record.battle && record.battle !== battle?.id);
  if (elsewhere.some(({ history }) => history.some(setsTurn))) throw cannot("noBattle");
  if (elsewhere.some(({ record }) => record.battle !== card.record.battle)) throw cannot("restedOnElsewhere");
}

/** What follows from an undo, such as a row stepping forward, goes to the latest card that had a part in it. */
function settleOnto<State extends BaseState>(context: RuleContext<State>, { settle }: UndoRules<State>): void {
  const { state, ledger } = context;
  const before = ledger.changes.length;
  ledger.tagged("undo", () => settle?.(context));
  const cards = state.cards.filter(({ history }) => history.length).sort((a, b) => a.step - b.step);
  for (const change of ledger.changes.slice(before)) {
    const card = cards.findLast(({ history }) => history.some(({ who }) => who === change.who)) ?? cards.at(-1);
    card?.history.push({ ...change, step: state.stepCount });
  }
}

export function undo<State extends BaseState>(
  context: RuleContext<State>,
  card: Card,
  rules: UndoRules<State>,
): Ruling<never> {
  const { state, events, gm } = context;
  const undone = withDependants(state, card, rules);
  requireRight(context, card, undone);
  const refusal = rules.undoRefusal?.(context, card);
  if (refusal) throw refusal;
  requireBattleAtHand(state, card, undone);
  return {
    warning: warningFor(state, card, undone),
    run() {
      takeBack(context, undone, rules.limitsOf);
      state.cards = state.cards.filter((each) => !undone.includes(each));
      for (const each of undone) {
        each.history = [];
        const before = state.cards.findLast(({ record }) => record.by === each.record.by);
        if (before && each.latest) before.latest = true;
      }
      settleOnto(context, rules);
      if (!gm) keepDiceOf(context, card);
      events.push({ kind: "undone" });
      return null;
    },
  };
}
