/** What a game supplies to its season, its recaps and the episode maker. All text is plain, and in the reader's language. */
import type { StoredCard } from "../battle/card.ts";
import type { Bond } from "../season/plot.ts";

type Actors = Actor.Implementation[];

export interface SeasonDefinition {
  /** What of her own an episode can be about. */
  bondsOf(actor: Actor.Implementation): Omit<Bond, "hero">[];
  /** The fields of `system` that she has at the start of an episode, besides full HP. */
  rested: object;
  /** What a check link asks for at this level: a target number, successes or a difficulty. */
  goalAt(level: number): string;
  /** Lines for a recap: what one card adds besides falls and shields, and how the party stands at the end. */
  momentsOn?(card: StoredCard, nameOf: (id: string) => string): string[];
  closingLines?(party: Actors): string[];
  /** The game's own end of a session. It gives `false` when that has been done already. */
  endSession?(party: Actors): Promise<boolean>;
  /** The experience that an episode gives each of them, and the giving of it. */
  award?: { amountFor(episode: number): number; give(party: Actors, amount: number): Promise<unknown> };
  /** A line on how the campaign stands, with a window that says more. */
  status?(): { text: string; label: string; open(): Promise<unknown> };
}
