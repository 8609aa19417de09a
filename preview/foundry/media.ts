/** Sound and files. The preview has no server to keep a file, so an uploaded one lives in its own address. */
import { currentUser } from "./documents/document.ts";
import { h } from "./elements.ts";
import { notifications } from "./notifications.ts";
import { onlyOptions, strict, strictClass } from "./strict.ts";

export const audio = strict("game.audio", { locked: true });

interface Playback {
  src: string;
  volume: number;
}

/** Foundry keeps what is asked for before the first gesture, and plays it then. */
const pending: Playback[] = [];

function start({ src, volume }: Playback): void {
  Object.assign(new Audio(src), { volume }).play().catch(console.warn);
}

for (const type of ["pointerdown", "keydown"])
  addEventListener(
    type,
    () => {
      audio.locked = false;
      pending.splice(0).forEach(start);
    },
    { capture: true, once: true },
  );

export const AudioHelper = {
  play(playback: Playback): void {
    onlyOptions("AudioHelper.play", playback, ["src", "volume", "autoplay", "loop", "channel"]);
    if (audio.locked) pending.push(playback);
    else start(playback);
  },
};

function dataUrlOf(file: File): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve) => (reader.onload = (): void => resolve(reader.result as string)));
}

export function chooseImage(chosen: (address: string) => void): void {
  const input = h("input", { type: "file", accept: "image/*" });
  input.onchange = (): void => void (input.files?.[0] && dataUrlOf(input.files[0]).then(chosen));
  input.click();
}

const folders = new Set<string>();

export class FilePicker {
  static readonly implementation = FilePicker;

  readonly #callback: (path: string) => void;

  constructor(options: { callback: (path: string) => void }) {
    onlyOptions("a FilePicker", options, ["type", "current", "callback"]);
    this.#callback = options.callback;
  }

  static createDirectory(_source: string, folder: string): Promise<void> {
    return folders.has(folder) ? Promise.reject(new Error("EEXIST")) : Promise.resolve(void folders.add(folder));
  }

  static async upload(_source: string, folder: string, file: File): Promise<{ path: string } | false> {
    if (currentUser().isGM && folders.has(folder)) return { path: `${await dataUrlOf(file)}#${folder}/${file.name}` };
    notifications.error(`${file.name} could not be uploaded.`);
    return false;
  }

  browse(): Promise<void> {
    return Promise.resolve(chooseImage(this.#callback));
  }
}
strictClass(FilePicker);
