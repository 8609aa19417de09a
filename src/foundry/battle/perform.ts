/** Runs one request in its turn, and puts whatever came of it into a reply. */

import { Refusal, type Words, Warning } from "../../engine/util/refusal.ts";
import { requireKnownWorld } from "../data/data-version.ts";
import { showDice } from "../dice/dice-so-nice.ts";
import type { RollLog } from "../dice/with-dice.ts";
import { enqueue, isHost } from "../sockets/host.ts";
import { answered, JOB_MS } from "../sockets/timeout.ts";
import { commandOf } from "./adapter.ts";
import { finishPending, Stuck } from "./commit.ts";
import type { Rolling, StepRequest } from "./step.ts";

export interface Request extends StepRequest {
  /** Asks for one of the game's commands instead of a step. */
  command?: { name: string; data: unknown };
}

/** `card` is blank after a step that needs none. After a command it is whatever the command gave. */
export type Reply = { card: string } | { key: string; words: Words; overridable: boolean };

/** The reason given by a tab that stopped being the host before the request's turn came. */
export const HOST_MOVED = "MH.Table.HostMoved";

async function run(request: Request, sender: User.Implementation, rollLog: RollLog): Promise<string | Rolling> {
  requireKnownWorld();
  if (game.user.isGM && !isHost()) throw new Refusal(HOST_MOVED);
  await finishPending(sender.isGM && request.force).catch((error: unknown) => {
    throw error instanceof Stuck ? new Warning(error.key, error.words) : error;
  });
  const { command } = request;
  if (!command) return (await import("./step.ts")).runStep(request, sender, rollLog);
  return answered((await commandOf(request.game, command.name))(command.data, sender), JOB_MS);
}

/** Never rejects: a fault is logged where it happened, and the sender is told that there was one. */
export async function perform(request: Request, sender: User.Implementation): Promise<Reply> {
  const rollLog: RollLog = [];
  try {
    for (;;) {
      const outcome = await enqueue(() => run(request, sender, rollLog));
      if (typeof outcome === "string") return { card: outcome };
      // Others' requests go ahead while 3D dice roll. This one is then decided again, with the same dice.
      await showDice(outcome.rolls, sender, outcome.readers);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    const { key, words } = error instanceof Refusal ? error : new Refusal("MH.Table.Fault", { cause: String(error) });
    return { key, words, overridable: error instanceof Warning && sender.isGM };
  }
}
