/** The dice that a character keeps between a card that her player undid and her next one. */
import type { Card } from "./card.ts";
import type { KeptDice } from "./dice.ts";
import { requireGm, type RuleContext, type Ruling, withoutCard } from "./rule.ts";
import { type BaseState, findFighter, roundOf } from "./state.ts";
import { cannot } from "./util/refusal.ts";

/** It is in no card's history, since no undo gives it back. */
export const KEPT_DICE = "keptDice";

const turnIn = (state: BaseState): string => (roundOf(state) && state.battle?.id) || "";

export function keptBy(state: BaseState, id = ""): KeptDice["rolls"] {
  const kept = findFighter(state, id)?.values.keptDice;
  return kept?.turn === turnIn(state) ? kept.rolls : [];
}

export function setKept({ state, ledger }: RuleContext, id: string, rolls: KeptDice["rolls"]): void {
  const fighter = findFighter(state, id);
  if (fighter) ledger.set(fighter, KEPT_DICE, rolls.length ? { turn: turnIn(state), rolls } : null);
}

export function keepDiceOf(context: RuleContext, { record: { by }, dice }: Card): void {
  if (dice?.used.length) setKept(context, by, [...dice.used, ...dice.spare, ...keptBy(context.state, by)]);
}

export function allowReroll(context: RuleContext, by = ""): Ruling<never> {
  requireGm(context);
  if (!keptBy(context.state, by).length) throw cannot("noDiceKept");
  return withoutCard(() => setKept(context, by, []));
}
