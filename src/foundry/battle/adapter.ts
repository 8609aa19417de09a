import type { BaseChoice } from "../../engine/choice.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Caller } from "../../engine/rule.ts";
import { type BaseBattle, type BaseState, emptyState, type FighterIn } from "../../engine/state.ts";
import type { Summons } from "../../engine/summons.ts";
import { Refusal } from "../../engine/util/refusal.ts";
import { actorAt, type Changes, documentAt } from "../helpers/boundary.ts";
import { t } from "../helpers/text.ts";
import { confirmChanges } from "../settings.ts";
import { isKnownTo } from "./actors.ts";
import { actorsIn, combatAt, combatOf, memberIds, readTurnState } from "./combats.ts";
import { battleOfCopy } from "./copies.ts";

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
}

export function combatFor({ battle, ids: [first = "", ...others] }: Scope): Combat.Implementation | undefined {
  const actor = actorAt(first);
  const wanted = battle || (actor && battleOfCopy(actor));
  if (wanted) return combatAt(wanted);
  // A blow from outside, as from a monster's sheet in the sidebar, still falls on someone who is in a battle.
  return combatOf(first) ?? others.map(combatOf).find((combat) => combat?.round);
}

/** How one entity of a step is to be saved. */
export interface EntityWrite {
  /** Those of its values that the step changes. */
  keys: string[];
  /** False once its document has had the step. `save` then does nothing. */
  due: boolean;
  /** Makes the document's one update, and throws if it is refused. */
  save: (changes: Changes, options?: Changes) => Promise<void>;
}

/** What stands between one game's engine and Foundry's documents. */
export interface BattleAdapter<State extends BaseState = BaseState, Choice extends BaseChoice = BaseChoice> {
  game: string;
  engine: Engine<State, Choice>;
  /** The documents as plain data. Whoever asks adds the cards. */
  read(scope: Scope): State | Promise<State>;
  /** Saves one character or piece of scenery as it now is. Whatever it writes besides calling `save` must be safe to repeat. */
  write(
    actor: Actor.Implementation,
    entity: FighterIn<State> | State["scenery"][number],
    write: EntityWrite,
    state: State,
  ): Promise<void>;
  /** For a game whose foes can summon others: what an item calls, the pack to look in, and what a copy does not inherit. */
  summons?: { of: (item: Item.Implementation) => Summons | undefined; pack: string; fresh: object };
  /** For a game that keeps values in the world's settings. It must be safe to repeat. */
  writeWorld?(state: State): Promise<void>;
  /** The update for whatever a battle holds besides its turns. */
  battleFlags?(battle: NonNullable<State["battle"]>): Changes;
  /** For a game whose dice have a Roll class of their own. */
  rollOf?: (formula: string) => foundry.dice.Roll;
}

/** All of a state but its fighters. `valuesOf` reads what `battleFlags` writes. */
export function readBaseState<Values extends object>(
  combat: Combat.Implementation | undefined,
  fights: (actor: Actor.Implementation) => boolean,
  valuesOf: (combat: Combat.Implementation) => Values,
): ReturnType<typeof emptyState> & { battle: (BaseBattle & { values: Values }) | null } {
  const battle = combat && {
    kind: "battle" as const,
    id: combat.uuid,
    name: t("MH.Table.Battle"),
    members: memberIds(actorsIn(combat).filter(fights)),
    values: { ...valuesOf(combat), clock: readTurnState(combat) },
  };
  return { ...emptyState(), battle: battle ?? null, confirm: confirmChanges.value };
}

export const callerOf = (user: User.Implementation): Caller => ({
  gm: user.isGM,
  controls: (id) => user.isGM || (documentAt(id)?.testUserPermission(user, "OWNER") ?? false),
  writable: (id) => game.user.isGM || (!id.startsWith("Combat.") && (documentAt(id)?.isOwner ?? false)),
  unseen: (id) => !isKnownTo(user, actorAt(id)),
});

/**
 * Work that is no step of a battle, but needs a GM's rights or must not run twice at once, such as adding an actor.
 * `data` is whatever another client sent, so the command checks it, and the sender's rights too.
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
