/** Foundry never answers a write that was on its way when the connection dropped, so nothing in the queue waits for ever. */
import { Refusal } from "../../engine/util/refusal.ts";

const WRITE_MS = 10_000;

/** For work of several writes, such as a command. */
export const JOB_MS = 30_000;

/** The write may have been made. */
export class Unanswered extends Refusal {
  constructor() {
    super("MH.Saving.NoServer");
  }
}

export function answered<Result>(write: Promise<Result>, ms = WRITE_MS): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Unanswered()), ms);
    write.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
