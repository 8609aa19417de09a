/** House: copies of a foe that join a battle when it is under way. Whoever reads the state has them waiting in it. */
import type { Card } from "./card.ts";
import type { Change } from "./ledger.ts";
import type { RuleContext } from "./rule.ts";
import { setTurnState, turnStateOf } from "./turns.ts";

export interface Summons {
  /** The name of a foe in the world or the compendium. */
  who: string;
  count: number;
}

export const MAX_SUMMONED = 6;

/** Like kept dice it is the shared code's to save, by putting the copy into the battle or taking it out. */
export const WAITING = "waiting";

/** They act from the next round. */
export function summon(context: RuleContext, { who, count }: Summons): void {
  const { state, ledger, events } = context;
  const called = state.fighters.filter(({ reserve, values }) => reserve === who && values.waiting).slice(0, count);
  for (const each of called) {
    ledger.set(each, WAITING, false);
    events.push({ kind: "summoned", target: each.id });
  }
  const turnState = turnStateOf(state);
  // Tagged, since it does not move the turn.
  ledger.tagged(WAITING, () =>
    setTurnState(context, { ...turnState, done: [...turnState.done, ...called.map(({ id }) => id)] }),
  );
}

/** For a game's `restsOn`: whatever a summoned foe has done or suffered. */
export const restsOnSummons = ({ record, history }: Card, { who, key }: Change): boolean =>
  key === WAITING && record.kind !== "round" && (record.by === who || history.some((each) => each.who === who));
