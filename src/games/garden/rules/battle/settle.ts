import { hasAction, loseCharge } from "./costs.ts";
import { canAct, type Fighter, stateOf } from "./fighter.ts";
import { type BattleContext, hasTurn, roundOf } from "./state.ts";

/** What she loses with her HP, or with her shape. */
export function succumb(context: BattleContext, fighter: Fighter): void {
  const { values } = fighter;
  if (values.hp >= 0 && values.transformed) return;
  if (stateOf(fighter) === "detransformed") context.ledger.set(fighter, "transformed", false);
  if (values.hp < 0) context.ledger.set(fighter, "held", 0);
  if (values.hp < 0 || !values.transformed) loseCharge(context, fighter);
}

/** Once a round, however often the tracker is stepped back. */
function beginTurn({ state, ledger }: BattleContext, fighter: Fighter): void {
  if (fighter.values.began >= roundOf(state)) return;
  ledger.set(fighter, "began", roundOf(state));
  ledger.add(fighter, "hp", 1);
  ledger.add(fighter, "warmth", 1);
}

function loseAction({ state, ledger }: BattleContext, fighter: Fighter): void {
  if (!fighter.values.cancelled || !hasAction(state, fighter)) return;
  ledger.add(fighter, "cancelled", -1);
  ledger.set(fighter, "acted", roundOf(state));
  ledger.set(fighter, "lost", roundOf(state));
}

/** What follows by itself from any change, whether a rule, an undo or an edit by hand made it. */
export function settle(context: BattleContext): void {
  for (const fighter of context.state.fighters) {
    if (!context.writable(fighter.id)) continue;
    succumb(context, fighter);
    if (!hasTurn(context.state, fighter) || !canAct(fighter)) continue;
    beginTurn(context, fighter);
    loseAction(context, fighter);
  }
}
