/** Finds Foundry's `Data` folder. */
import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";

export interface Machine {
  platform: string;
  home: string;
  env: Record<string, string | undefined>;
}

const thisMachine = (): Machine => ({ platform: process.platform, home: homedir(), env: process.env });

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function usualFolders({ platform, home, env }: Machine): string[] {
  if (platform === "win32") return [join(env.LOCALAPPDATA ?? join(home, "AppData", "Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library", "Application Support", "FoundryVTT")];
  const xdg = env.XDG_DATA_HOME ? [join(env.XDG_DATA_HOME, "FoundryVTT")] : [];
  return [...xdg, join(home, ".local", "share", "FoundryVTT"), join(home, "FoundryVTT"), "/local/FoundryVTT"];
}

/** A GM who has moved her data leaves the usual folder behind, with the new path in its options. */
function movedTo(folder: string): string {
  const file = join(folder, "Config", "options.json");
  if (!isFolder(join(folder, "Config")) || !statSync(file, { throwIfNoEntry: false })) return folder;
  try {
    const { dataPath } = JSON.parse(new TextDecoder().decode(readFileSync(file))) as { dataPath?: unknown };
    return typeof dataPath === "string" && dataPath ? resolve(folder, dataPath) : folder;
  } catch (error) {
    throw new Error(
      `${file} could not be read (${(error as Error).message}). Give Foundry's Data folder with --data-path instead.`,
      { cause: error },
    );
  }
}

const ADVICE =
  'Copy the "User Data Path" from the configuration on Foundry\'s setup screen, and pass it as --data-path.';

function givenFolder(typed: string, home: string): string {
  const folder = resolve(typed.trim().replace(/^~(?=$|[\\/])/, () => home));
  if (!typed.trim() || !isFolder(folder)) throw new Error(`There is no folder "${typed}". ${ADVICE}`);
  // A container's options name a path that is not there outside it. People also paste the path of Data, or of Data/systems.
  const data = [
    join(movedTo(folder), "Data"),
    join(folder, "Data"),
    basename(folder) === "systems" ? resolve(folder, "..") : folder,
  ].find((path) => isFolder(path) && basename(path).toLowerCase() === "data");
  if (!data)
    throw new Error(
      `"${folder}" is not Foundry's user data folder: it has no Data folder. Start Foundry once to make it. ${ADVICE}`,
    );
  return data;
}

export function findDataFolder(typed: string | undefined, machine = thisMachine()): string {
  if (typed !== undefined) return givenFolder(typed, machine.home);
  const rolled = usualFolders(machine).map(movedTo);
  const data = rolled.map((folder) => join(folder, "Data")).find(isFolder);
  if (!data)
    throw new Error(
      `Foundry's data folder is not in ${rolled.join(" or ")}. If Foundry is new here, start it once. ${ADVICE}`,
    );
  return data;
}
