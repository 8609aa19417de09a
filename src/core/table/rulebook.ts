import { actorAt, type Changes } from "../foundry/boundary.ts";
import type { Choice } from "../steps/choice.ts";
import type { Change, Ledger, Subject } from "../steps/ledger.ts";
import type { Hand, Ruling, Story } from "../steps/step.ts";
import { Refusal } from "../values/refusal.ts";
import { type Battlefield, combatAt, combatOf } from "./combats.ts";
import { battleOfCopy } from "./copies.ts";

export type Means = Omit<Hand, "ledger">;

export const NO_BATTLE = "none";

/** Which documents a step is about. A game adds those that its rules need, such as the rest of the battle. */
export interface Scope {
  /** With no battle named, that of the first who is in one is read. */
  ids: string[];
  /** `NO_BATTLE` reads none, whoever is in one. */
  battle?: string;
  /** The kind of choice that is about to be made. */
  kind?: string;
  check?: string;
  record?: Change[];
}

export function combatFor({ battle, ids: [first = "", ...others] }: Scope): Battlefield | undefined {
  const actor = actorAt(first);
  const wanted = battle || (actor && battleOfCopy(actor));
  if (wanted) return combatAt(wanted);
  // A blow from outside, as from a monster's sheet in the sidebar, still falls on someone who is in a battle.
  return combatOf(first) ?? others.map(combatOf).find((combat) => combat?.round);
}

/** How one subject of a step is to be saved. */
export interface Saving {
  /** Those of its values that the step changes. */
  keys: string[];
  /** False once its document has had the step. `save` then does nothing. */
  due: boolean;
  /** Makes the document's one update, and throws if it is refused. */
  save: (changes: Changes, options?: Changes) => Promise<void>;
}

/** One reading of the world, which the rules change in memory before any of it is written. */
export interface Stage {
  subjects: Subject[];
  ledger: Pick<Ledger, "changes" | "record" | "reverse" | "replay">;
  rule(choice: Choice, story: Story | null): Ruling;
  /** Why this user cannot undo the card whose record the ledger holds, if there is a reason. */
  undoBar(story: Story): Refusal | undefined;
  settle(): void;
  /** Saves one subject as it now is. Whatever it writes besides calling `save` must be safe to repeat. */
  write(id: string, saving: Saving): Promise<void>;
}

export interface Rulebook {
  read(scope: Scope, means: Means): Promise<Stage>;
  /** Everyone whom a card names. */
  castOf(story: Story): string[];
  /** For a game whose dice have a Roll class of their own. */
  rollOf?: (formula: string) => foundry.dice.Roll;
}

/**
 * Work that is no step of a battle, but needs a GM's rights or must not run twice at once, such as adding an actor.
 * `data` is whatever another client sent, so the errand checks it, and the sender's rights too.
 */
export type Errand = (data: unknown, sender: User.Implementation) => Promise<string>;

type Loader = () => Promise<{ rulebook: Rulebook; errands?: Record<string, Errand> }>;

const loaders = new Map<string, Loader>();

export function addLoader(game: string, loader: Loader): void {
  loaders.set(game, loader);
}

function load(game: string): ReturnType<Loader> {
  const loader = loaders.get(game);
  if (!loader) throw new Refusal("MH.Table.Unreadable");
  return loader();
}

export const rulebookOf = async (game: string): Promise<Rulebook> => (await load(game)).rulebook;

export async function errandOf(game: string, name: string): Promise<Errand> {
  const [, errand] = Object.entries((await load(game)).errands ?? {}).find(([each]) => each === name) ?? [];
  if (!errand) throw new Refusal("MH.Table.Unreadable");
  return errand;
}
