/** Where the table is in each game's season. */
import { Setting } from "../helpers/settings.ts";

export interface Progress {
  /** The ids of the episodes that have been played, and of those whose experience has been given. */
  played: string[];
  awarded: string[];
  /** The host's count of steps at the last recap. */
  recapped: number;
  /** The names of the bosses that the party has fought. */
  enemies: string[];
  /** Whether the last recap was of a session alone, which an episode's end may yet follow. */
  untitled?: boolean;
  /** For each part of the last episode that was made. */
  seeds?: Record<string, number>;
}

export const seasons = new Setting<Record<string, Progress | undefined>>("seasons", {
  scope: "world",
  initial: {},
  hidden: true,
});

export const progressOf = (id: string): Progress =>
  seasons.value[id] ?? { played: [], awarded: [], recapped: 0, enemies: [] };

export const saveProgress = (id: string, changes: Partial<Progress>): Promise<void> =>
  seasons.set({ ...seasons.value, [id]: { ...progressOf(id), ...changes } });
