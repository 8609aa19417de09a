export interface Place {
  id: string;
  initiative: number;
}

/** Where a battle stands in time. Turns go by who has not had one, so a change of order never skips or repeats one. */
export interface TurnState {
  /** 0 before the battle begins. */
  round: number;
  /** The latest round whose start has been played, which stepping back does not lower. */
  reached: number;
  turn: string;
  done: string[];
  order: Place[];
}

export const NOT_BEGUN: TurnState = { round: 0, reached: 0, turn: "", done: [], order: [] };

/** The first in the order who can act and has not, or blank when the round is over. */
export function nextUp({ order, done }: TurnState, canAct: (id: string) => boolean): string {
  // Those who are done are nearly always in the order's own sequence, which saves a search for each.
  let next = 0;
  for (const { id } of order) {
    if (id === done[next]) next++;
    else if (canAct(id) && !done.includes(id)) return id;
  }
  return "";
}

/** One turn earlier, or `null` at the very start. */
export function turnBefore(turnState: TurnState, canAct: (id: string) => boolean): TurnState | null {
  const present = turnState.order.map(({ id }) => id);
  const done = turnState.done.filter((id) => present.includes(id));
  if (!done.length && turnState.round <= 1) return null;
  const earlier = done.length
    ? { ...turnState, done }
    : { ...turnState, round: turnState.round - 1, done: present.filter(canAct) };
  return { ...earlier, turn: earlier.done.at(-1) ?? "", done: earlier.done.slice(0, -1) };
}

/** Names one turn, so that a request to end it cannot end the next one instead. */
export function turnKey({ round, turn }: TurnState): string {
  return `${round}:${turn}`;
}
