import { Refusal } from "../../engine/util/refusal.ts";
import { addLoader } from "../battle/adapter.ts";
import { actorsIn, allCombats } from "../battle/combats.ts";
import { sourceOf } from "../helpers/boundary.ts";
import { Setting } from "../helpers/settings.ts";
import { flagPath } from "../helpers/system.ts";
import type { GameActions, GameDefinition, GameRuntime, TypeDefinition } from "./definition.ts";
import { latestMessages } from "../battle/message-order.ts";

const RECENT_CARDS = 25;

const games: GameDefinition[] = [];
const switches = new Map<string, Setting<boolean>>();

export function addGame(definition: GameDefinition): void {
  games.push(definition);
  const on = new Setting<boolean>(`${definition.id}On`, { scope: "world", initial: true, requiresReload: true });
  on.register();
  switches.set(definition.id, on);
  addLoader(definition.id, async () => {
    const [{ battle, commands }, { sharedCommands }] = await Promise.all([
      definition.load(),
      import("../commands/shared.ts"),
    ]);
    return { adapter: battle.adapter, commands: { ...sharedCommands(definition), ...commands } };
  });
}

/** The games that this world shows. The others stay registered. A world with none switched on shows them all. */
export function gamesOn(): GameDefinition[] {
  const on = games.filter(({ id }) => switches.get(id)?.value);
  return on.length ? on : games;
}

export const gamesOff = (): GameDefinition[] => games.filter((each) => !gamesOn().includes(each));

/** The types that a create dialog offers. A module's own types stay. */
export function typesOn<Type extends string>(types: readonly Type[]): Type[] {
  return types.filter((type) => !gamesOff().some((each) => each === gameOfType(type)));
}

/** Actor and Item types have distinct names across all games, so a type alone finds its game. */
export function gameOfType(type: string): GameDefinition | undefined {
  return games.find((each) => each.actorTypes[type] ?? each.itemTypes[type]);
}

export function typeDefinition(type: string): TypeDefinition | undefined {
  const definition = gameOfType(type);
  return definition?.actorTypes[type] ?? definition?.itemTypes[type];
}

export const isStowed = (item: Item.Implementation): boolean => gameOfType(item.type)?.isStowed?.(item) ?? false;

export async function actionsFor(document: { type: string; name: string }): Promise<GameActions> {
  const definition = gameOfType(document.type);
  if (!definition) throw new Refusal("MH.Refusal.NoGame", { name: document.name });
  return (await definition.load()).actions;
}

export const allGames = (): readonly GameDefinition[] => games;

export async function runtimeOf(id: string): Promise<GameRuntime> {
  const definition = gameById(id);
  if (!definition) throw new Refusal("MH.Table.Unreadable");
  return definition.load();
}

export async function openBoard(id: string, combat: Combat.Implementation | null): Promise<unknown> {
  return (await runtimeOf(id)).battle.openBoard(combat);
}

export function gameById(id: string): GameDefinition | undefined {
  return games.find((each) => each.id === id);
}

/** A combat belongs to the game of its first combatant, and an empty one to the game that it was set up for. */
export function gameOfCombat(combat: Combat.Implementation | null): GameDefinition | undefined {
  const [first] = combat ? actorsIn(combat) : [];
  return first ? gameOfType(first.type) : gameById(String(combat && sourceOf(combat, flagPath("game"))));
}

export function latestCombatOf(id: string): Combat.Implementation | null {
  return allCombats().findLast((combat) => (gameOfCombat(combat)?.id ?? id) === id) ?? null;
}

export const switchOf = (id: string): Setting<boolean> | undefined => switches.get(id);

/** The game of the latest battle, or else of the latest card, or else the first that is on and has a party. */
export function currentGame(): string {
  const lastCard = latestMessages(RECENT_CARDS)
    .map((message) => sourceOf(message, "system.game"))
    .findLast(Boolean);
  const played = [gameOfCombat(allCombats().at(-1) ?? null)?.id, lastCard];
  const withHeroes = gamesOn().filter(({ isHero }) =>
    game.actors.some((actor) => isHero(actor) && actor.hasPlayerOwner),
  );
  return (
    (played.flatMap((id) => gamesOn().find((each) => each.id === id) ?? [])[0] ?? withHeroes[0] ?? gamesOn()[0])?.id ??
    ""
  );
}
