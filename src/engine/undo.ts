/** Taking a card back. */
import type { ActionRecord, Card } from "./card.ts";
import { type Change, netChanges, same } from "./ledger.ts";
import { type RuleContext, type Ruling, withoutCard } from "./rule.ts";
import { momentIn } from "./state.ts";
import { cannot, Refusal } from "./util/refusal.ts";

/** A card that moved the turn cannot be undone once the turn has moved again. */
function movedOn({ state, ledger }: RuleContext): Refusal | undefined {
  const { clock } = state.battle?.values ?? {};
  const moved = netChanges(ledger.history).some(
    (each) => each.key === "clock" && "to" in each && !same(each.to, clock),
  );
  return moved ? cannot("movedOn") : undefined;
}

/** A player undoes a card only in the turn that it was made in. */
export const undoneLate = ({ state, gm }: RuleContext, { moment }: ActionRecord): Refusal | undefined =>
  !gm && moment !== momentIn(state) ? cannot("undoLate") : undefined;

export const usualUndoRefusal = (context: RuleContext, record: ActionRecord): Refusal | undefined =>
  movedOn(context) ?? undoneLate(context, record);

/**
 * Splits an undone card's history from a later card's that set some of the same values, as by giving one status twice.
 * Those values stay, and undoing the later card then takes them back to what they were before both.
 */
function rebaseUndo(undone: readonly Change[], later: readonly Change[]): [undone: Change[], later: Change[]] {
  const alike = (a: Change, b: Change): boolean =>
    "to" in a && "to" in b && a.who === b.who && a.key === b.key && same(a.to, b.to);
  return [
    undone.filter((each) => !later.some((other) => alike(each, other))),
    later.map((each) => {
      const first = undone.find((other) => alike(each, other));
      return first && "to" in first && "to" in each && same(each.from, each.to) ? { ...each, from: first.from } : each;
    }),
  ];
}

/** A player takes back her own cards, the latest first. Anything else is the GM's to undo. */
export function undo(context: RuleContext, card: Card, refusal: Refusal | undefined): Ruling<never> {
  const { state, ledger, events, gm, controls } = context;
  const { undoable, by } = card.record;
  if (!gm && !(undoable && card.latest && controls(by))) throw new Refusal("MH.Table.GmUndo");
  if (refusal) throw refusal;
  return withoutCard(() => {
    for (const later of state.cards.slice(state.cards.indexOf(card) + 1))
      [ledger.history, later.history] = rebaseUndo(ledger.history, later.history);
    ledger.reverse();
    state.cards = state.cards.filter((each) => each !== card);
    const before = state.cards.findLast(({ record }) => record.by === by);
    if (before && card.latest) before.latest = true;
    events.push({ kind: "undone" });
  });
}
