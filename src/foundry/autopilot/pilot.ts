/**
 * Plays for those who are on autopilot, in the host's tab. It keeps nothing in memory: after every change it looks at the
 * battle afresh, makes the bot's next choice as an ordinary request, and stops at a person's decision.
 */
import type { Decision } from "../../engine/choice.ts";
import { same } from "../../engine/ledger.ts";
import { turnKey } from "../../engine/turn-state.ts";
import { combatAt, readTurnState, runningCombats } from "../battle/combats.ts";
import { perform } from "../battle/perform.ts";
import { gameOfCombat } from "../games/registry.ts";
import { actorAt, update } from "../helpers/boundary.ts";
import { t, warn } from "../helpers/text.ts";
import { enqueue, isHost } from "../sockets/host.ts";
import { isOnAutopilot, isPaused, PAUSED, playsThisTurn } from "./switches.ts";
import { think } from "./think.ts";

/** So that the table can read one card before the next. */
const PACE_MS = 350;

/** Far more than any turn takes. A home-made move that the bot could repeat for ever stops here. */
const MAX_STEPS_A_TURN = 200;

/** Two sides that cannot hurt each other stop here, when nobody has had a say in all that time. */
const MAX_ROUNDS = 30;

function playsIn(combat: Combat.Implementation): (decision: Decision) => boolean {
  const turn = playsThisTurn(combat) && readTurnState(combat).turn;
  return ({ by, automatic }) => automatic === true || by === turn || isOnAutopilot(actorAt(by));
}

const isRunning = (combat: Combat.Implementation): boolean =>
  isHost() && combatAt(combat.uuid) === combat && combat.round > 0 && !isPaused(combat);

async function fly(combat: Combat.Implementation): Promise<void> {
  let [turn, steps] = ["", 0];
  const lastRound = combat.round + MAX_ROUNDS;
  while (isRunning(combat)) {
    // In the queue, so that it never reads a step that is half written.
    const thought = await enqueue(() => think(combat, playsIn(combat)));
    if (!thought) return;
    const now = turnKey(readTurnState(combat));
    [turn, steps] = [now, now === turn ? steps + 1 : 0];
    const request = {
      game: gameOfCombat(combat)?.id ?? "",
      choice: thought.choice,
      mode: "public",
      autopilot: true,
    } as const;
    const endless = steps >= MAX_STEPS_A_TURN ? "Endless" : combat.round > lastRound && "Stalemate";
    const reply = endless ? { key: `MH.Autopilot.${endless}`, words: {} } : await perform(request, game.user);
    if (!("key" in reply)) {
      if (reply.card && !thought.choice.card) await new Promise((resolve) => setTimeout(resolve, PACE_MS));
      continue;
    }
    // Someone may simply have got in first. Then there is something else to do by now.
    if (!isRunning(combat) || !same(await enqueue(() => think(combat, playsIn(combat))), thought)) continue;
    await update(combat, { [PAUSED]: true });
    warn("MH.Autopilot.Stopped", { cause: t(reply.key, reply.words) });
  }
}

let flight: Promise<void> | undefined;
let again = false;

/** Resolves when it has done all that it can for now. */
export function drive(): Promise<void> {
  again = true;
  return (flight ??= (async () => {
    while (again) {
      again = false;
      for (const combat of runningCombats()) await fly(combat);
    }
  })().finally(() => (flight = undefined)));
}
