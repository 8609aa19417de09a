/**
 * The record of the step that is being written. Foundry has no transactions, so a step is logged whole before any of it
 * is written, and whichever tab finds it there can finish it. The log also holds the host's count of steps.
 */
import { KEPT_DICE } from "../../engine/kept-dice.ts";
import type { Change } from "../../engine/ledger.ts";
import { type Changes, documentAt, sourceOf } from "../helpers/boundary.ts";
import { Setting } from "../helpers/settings.ts";
import { flagPath } from "../helpers/system.ts";

/** A chat message as a step leaves it and as it found it. `null` is no message. */
export interface CardWrite {
  id: string;
  to: Changes | null;
  from: Changes | null;
}

export interface LoggedStep {
  /** What each document is stamped with, in the same update that changes it. */
  stamp: number;
  /** The id of the request that it answers. */
  request: string;
  game: string;
  battle: string;
  changes: Change[];
  /** The stamp that each document has until it has had this step. */
  before: [id: string, stamp: number][];
  /** The step's own card comes first. */
  cards: CardWrite[];
  /** It takes back a step that could not be written whole. */
  reversal: boolean;
}

export interface StepLog {
  count: number;
  pending: LoggedStep | null;
  /** The latest requests that landed, for a sender whose reply was lost. */
  landed: [request: string, card: string][];
}

const EMPTY: StepLog = { count: 0, pending: null, landed: [] };

export const hostLog = new Setting<StepLog>("stepLog", { scope: "world", initial: EMPTY, hidden: true });

/** For the steps that a player's tab runs while no GM is online, since she may not write the world's settings. */
export const playerLog = new Setting<StepLog>("playerStepLog", { scope: "user", initial: EMPTY, hidden: true });

export const ownLog = (): Setting<StepLog> => (game.user.isGM ? hostLog : playerLog);

const STAMPS = { own: flagPath("step"), token: flagPath("tokenStep") };

/** An unlinked token has a flag of its own, or it would inherit the stamp of its base actor. */
export const stampPath = (id: string): string => (id.startsWith("Scene.") ? STAMPS.token : STAMPS.own);

export function stampOn(id: string): number {
  const document = documentAt(id);
  return Number(document && sourceOf(document, stampPath(id))) || 0;
}

export const isStamped = (changed: object): boolean =>
  Object.values(STAMPS).some((path) => foundry.utils.getProperty(changed, path) !== undefined);

export const isPendingOn = (log: Setting<StepLog>, id: string): boolean =>
  log.value.pending?.changes.some(({ who }) => who === id) ?? false;

const waiting = new Set<() => void>();
for (const log of [hostLog, playerLog]) log.onChange(() => waiting.forEach((check) => check()));

/** Waits until the logs say so, or for `ms` at most. */
export function untilLogged(holds: () => boolean, ms: number): Promise<void> {
  if (holds()) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = (): void => {
      waiting.delete(check);
      clearTimeout(timer);
      resolve();
    };
    const check = (): void => void (holds() && finish());
    const timer = setTimeout(finish, ms);
    waiting.add(check);
  });
}

const EDIT_PATIENCE_MS = 15_000;

/** An edit by hand waits for the step that is being written to that actor, which would otherwise overwrite it. */
export const afterPendingStep = (id: string): Promise<void> =>
  untilLogged(
    () => !isPendingOn(playerLog, id) && !(game.users.activeGM && isPendingOn(hostLog, id)),
    EDIT_PATIENCE_MS,
  );

export const KEPT_DICE_PATH = flagPath(KEPT_DICE);
