/** Which of a card's events are news to this tab, and which of those this user may know of. */
import { type BattleEvent, namedIn } from "../../engine/events.ts";
import { type StoredCard, mayRead } from "../battle/card.ts";
import { actorAt } from "../helpers/boundary.ts";
import { presenceIn, combatOf } from "../battle/combats.ts";
import { rowsOf } from "../../engine/targets.ts";

export interface Arrival {
  /** The host's count of steps when the card's write arrived. */
  count: number;
  /** No step has been counted since this tab opened, so an edit of a card may hold only what came before. */
  mayBeOld: boolean;
}

const heard = new WeakMap<ChatMessage.Implementation, number>();

/** The host logs a step before it writes its card, so an event with a lower stamp is being put back or imported. */
export function newEvents({ message, events }: StoredCard, { count, mayBeOld }: Arrival): BattleEvent[] {
  const known = heard.get(message) ?? (mayBeOld ? events.length : 0);
  heard.set(message, events.length);
  return events.slice(known).flatMap(({ stamp, ...event }) => (stamp >= count ? event : []));
}

function isHiddenFromMe(id: string): boolean {
  const actor = actorAt(id);
  return (
    !game.user.isGM && !actor?.isOwner && (presenceIn(combatOf(id), id) === "hidden" || actor?.token?.hidden === true)
  );
}

export function knownToMe(card: StoredCard, events: BattleEvent[]): BattleEvent[] {
  if (!card.message.isContentVisible || !mayRead(card)) return [];
  return events.filter((event) => !namedIn(event).some(isHiddenFromMe));
}

/** Whom the card's own move is aimed at. */
export const targetsOn = ({ record }: StoredCard): string[] =>
  [...new Set(rowsOf(record).map(({ target }) => target))].filter((id) => !isHiddenFromMe(id));
