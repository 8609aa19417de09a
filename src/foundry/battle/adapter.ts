import type { Choice } from "../../engine/choice.ts";
import type { Change, Entity, Ledger } from "../../engine/ledger.ts";
import type { ActionRecord, RuleContext, Ruling } from "../../engine/step.ts";
import { Refusal } from "../../engine/util/refusal.ts";
import { actorAt, type Changes } from "../helpers/boundary.ts";
import { combatAt, combatOf } from "./combats.ts";
import { battleOfCopy } from "./copies.ts";

export type Caller = Omit<RuleContext, "ledger">;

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
  history?: Change[];
}

export function combatFor({ battle, ids: [first = "", ...others] }: Scope): Combat.Implementation | undefined {
  const actor = actorAt(first);
  const wanted = battle || (actor && battleOfCopy(actor));
  if (wanted) return combatAt(wanted);
  // A blow from outside, as from a monster's sheet in the sidebar, still falls on someone who is in a battle.
  return combatOf(first) ?? others.map(combatOf).find((combat) => combat?.round);
}

/** How one subject of a step is to be saved. */
export interface EntityWrite {
  /** Those of its values that the step changes. */
  keys: string[];
  /** False once its document has had the step. `save` then does nothing. */
  due: boolean;
  /** Makes the document's one update, and throws if it is refused. */
  save: (changes: Changes, options?: Changes) => Promise<void>;
}

/** One reading of the world, which the rules change in memory before any of it is written. */
export interface Transaction {
  entities: Entity[];
  ledger: Pick<Ledger, "changes" | "history" | "reverse" | "replay">;
  rule(choice: Choice, record: ActionRecord | null): Ruling;
  /** Why this user cannot undo the card whose record the ledger holds, if there is a reason. */
  undoRefusal(record: ActionRecord): Refusal | undefined;
  settle(): void;
  /** Saves one subject as it now is. Whatever it writes besides calling `save` must be safe to repeat. */
  write(id: string, write: EntityWrite): Promise<void>;
}

export interface BattleAdapter {
  read(scope: Scope, caller: Caller): Promise<Transaction>;
  /** Everyone whom a card names. */
  participantsOf(record: ActionRecord): string[];
  /** For a game whose dice have a Roll class of their own. */
  rollOf?: (formula: string) => foundry.dice.Roll;
}

/**
 * Work that is no step of a battle, but needs a GM's rights or must not run twice at once, such as adding an actor.
 * `data` is whatever another client sent, so the errand checks it, and the sender's rights too.
 */
export type GmCommand = (data: unknown, sender: User.Implementation) => Promise<string>;

type Loader = () => Promise<{ adapter: BattleAdapter; commands?: Record<string, GmCommand> }>;

const loaders = new Map<string, Loader>();

export function addLoader(game: string, loader: Loader): void {
  loaders.set(game, loader);
}

function load(game: string): ReturnType<Loader> {
  const loader = loaders.get(game);
  if (!loader) throw new Refusal("MH.Table.Unreadable");
  return loader();
}

export const adapterOf = async (game: string): Promise<BattleAdapter> => (await load(game)).adapter;

export async function commandOf(game: string, name: string): Promise<GmCommand> {
  const [, command] = Object.entries((await load(game)).commands ?? {}).find(([each]) => each === name) ?? [];
  if (!command) throw new Refusal("MH.Table.Unreadable");
  return command;
}
