/**
 * Takes cards' changes out of the past, and leaves the later cards' histories as they would have been without them.
 * The values are then always the first ones plus the histories that stand, so cards can be undone in any order.
 */
import type { Card } from "./card.ts";
import { type Change, type Entity, findEntity, type Limits, same } from "./ledger.ts";
import type { RuleContext } from "./rule.ts";
import { clamp } from "./util/records.ts";

interface Entry {
  change: Change;
  undone: boolean;
}

/** A flight that passes the turn on is tagged. It is only a roll's result, and the battle can go on without it. */
export const setsTurn = ({ key, tag }: Change): boolean => key === "clock" && !tag;

/**
 * A value that a later card replaced again stays, and undoing that card then leads to what it was before both. Gives the
 * replacement that is left to reverse.
 */
function rebaseReplacements(entries: Entry[]): Change | undefined {
  let left: Extract<Change, { to: unknown }> | undefined;
  for (const { change, undone } of entries) {
    if ("by" in change) continue;
    // Otherwise it was edited by hand in between, and that is kept.
    const follows = left && (setsTurn(left) || same(left.to, change.from));
    if (left && follows && !undone) change.from = left.from;
    left = !undone ? undefined : left && follows ? { ...left, to: change.to } : change;
  }
  return left;
}

/**
 * What a later card has given back already, as by healing a hit, is not given back twice, and is no longer that card's
 * doing. Nor is what it added above a maximum that the undo has `lowered`. Gives the difference that is left to make.
 */
function rebaseDifferences(
  entries: Entry[],
  now: number,
  limitsAt: (step: number) => ReturnType<Limits>,
  lowered: boolean,
): number {
  let value = entries.reduce((before, { change }) => before - ("by" in change ? change.by : 0), now);
  let owed = 0;
  for (const { change, undone } of entries) {
    if (!("by" in change)) continue;
    value += change.by;
    if (undone) owed -= change.by;
    if (undone) continue;
    const [min, max] = limitsAt(change.step ?? 0);
    const [over, under] = [value + owed - max, min - value - owed];
    const given =
      change.by > 0
        ? clamp(over, 0, lowered ? change.by : clamp(owed, 0, change.by))
        : -clamp(under, 0, clamp(-owed, 0, -change.by));
    change.by -= given;
    owed -= given;
  }
  return owed;
}

/** For each value of those whom the undone cards changed, its changes since then, in order. */
function timelines(cards: readonly Card[], undone: readonly Card[]): Entry[][] {
  const entries = cards
    .flatMap((card) => card.history.map((change) => ({ change, undone: undone.includes(card) })))
    .sort((a, b) => (a.change.step ?? 0) - (b.change.step ?? 0));
  const touched = new Set<string>();
  const byValue = new Map<string, Entry[]>();
  for (const entry of entries) {
    const { who, key } = entry.change;
    if (entry.undone) touched.add(who);
    if (touched.has(who)) byValue.set(`${who} ${key}`, [...(byValue.get(`${who} ${key}`) ?? []), entry]);
  }
  return [...byValue.values()];
}

/** With the statuses and the like that she had just after that step, from which her limits then follow. */
function asAt(entity: Entity, cards: readonly Card[], step: number): Entity {
  const since = cards
    .flatMap(({ history }) => history.filter((change) => change.who === entity.id && (change.step ?? 0) > step))
    .sort((a, b) => (a.step ?? 0) - (b.step ?? 0));
  const values = { ...entity.values };
  for (const change of since.reverse()) if ("to" in change) values[change.key] = change.from;
  return { ...entity, cache: undefined, values };
}

/** What a lowered maximum holds back is the doing of the card that lowered it, and comes back when that is undone. */
function chargeToLimit(cards: readonly Card[], entity: Entity, withheld: Change, limitsOf: Limits): void {
  const maxAt = (step: number): number => limitsOf(asAt(entity, cards, step), withheld.key)[1];
  const lowers = ({ who, step = 0 }: Change): boolean => who === entity.id && maxAt(step - 1) > maxAt(step);
  const history = cards.findLast((card) => card.history.some(lowers))?.history;
  history?.push({ ...withheld, step: history.findLast(lowers)?.step });
}

export function takeBack({ state, ledger }: RuleContext, undone: readonly Card[], limitsOf: Limits): void {
  const values = timelines(state.cards, undone).flatMap((entries) => {
    const { who = "", key = "" } = entries[0]?.change ?? {};
    const entity = findEntity(state, who);
    return entity ? { entries, entity, key, limits: limitsOf(entity, key) } : [];
  });
  const kept = state.cards.filter((card) => !undone.includes(card));
  // Replacements come first because they move the limits.
  for (const { entries, entity, key } of values) {
    const left = rebaseReplacements(entries);
    if (left && "to" in left && (setsTurn(left) || same(entity.values[key], left.to)))
      ledger.set(entity, key, left.from);
  }
  for (const { entries, entity, key, limits } of values) {
    const limitsAt = (step: number): ReturnType<Limits> => limitsOf(asAt(entity, kept, step), key);
    const owed = rebaseDifferences(entries, Number(entity.values[key]), limitsAt, limitsOf(entity, key)[1] < limits[1]);
    const withheld = owed && owed - ledger.add(entity, key, owed);
    if (withheld) chargeToLimit(kept, entity, { who: entity.id, key, tag: "undo", by: -withheld }, limitsOf);
  }
}
