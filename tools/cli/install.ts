import { existsSync } from "node:fs";
import { access, constants, cp, lstat, mkdir, mkdtemp, readdir, readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { missingFiles, SYSTEM_ID } from "./manifest.ts";

const CLOSE_FOUNDRY = "Close Foundry, or return to its setup screen, and run this again. Nothing was changed.";
const SCRATCH = `.${SYSTEM_ID}-`;

/** On Linux and macOS a folder can be replaced under a running Foundry, so the only way to know is to try the lock. */
async function requireUnlocked(target: string): Promise<void> {
  const packs = join(target, "packs");
  for (const name of existsSync(packs) ? await readdir(packs) : []) {
    if (!existsSync(join(packs, name, "LOCK"))) continue;
    const database = new ClassicLevel(join(packs, name), { createIfMissing: false });
    // Any other failure means a damaged pack, which installing is the cure for.
    const failure = await database.open().catch((error: unknown) => (error as Error).cause as { code?: string });
    await database.close();
    if (failure?.code === "LEVEL_LOCKED")
      throw new Error(`A running Foundry has the compendium ${name} open. ${CLOSE_FOUNDRY}`);
  }
}

async function requireOurs(target: string): Promise<void> {
  if (existsSync(join(target, ".git")))
    throw new Error(`${target} is a git checkout. Move it away first. Nothing was changed.`);
  const manifest = await readFile(join(target, "system.json"), "utf8").catch(() => "");
  const id = /"id"\s*:\s*"([^"]*)"/.exec(manifest)?.[1] ?? SYSTEM_ID;
  if (id !== SYSTEM_ID)
    throw new Error(`${target} holds another system, "${id}". Move it away first. Nothing was changed.`);
}

/** The old copy could be moved aside, but never deleted. */
async function requireWritable(target: string): Promise<void> {
  if (!(await lstat(target).catch(() => null))?.isDirectory()) return;
  const entries = await readdir(target, { recursive: true, withFileTypes: true });
  const folders = entries.flatMap((each) => (each.isDirectory() ? join(each.parentPath, each.name) : []));
  for (const folder of [target, ...folders])
    await access(folder, constants.W_OK).catch(() => {
      throw new Error(`${folder} is read-only. Make the old copy writable, or move it away. Nothing was changed.`);
    });
}

function explain(error: unknown, target: string): Error {
  const { code, message } = error as NodeJS.ErrnoException;
  const advice =
    code === "EBUSY" || code === "EPERM"
      ? CLOSE_FOUNDRY
      : "Check that you may write there and that the disk has room. Nothing was changed.";
  return new Error(`Could not write ${target} (${message}). ${advice}`, { cause: error });
}

/** Copies beside the target and then swaps, so that a failure at any point leaves the old system in place. */
async function replace(system: string, data: string, target: string): Promise<void> {
  await mkdir(join(data, "systems"), { recursive: true });
  const scratch = await mkdtemp(join(data, "systems", SCRATCH));
  const [fresh, old] = [join(scratch, "new"), join(scratch, "old")];
  const hadOne = await lstat(target).then(Boolean, () => false);
  try {
    await cp(system, fresh, { recursive: true });
    if (hadOne) await rename(target, old);
    await rename(fresh, target);
  } catch (error) {
    // Should putting it back fail too, the scratch folder stays, with the old system in it.
    if (existsSync(old) && !existsSync(target)) await rename(old, target);
    await rm(scratch, { recursive: true, force: true });
    throw error;
  }
}

/** Removes the old copy, and what interrupted installs have left. The new one works even if this fails. */
async function removeScratch(systems: string): Promise<void> {
  for (const name of (await readdir(systems)).filter((each) => each.startsWith(SCRATCH)))
    await rm(join(systems, name), { recursive: true, force: true }).catch(({ message }: Error) =>
      console.warn(`Could not remove ${join(systems, name)} (${message}). It is safe to delete.`),
    );
}

/** Resolves to the folder that now holds the system. */
export async function install(system: string, data: string): Promise<string> {
  const missing = await missingFiles(system);
  if (missing.length) throw new Error(`The built system lacks ${missing.join(", ")}. Run "npm run build" first.`);
  const target = join(data, "systems", SYSTEM_ID);
  await requireOurs(target);
  await requireWritable(target);
  await requireUnlocked(target);
  await replace(system, data, target).catch((error: unknown) => {
    throw explain(error, target);
  });
  await removeScratch(join(data, "systems"));
  return target;
}
