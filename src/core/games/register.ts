import { sourceOf } from "../foundry/boundary.ts";
import { flagPath } from "../foundry/system.ts";
import { Setting } from "../foundry/settings.ts";
import { actorsIn, allCombats, type Battlefield } from "../table/combats.ts";
import { addLoader } from "../table/rulebook.ts";
import { Refusal } from "../values/refusal.ts";
import type { GameActions, GameDefinition, GamePlay, TypeDefinition } from "./game.ts";

const games: GameDefinition[] = [];
const switches = new Map<string, Setting<boolean>>();

export function addGame(definition: GameDefinition): void {
  games.push(definition);
  const on = new Setting<boolean>(`${definition.id}On`, { scope: "world", initial: true, requiresReload: true });
  on.register();
  switches.set(definition.id, on);
  addLoader(definition.id, async () => {
    const [{ table, errands }, { sharedErrands }] = await Promise.all([definition.play(), import("./errands.ts")]);
    return { rulebook: table.rulebook, errands: { ...sharedErrands(definition), ...errands } };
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
  return (await definition.play()).actions;
}

export const allGames = (): readonly GameDefinition[] => games;

export async function playOf(id: string): Promise<GamePlay> {
  const definition = gameById(id);
  if (!definition) throw new Refusal("MH.Table.Unreadable");
  return definition.play();
}

export async function openBoard(id: string, combat: Battlefield | null): Promise<unknown> {
  return (await playOf(id)).table.openBoard(combat);
}

export function gameById(id: string): GameDefinition | undefined {
  return games.find((each) => each.id === id);
}

/** A combat belongs to the game of its first combatant, and an empty one to the game that it was set up for. */
export function gameOfCombat(combat: Battlefield | null): GameDefinition | undefined {
  const [first] = combat ? actorsIn(combat) : [];
  return first ? gameOfType(first.type) : gameById(String(combat && sourceOf(combat, flagPath("game"))));
}

export function latestCombatOf(id: string): Battlefield | null {
  return allCombats().findLast((combat) => (gameOfCombat(combat)?.id ?? id) === id) ?? null;
}

export const switchOf = (id: string): Setting<boolean> | undefined => switches.get(id);
