/** A battle's way through its rounds and turns, which is the same in every game. */
import type { Choice } from "./choice.ts";
import { type Change, netChanges, same } from "./ledger.ts";
import { type ActionRecord, requireGm, type Ruling } from "./step.ts";
import { nextUp, type Place, turnBefore, turnKey, type TurnState } from "./turn-state.ts";
import { cannot, type Refusal } from "./util/refusal.ts";

/** A game's side of keeping time in one battle. */
export interface TurnRules<Told extends ActionRecord> {
  gm: boolean;
  clock: TurnState;
  members: string[];
  canAct: (id: string) => boolean;
  setClock(clock: TurnState): void;
  /** Plays the start of a round. `tell` is called once the clock has been set. */
  openRound(round: number): { order: Place[]; tell(): Told };
  /** The order with these newcomers in it. */
  admit(ids: string[]): Place[];
}

/** A round that has been played before, and was stepped back from, begins again without its effects. */
function enterRound<Told extends ActionRecord>(keeper: TurnRules<Told>, round: number): Told | null {
  const { reached, order } = keeper.clock;
  const opened = round > reached ? keeper.openRound(round) : null;
  const clock = { round, reached: Math.max(round, reached), turn: "", done: [], order: opened?.order ?? order };
  clock.turn = nextUp(clock, keeper.canAct);
  keeper.setClock(clock);
  return opened?.tell() ?? null;
}

/** The clock, if it is still where the user saw it. */
function clockSeen({ clock }: TurnRules<ActionRecord>, { option }: Choice): TurnState {
  if (clock.round === 0) throw cannot("notBegun");
  if (option !== turnKey(clock)) throw cannot("turnOver");
  return clock;
}

function setClock(keeper: TurnRules<ActionRecord>, clock: TurnState): null {
  keeper.setClock(clock);
  return null;
}

export function begin<Told extends ActionRecord>(keeper: TurnRules<Told>): Ruling<Told> {
  requireGm(keeper);
  if (keeper.clock.round > 0) throw cannot("begun");
  if (!keeper.members.length) throw cannot("empty");
  return { run: () => enterRound(keeper, 1) };
}

export function endTurn<Told extends ActionRecord>(keeper: TurnRules<Told>, choice: Choice): Ruling<Told> {
  const seen = clockSeen(keeper, choice);
  if (choice.by !== seen.turn) requireGm(keeper);
  return {
    run() {
      const { round, reached, order } = seen;
      const done = !seen.turn || seen.done.includes(seen.turn) ? seen.done : [...seen.done, seen.turn];
      const clock = { round, reached, turn: "", done, order };
      clock.turn = nextUp(clock, keeper.canAct);
      return clock.turn ? setClock(keeper, clock) : enterRound(keeper, round + 1);
    },
  };
}

export function backTurn<Told extends ActionRecord>(keeper: TurnRules<Told>, choice: Choice): Ruling<Told> {
  requireGm(keeper);
  const earlier = turnBefore(clockSeen(keeper, choice), keeper.canAct);
  if (!earlier) throw cannot("firstTurn");
  return { run: () => setClock(keeper, earlier) };
}

export function nextRound<Told extends ActionRecord>(keeper: TurnRules<Told>, choice: Choice): Ruling<Told> {
  requireGm(keeper);
  const { round } = clockSeen(keeper, choice);
  return { run: () => enterRound(keeper, round + 1) };
}

export function backRound<Told extends ActionRecord>(keeper: TurnRules<Told>, choice: Choice): Ruling<Told> {
  requireGm(keeper);
  const { round } = clockSeen(keeper, choice);
  if (round <= 1) throw cannot("firstTurn");
  return { run: () => enterRound(keeper, round - 1) };
}

/** Catches up with what was done outside the rules: a newcomer, a removal, a round set by a macro, an edit by hand. */
export function catchUp<Told extends ActionRecord>(keeper: TurnRules<Told>): Told | null {
  const { clock } = keeper;
  if (!clock.round) return null;
  if (clock.round > clock.reached) return enterRound(keeper, clock.round);
  const newcomers = keeper.members.filter((id) => !clock.order.some((each) => each.id === id));
  const next = newcomers.length ? { ...clock, order: keeper.admit(newcomers) } : clock;
  const lost = !next.turn || next.done.includes(next.turn);
  return setClock(keeper, lost ? { ...next, turn: nextUp(next, keeper.canAct) || next.turn } : next);
}

/** Blank outside a battle. */
export const momentAt = (clock: TurnState | undefined): string => (clock?.round ? turnKey(clock) : "");

/** A card that moved the clock cannot be undone once the clock has moved again. */
export function movedOn(history: readonly Change[], clock: TurnState | undefined): Refusal | undefined {
  const moved = netChanges(history).some((each) => each.key === "clock" && "to" in each && !same(each.to, clock));
  return moved ? cannot("movedOn") : undefined;
}

/** Highest first. The `favoured` win ties, and other ties keep the order that they came in. */
export function withInitiative(
  placed: readonly Place[],
  ids: readonly string[],
  faces: readonly number[],
  favoured: readonly string[],
): Place[] {
  const rank = ({ id }: Place): number => Number(!favoured.includes(id));
  return [...placed, ...ids.map((id, index) => ({ id, initiative: faces[index] ?? 0 }))].sort(
    (a, b) => b.initiative - a.initiative || rank(a) - rank(b),
  );
}
