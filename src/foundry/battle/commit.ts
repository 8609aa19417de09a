/**
 * Lands a step whole or not at all. It is logged, applied, and struck from the log. A write that fails is tried again.
 * If it fails again the step is taken back, and if that fails too it stays in the log, ahead of every other step.
 */
import { inverseOf } from "../../engine/ledger.ts";
import { notSaved, Refusal } from "../../engine/util/refusal.ts";
import { documentAt, sourceOf } from "../helpers/boundary.ts";
import { flagPath } from "../helpers/system.ts";
import { causeOf, t, warn } from "../helpers/text.ts";
import { answered, Unanswered } from "../sockets/timeout.ts";
import { cardOf, isStepCard, isTrusted, type StoredCard } from "./card.ts";
import { allCombats } from "./combats.ts";
import { messagesWhere } from "./message-order.ts";
import { type CardWrite, hostLog, type LoggedStep, ownLog, stampOn, type StepLog } from "./step-log.ts";
import { applyStep } from "./write-step.ts";

const REQUESTS_KEPT = 10;

/** A step that can be neither finished nor taken back. */
export class Stuck extends Refusal {}

const twice = (write: () => Promise<unknown>): Promise<unknown> => write().catch(write);

function log(changes: Partial<StepLog>): Promise<unknown> {
  const next = { ...ownLog().value, ...changes };
  return twice(async () => {
    await answered(ownLog().set(next));
    if (ownLog().value.pending?.stamp !== next.pending?.stamp) throw notSaved(t("MH.Saving.Log"));
  });
}

/** The host's newest card in a world that has no log yet. Its steps were stamped with the time. */
function newestUnlogged(): StoredCard | undefined {
  const cards = messagesWhere((each) => isStepCard(each) && isTrusted(each)).flatMap((each) => cardOf(each) ?? []);
  return cards.sort((a, b) => b.last.stamp - a.last.stamp)[0];
}

function stepsSoFar(): number {
  const { count } = ownLog().value;
  return count || Math.max(newestUnlogged()?.last.stamp ?? 0, ...allCombats().map(({ uuid }) => stampOn(uuid)));
}

/** One that none of these documents has, whatever world it came from and whatever was typed into it. */
export function nextStamp(ids: string[]): number {
  let stamp = stepsSoFar() + 1;
  while (ids.some((id) => stampOn(id) === stamp)) stamp++;
  return stamp;
}

function reversalOf(step: LoggedStep): LoggedStep {
  const ids = step.before.map(([id]) => id);
  return {
    ...step,
    reversal: true,
    stamp: nextStamp(ids),
    changes: step.changes.map(inverseOf),
    before: ids.map((id) => [id, step.stamp]),
    cards: step.cards.map(({ id, to, from }) => ({ id, to: from, from: to })),
  };
}

async function land(step: LoggedStep): Promise<void> {
  await twice(() => applyStep(step));
  const entry: StepLog["landed"] = step.reversal ? [] : [[step.request, step.cards[0]?.id ?? ""]];
  // If this fails, the next step finds nothing left to do and strikes it out then.
  await log({ pending: null, landed: [...ownLog().value.landed, ...entry].slice(-REQUESTS_KEPT) }).catch(console.warn);
}

/** Gives the reason if the step was taken back instead. */
async function landOrReverse(step: LoggedStep): Promise<Refusal | undefined> {
  try {
    return void (await land(step));
  } catch (error) {
    console.warn(error);
    const reversal = step.reversal ? step : reversalOf(step);
    try {
      await log({ count: reversal.stamp, pending: reversal });
      await land(reversal);
    } catch (second) {
      // A reversal whose logging went unanswered may yet reach the log.
      const unlogged = second instanceof Unanswered ? "Unknown" : "Unfinished";
      const outcome = ownLog().value.pending?.reversal ? "TakingBack" : unlogged;
      throw new Stuck(`MH.Saving.${outcome}`, { cause: causeOf(error) });
    }
    return new Refusal("MH.Saving.TakenBack", { cause: causeOf(error) });
  }
}

/** Throws a refusal, which says what became of the step, unless it landed whole. */
export async function commit(decided: Omit<LoggedStep, "before" | "reversal">): Promise<void> {
  const ids = [...new Set(decided.changes.map(({ who }) => who))];
  const before = ids.map((id): [string, number] => [id, stampOn(id)]);
  // As another tab would read it from the log.
  const step = JSON.parse(JSON.stringify({ ...decided, before, reversal: false })) as LoggedStep;
  await log({ count: step.stamp, pending: step }).catch((error: unknown) => {
    throw new Refusal(`MH.Saving.${error instanceof Unanswered ? "Unknown" : "TakenBack"}`, { cause: causeOf(error) });
  });
  const refusal = await landOrReverse(step);
  if (refusal) throw refusal;
}

/** A GM may have taken over a player's card since her tab closed, and she cannot write the GM's. */
const isStillHers = ({ id }: CardWrite): boolean => game.user.isGM || game.messages.get(id)?.isAuthor !== false;

/** Settles the step that a closed tab or a failed write has left in the log. With `giveUp`, a stuck one is dropped. */
export async function finishPending(giveUp = false): Promise<void> {
  const { pending } = ownLog().value;
  if (!pending) return;
  try {
    const refusal = await landOrReverse({ ...pending, cards: pending.cards.filter(isStillHers) });
    if (refusal && !pending.reversal) warn(refusal.key, refusal.words);
  } catch (error) {
    if (!(error instanceof Stuck)) throw error;
    if (!giveUp) throw new Stuck("MH.Saving.Stuck", error.words);
    await log({ pending: null });
  }
}

/** Before there was a log, an interrupted step was left on its card alone, and a token had no stamp of its own. */
export async function finishUnlogged(): Promise<void> {
  const card = hostLog.value.count ? undefined : newestUnlogged();
  const changes = (card?.last.changes ?? []).filter(({ who }) => {
    const document = documentAt(who);
    return document && Number(sourceOf(document, flagPath("step")) ?? 0) < (card?.last.stamp ?? 0);
  });
  if (!card || !changes.length) return;
  await commit({ stamp: nextStamp([]), request: "", game: card.game, battle: card.record.battle, changes, cards: [] });
}
