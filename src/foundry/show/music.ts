/** The GM's own playlists. The host starts and stops them, and Foundry plays them for everyone. */
import { type MusicCue, music, MUSIC_CUES } from "./settings.ts";
import { isHost } from "../sockets/host.ts";
import { runningCombats } from "../battle/combats.ts";

const playlistFor = (cue: MusicCue): Playlist.Implementation | undefined => game.playlists.get(music.value[cue] ?? "");

async function stop(cues: readonly MusicCue[], except?: Playlist.Implementation): Promise<void> {
  for (const playlist of cues.map(playlistFor)) if (playlist?.playing && playlist !== except) await playlist.stopAll();
}

export async function playMusic(cue: MusicCue): Promise<void> {
  if (!isHost()) return;
  const playlist = playlistFor(cue) ?? (cue === "boss" ? playlistFor("battle") : undefined);
  await stop(MUSIC_CUES, playlist);
  if (playlist && !playlist.playing) await playlist.playAll();
}

export async function endBattleMusic(): Promise<void> {
  if (!runningCombats().length) await stop(["battle", "boss"]);
}
