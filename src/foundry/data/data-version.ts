import { Refusal } from "../../engine/util/refusal.ts";
import { Setting } from "../helpers/settings.ts";
import { attempt } from "../helpers/text.ts";

/** The format of this release's data. It goes up by one with each migration. */
export const DATA_VERSION = 2;

/** Blank in a world that no GM has opened yet. */
export const dataVersion = new Setting<string>("dataVersion", { scope: "world", initial: "", hidden: true });

export const isFromNewerRelease = (): boolean => Number(dataVersion.value) > DATA_VERSION;

export const awaitsMigration = (): boolean => dataVersion.value !== "" && Number(dataVersion.value) < DATA_VERSION;

/** What is written in this release's format must not mix with data in another. */
export function requireKnownWorld(): void {
  if (isFromNewerRelease()) throw new Refusal("MH.Data.Newer");
  if (awaitsMigration()) throw new Refusal("MH.Data.Behind");
}

/** For a `_preCreate`: a migration could not tell something new from what it has yet to reach. */
export const mayCreate = async (): Promise<boolean> => (await attempt(requireKnownWorld)) !== null;
