import type { Change } from "../../engine/ledger.ts";
import type { Note } from "./card-view.ts";

type Actors = Actor.Implementation[];

/** What a game supplies to the forecast. Its phrases are under `MH.Forecast.<game>`. */
export interface Forecaster {
  game: string;
  Worker: new () => Worker;
  /** Throws a refusal for an actor who cannot fight in this game. */
  sideOf(actor: Actor.Implementation): "party" | "enemy";
  /** She as she is now, in the plain data that the worker's simulation takes. */
  read(actor: Actor.Implementation, combat?: Combat.Implementation): Promise<object>;
  /** The simulation's other argument. With a `combat` that has begun, it goes on from the present turn. */
  terms(options: { acts: boolean; combat: Combat.Implementation | null }): unknown;
  /** Whether there are Crisis Acts to switch off. */
  hasActs: boolean;
  /** `null` for one that is never suggested. */
  threatOf(actor: Actor.Implementation): { threat: number; unique: boolean } | null;
  /** Where a search for this party's enemies begins. */
  matchFor(party: Actors): { threat: number; size: number };
  /** Whether the worse fate can befall her. */
  risksWorse(actor: Actor.Implementation): boolean;
  /** What she would have to choose to use, and what can do nothing for her. */
  moves(actor: Actor.Implementation): { id: string; name: string }[];
  /** Puts her where a forecast with no battle supposed her to be. */
  place?: (actor: Actor.Implementation) => Promise<void>;
  /** Whether she has left this battle by the game's own rules. */
  hasFled?(actor: Actor.Implementation, combat: Combat.Implementation): Promise<boolean>;
  notes(changes: Change[], about: string, nameOf: (id: string) => string): Note[];
}
