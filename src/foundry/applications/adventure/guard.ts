/** Makes every Adventure import add only what is missing. Foundry would replace the rest whole, owners included. */
import { attempt } from "../../helpers/text.ts";
import type { Planned } from "./window.ts";
import { flagPath } from "../../helpers/system.ts";

interface ImportOptions {
  preImport?: ((data: { toUpdate: Planned }) => Promise<void>)[];
}

function takeAll(planned: Planned): Planned {
  const taken = { ...planned };
  for (const name of Object.keys(planned)) Reflect.deleteProperty(planned, name);
  return taken;
}

/** For the `preImportAdventure` hook. */
export function keepWhatIsThere(
  adventure: { name: string },
  options: ImportOptions,
  toCreate: Planned,
  toUpdate: Planned,
): void {
  const kept = takeAll(toUpdate);
  if (!Object.values(kept).flat().length) return;
  // Emptying it here spares the GM Foundry's warning. The callback is the documented place to change the plan.
  (options.preImport ??= []).push((data) => Promise.resolve(void takeAll(data.toUpdate)));
  // Episodes share their monsters, so the first import of a later one has nothing to ask.
  if (Number(foundry.utils.getProperty(adventure, flagPath("episode"))) > 1 && toCreate.JournalEntry?.length) return;
  void attempt(async () => (await import("./window.ts")).offerReplacing(adventure.name, toCreate, kept));
}
