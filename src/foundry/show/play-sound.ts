import type { Sound } from "./sounds.ts";
import { muted } from "./settings.ts";
import { playHere } from "./media.ts";
import { systemPath } from "../helpers/system.ts";

const VOLUME = 0.6;

/** One sound for an attack on six, and not six at once. */
const GAP_MS = 120;

const lastPlayed = new Map<Sound, number>();

/** Foundry keeps what is played before the first click, and would play it all then. */
export function playSound(sound: Sound): void {
  const now = performance.now();
  if (muted.value || game.audio.locked || now - (lastPlayed.get(sound) ?? -GAP_MS) < GAP_MS) return;
  lastPlayed.set(sound, now);
  playHere(systemPath(`sounds/${sound}.wav`), VOLUME);
}
