/** A world keeps the numbers that it was made with. Its GM is offered the compendia's once each time that they change. */
import { awaitsMigration, isFromNewerRelease } from "../../data/data-version.ts";
import { Setting } from "../../helpers/settings.ts";
import { attempt } from "../../helpers/text.ts";
import { welcomed } from "../welcome/welcomed.ts";

/** It goes up when heroes' and foes' numbers are changed together. */
const NUMBERS = "2";

export const numbersOffered = new Setting<string>("numbersOffered", { scope: "world", initial: "", hidden: true });

export const openNewNumbers = async (evenIfNone = true): Promise<unknown> =>
  (await import("./numbers-window.ts")).showNewNumbers(evenIfNone);

export function offerNewNumbers(): void {
  if (!game.user.isActiveGM || numbersOffered.value === NUMBERS || isFromNewerRelease() || awaitsMigration()) return;
  void attempt(async () => {
    if (welcomed.value) await openNewNumbers(false);
    await numbersOffered.set(NUMBERS);
  });
}
