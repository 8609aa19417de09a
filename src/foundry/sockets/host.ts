/** Which tab runs the table's requests. One GM may have several tabs open, so a user's id is not enough. */
import { finishPending, finishUnlogged } from "../battle/commit.ts";
import { hostLog, untilLogged } from "../battle/step-log.ts";
import { isFromNewerRelease } from "../data/data-version.ts";
import { Setting } from "../helpers/settings.ts";
import { attempt } from "../helpers/text.ts";
import { answered, JOB_MS } from "./timeout.ts";

export const hostTab = new Setting<string>("hostTab", { scope: "world", initial: "", hidden: true });

export const THIS_TAB = foundry.utils.randomID();

export const isHost = (): boolean => game.user.isGM && hostTab.value === THIS_TAB;

let queue: Promise<unknown> = Promise.resolve();

/** Foundry has no locks, so everything that reads and then writes waits its turn here. */
export function enqueue<Result>(job: () => Promise<Result>): Promise<Result> {
  const done = queue.then(job);
  queue = done.catch(() => undefined);
  return done;
}

/** For a job that does not limit the time of its own writes. */
export const enqueueWithTimeout = (job: () => Promise<unknown>): Promise<unknown> =>
  enqueue(() => answered(job(), JOB_MS));

/** How long a host that is still open is given to finish the step that it is writing. */
const HANDOVER_MS = 1500;

/** For a GM's tab that has just opened, or that has seen a request go unanswered. */
export function takeOver(): Promise<void> {
  return enqueue(async () => {
    if (isHost() || isFromNewerRelease()) return;
    await attempt(() => answered(hostTab.set(THIS_TAB)));
    if (!isHost()) return;
    await untilLogged(() => !hostLog.value.pending, HANDOVER_MS);
    await attempt(() => finishUnlogged().then(() => finishPending()));
  });
}
