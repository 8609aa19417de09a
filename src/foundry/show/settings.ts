import { Setting } from "../helpers/settings.ts";

export const SHOW_LEVELS = ["full", "calm", "off"] as const;
export type ShowLevel = (typeof SHOW_LEVELS)[number];

export const showLevel = new Setting<ShowLevel>("show", { scope: "client", initial: "full", choices: SHOW_LEVELS });

export const muted = new Setting<boolean>("muted", { scope: "client", initial: false });

export const MUSIC_CUES = ["battle", "boss", "victory"] as const;
export type MusicCue = (typeof MUSIC_CUES)[number];

/** The ids of the GM's playlists. */
export const music = new Setting<Partial<Record<MusicCue, string>>>("music", {
  scope: "world",
  initial: {},
  hidden: true,
});

/** A tab that nobody is looking at shows nothing, or all that it missed would play when she came back. */
export function levelNow(): ShowLevel {
  if (document.hidden) return "off";
  return showLevel.value === "full" && matchMedia("(prefers-reduced-motion: reduce)").matches
    ? "calm"
    : showLevel.value;
}
