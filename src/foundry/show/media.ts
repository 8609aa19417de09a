/** The casts for Foundry's sound and files, and for a module's API. docs/dev/foundry.md gives the evidence for each. */

interface Picker {
  new (options: { type: "image"; current: string; callback: (path: string) => void }): { browse(): Promise<unknown> };
  createDirectory(source: "data", folder: string): Promise<unknown>;
  upload(
    source: "data",
    folder: string,
    file: File,
    body: object,
    options: object,
  ): Promise<{ path?: string } | false | undefined>;
}

interface Animations {
  playAnimation(source: Token.Implementation, item: object, options: object): Promise<unknown>;
}

interface MediaGlobals {
  AutomatedAnimations: Animations;
  foundry: {
    applications: { apps: { FilePicker: { implementation: Picker } } };
    audio: { AudioHelper: { play(sound: object, broadcast: false): unknown } };
  };
}

const media = globalThis as unknown as MediaGlobals;

export const playHere = (src: string, volume: number): void =>
  void media.foundry.audio.AudioHelper.play({ src, volume, autoplay: true, loop: false, channel: "interface" }, false);

export const pickImage = (current: string, callback: (path: string) => void): Promise<unknown> =>
  new media.foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();

/** Gives the address at which it is served, or nothing when Foundry has refused it. */
export async function upload(folder: string, file: File): Promise<string | undefined> {
  const picker = media.foundry.applications.apps.FilePicker.implementation;
  // It throws when the folder is there already. If it failed for another reason, so will the upload.
  await picker.createDirectory("data", folder).catch(() => undefined);
  return ((await picker.upload("data", folder, file, {}, { notify: false })) || undefined)?.path;
}

export const automatedAnimations = (): Animations | undefined =>
  game.modules.get("autoanimations")?.active ? media.AutomatedAnimations : undefined;
