/** How one game fills a battle. */
export interface Roster {
  /** The language key for the list of recruits. */
  label: string;
  /** The first holds its enemies. */
  packs: string[];
  heroPack: string;
  isRecruit(actor: Actor.Implementation): boolean;
  addParty: (combat: Combat.Implementation) => Promise<unknown>;
  addToBattle: (combat: Combat.Implementation, actor: Actor.Implementation, count: number) => Promise<unknown>;
}
