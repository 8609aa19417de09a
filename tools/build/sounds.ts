/** Synthesises the sound effects with ZzFX. Each is a few notes, mixed into one small file. */
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import wavefile from "wavefile";
import type { Sound } from "../../src/foundry/show/sounds.ts";

// ZzFX makes an AudioContext as it loads, though building samples needs none.
Object.assign(globalThis, { AudioContext: Object });
const { ZZFX } = await import("zzfx");

const RATE = 22_050;
const PEAK = 0.8 * 32_767;
const WAVES = { sine: 0, triangle: 1, saw: 2, noise: 4 };

interface Voice {
  /** When it starts, in seconds. */
  at?: number;
  hz: number;
  wave?: keyof typeof WAVES;
  volume?: number;
  attack?: number;
  hold?: number;
  release: number;
  slide?: number;
  noise?: number;
}

/** Semitones above middle C. */
const hz = (note: number): number => 261.63 * 2 ** (note / 12);

const bell = (at: number, note: number, release = 0.35, volume = 1): Voice[] => [
  { at, hz: hz(note), release, volume },
  { at, hz: hz(note) * 2.01, release: release / 2, volume: volume / 3 },
];

const run = (notes: number[], gap: number, from = 0, release = 0.3): Voice[] =>
  notes.flatMap((note, index) => bell(from + index * gap, note, release));

const chord = (at: number, notes: number[], hold: number, wave: Voice["wave"] = "triangle"): Voice[] =>
  notes.map((note) => ({ at, hz: hz(note), wave, volume: 0.6, attack: 0.02, hold, release: 0.5 }));

const thud = (at = 0, pitch = 130): Voice[] => [
  { at, hz: pitch, release: 0.14, slide: -1.2, volume: 1.4 },
  { at, hz: 500, wave: "noise", release: 0.05, volume: 0.4 },
];

const VOICES: Record<Sound, Voice[]> = {
  cast: [{ hz: 420, attack: 0.05, release: 0.16, slide: 7, volume: 0.7 }, ...bell(0.1, 31, 0.12, 0.2)],
  hit: thud(),
  crack: [...thud(0, 170), ...bell(0, 35, 0.09, 0.7), ...bell(0.03, 40, 0.07, 0.5)],
  shatter: [
    { hz: 2400, wave: "noise", release: 0.2, volume: 0.5 },
    ...run([43, 38, 41, 35, 39, 33, 36], 0.04, 0, 0.14),
  ],
  block: [...bell(0, 19, 0.3), ...bell(0, 26, 0.25, 0.6)],
  miss: [{ hz: 900, attack: 0.06, release: 0.12, slide: -5, noise: 3, volume: 0.6 }],
  heal: run([12, 16, 19, 24], 0.07),
  fall: [{ at: 0.1, hz: 330, wave: "triangle", hold: 0.1, release: 0.35, slide: -1 }],
  bonk: [...thud(0, 200), { at: 0.03, hz: 190, wave: "triangle", release: 0.2, slide: 5 }],
  transformation: [
    ...run([0, 4, 7, 11, 12, 16, 19, 23, 24, 28, 31], 0.075),
    ...chord(0.95, [5, 12, 16, 21], 0.25),
    ...run([33, 36, 40], 0.08, 1, 0.5),
  ],
  act: [...thud(), ...thud(0.18, 110), ...chord(0.3, [-3, 0, 4, 11], 0.15)],
  comeback: [...run([-5, 0, 4, 7], 0.09), ...chord(0.38, [0, 7, 12, 16], 0.25)],
  darkness: [...run([16, 15, 12, 8, 3], 0.16, 0, 0.45), ...chord(0.7, [-20, -13, -8], 0.4)],
  boss: [...thud(0, 80), ...thud(0.2, 70), ...chord(0.4, [-22, -16, -10], 0.35, "saw")],
  beam: [
    { hz: 160, wave: "triangle", attack: 0.35, hold: 0.1, release: 0.1, slide: 3 },
    ...chord(0.45, [7, 14, 19, 26], 0.2),
  ],
  finisher: [
    ...run([0, 4, 7, 12, 4, 7, 12, 16, 7, 12, 16, 19], 0.06),
    ...thud(0.8, 90),
    ...chord(0.8, [0, 12, 19, 24, 28], 0.45),
  ],
  title: [...run([7, 12, 16, 14], 0.16), ...chord(0.68, [0, 7, 16, 19], 0.3)],
  victory: [
    ...run([12, 12, 12], 0.11, 0, 0.1),
    ...chord(0.36, [8, 12, 15], 0.05),
    ...chord(0.6, [10, 14, 17], 0.05),
    ...chord(0.84, [12, 16, 19, 24], 0.3),
  ],
  doomsday: [...bell(0, -12, 1.2), ...bell(0, -8.8, 0.9, 0.5), ...bell(0, 7.2, 0.5, 0.3)],
};

function samplesOf({
  hz: pitch,
  wave = "sine",
  volume = 1,
  attack = 0.003,
  hold = 0,
  release,
  slide = 0,
  noise = 0,
}: Voice): ArrayLike<number> {
  ZZFX.sampleRate = RATE;
  return ZZFX.buildSamples(volume, 0, pitch, attack, hold, release, WAVES[wave], 1, slide, 0, 0, 0, 0, noise);
}

function mixed(voices: Voice[]): number[] {
  const track: number[] = [];
  for (const voice of voices) {
    const start = Math.round((voice.at ?? 0) * RATE);
    Array.from(samplesOf(voice)).forEach(
      (sample, index) => (track[start + index] = (track[start + index] ?? 0) + sample),
    );
  }
  const peak = track.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return Array.from(track, (sample: number | undefined) => Math.round(((sample ?? 0) / peak) * PEAK));
}

export async function writeSounds(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const [name, voices] of Object.entries(VOICES)) {
    const file = new wavefile.WaveFile();
    file.fromScratch(1, RATE, "16", mixed(voices));
    await writeFile(join(folder, `${name}.wav`), file.toBuffer());
  }
}
