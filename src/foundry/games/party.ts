/** What a game supplies to the GM's party window. All text is plain, and already in the reader's language. */
import type { CheckOptions, Posted } from "./options.ts";

export interface PartyRow {
  subtitle: string;
  /** Something about her that waits, or that the GM should know. */
  note?: string;
  meters: { id: string; label: string; value: number; max: number }[];
  figures: { label: string; value: string | number; hint?: string }[];
  statuses: { name: string; img: string; hint: string }[];
}

/** A roll that the GM can ask for. */
export interface Call {
  id: string;
  label: string;
  /** Whether the GM sets the number to reach. */
  hasTarget: boolean;
  /** `null` while there is nothing to reach. */
  chance(actor: Actor.Implementation, target: number | null): number | null;
  roll(actor: Actor.Implementation, options: CheckOptions): Posted;
}

export interface PartyCommand {
  id: string;
  label: string;
  hint: string;
  icon: string;
  /** It is the one that lets the party recover. */
  rests?: true;
  run(actors: Actor.Implementation[]): Promise<unknown>;
}

export interface PartyDefinition {
  members(): Actor.Implementation[];
  /** Says how to get a party, while there is none. */
  empty(): string;
  row(actor: Actor.Implementation): PartyRow;
  calls(): Call[];
  /** The language key for what a call must reach, if it is no target number. */
  targetLabel?: string;
  commands(): PartyCommand[];
}
