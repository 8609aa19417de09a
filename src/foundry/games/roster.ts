/** How one game fills a battle. */
export interface Roster {
  game: string;
  /** The language key for the list of recruits. */
  label: string;
  /** The first holds its enemies. */
  packs: string[];
  heroPack: string;
  party: () => Actor.Implementation[];
  /** Throws a refusal for an actor of another game. */
  joinsAs(actor: Actor.Implementation): Joining;
  afterJoining?(combat: Combat.Implementation, actors: Actor.Implementation[]): Promise<unknown>;
}

/** A `copy` is always a new one, whoever its original is. */
export const ROLES = ["hero", "foe", "copy", "scenery"] as const;

export interface Joining {
  /** The fields of `system` that a copy does not inherit. */
  fresh: object;
  /** A hero is never copied, except out of a pack. Scenery is always copied, and takes no turns. */
  role: (typeof ROLES)[number];
}
