/** Keeps the world in IndexedDB: as it began, and beside that each collection that has changed since. */
import { delMany, getMany, set, setMany } from "idb-keyval";
import { type Source, type World, WORLD_DOCUMENTS } from "./protocol.ts";

const KEY = `magical-heroines-preview-${self.name}`;

const keyOf = (documentName: string): string => `${KEY}.${documentName}`;

export async function loadWorld(demo: World): Promise<World> {
  const [first, ...changed] = await getMany<unknown>([KEY, ...WORLD_DOCUMENTS.map(keyOf)]);
  if (!first) await set(KEY, demo);
  const world = (first ?? demo) as World;
  for (const [index, name] of WORLD_DOCUMENTS.entries()) if (changed[index]) world[name] = changed[index] as Source[];
  return world;
}

export const saveCollections = (world: World, names: string[]): Promise<void> =>
  setMany(names.map((name) => [keyOf(name), world[name]]));

export const forgetWorld = (): Promise<void> => delMany([KEY, ...WORLD_DOCUMENTS.map(keyOf)]);
