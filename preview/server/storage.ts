/** Keeps the world in IndexedDB: its collections as they were when last loaded, and each write since then. */
import { delMany, get, getMany, set, setMany } from "idb-keyval";
import { applyOperation } from "./operations.ts";
import { type Operation, type Source, type World, WORLD_DOCUMENTS } from "./protocol.ts";

const KEY = `magical-heroines-preview-${self.name}`;

const keyOf = (part: string | number): string => `${KEY}.${part}`;

const WRITES = keyOf("writes");
let writes = 0;

export async function loadWorld(demo: World): Promise<World> {
  const [first, ...changed] = await getMany<unknown>([KEY, ...WORLD_DOCUMENTS.map(keyOf)]);
  if (!first) await set(KEY, demo);
  const world = (first ?? demo) as World;
  for (const [index, name] of WORLD_DOCUMENTS.entries()) if (changed[index]) world[name] = changed[index] as Source[];
  const keys = Array.from({ length: (await get<number>(WRITES)) ?? 0 }, (_, place) => keyOf(place));
  for (const operation of (await getMany<Operation[]>(keys)).flatMap((each) => each ?? []))
    applyOperation(world, operation);
  writes = 0;
  if (keys.length)
    await setMany([[WRITES, 0], ...WORLD_DOCUMENTS.map((name): [string, unknown] => [keyOf(name), world[name]])]);
  return world;
}

export const saveWrite = (operations: Operation[]): Promise<void> =>
  setMany([
    [keyOf(writes), operations],
    [WRITES, ++writes],
  ]);

export const forgetWorld = (): Promise<void> => delMany([KEY, WRITES, ...WORLD_DOCUMENTS.map(keyOf)]);
