/** The one place where a step reaches documents. Each write can be repeated, so a step may be applied any number of times. */
import { KEPT_DICE } from "../../engine/kept-dice.ts";
import { findEntity } from "../../engine/ledger.ts";
import { type BaseState, WORLD } from "../../engine/state.ts";
import { WAITING } from "../../engine/summons.ts";
import { notSaved } from "../../engine/util/refusal.ts";
import { actorAt, documentAt, tryUpdate } from "../helpers/boundary.ts";
import { answered } from "../sockets/timeout.ts";
import { adapterOf, type BattleAdapter, type EntityWrite } from "./adapter.ts";
import { combatAt } from "./combats.ts";
import { writeCard } from "./posting.ts";
import { KEPT_DICE_PATH, type LoggedStep, stampOn, stampPath } from "./step-log.ts";
import { writeTurnState } from "./write-turn-state.ts";

function writeOf({ stamp, changes }: LoggedStep, id: string, due: boolean): EntityWrite {
  const own = changes.filter(({ who }) => who === id);
  const kept = own.find(({ key }) => key === KEPT_DICE);
  const flags = { [stampPath(id)]: stamp, ...(kept && "to" in kept && { [KEPT_DICE_PATH]: kept.to }) };
  return {
    due,
    keys: own.flatMap((change) => (change === kept || change.key === WAITING ? [] : change.key)),
    async save(values, options) {
      const document = due && documentAt(id);
      if (!document) return;
      const written = await tryUpdate(document, { ...values, ...flags }, options);
      if (!written && stampOn(id) !== stamp) throw notSaved(document.name ?? id);
    },
  };
}

async function writeEntity(adapter: BattleAdapter, state: BaseState, id: string, write: EntityWrite): Promise<void> {
  const [actor, combat, entity] = [actorAt(id), combatAt(id), findEntity(state, id)];
  if (id === WORLD) await adapter.writeWorld?.(state);
  else if (actor && entity) await adapter.write(actor, entity, write, state);
  else if (combat && state.battle)
    await writeTurnState(combat, state.battle.values.clock, write, adapter.battleFlags?.(state.battle));
}

/** It reads afresh, so that an edit made since the step was decided is kept. */
async function writeDocuments(step: LoggedStep): Promise<void> {
  const present = step.before.filter(([id]) => id === WORLD || documentAt(id));
  if (!present.length) return;
  const ids = present.map(([id]) => id);
  const adapter = await adapterOf(step.game);
  const state = await adapter.read({ ids, battle: step.battle });
  const due = present.flatMap(([id, stamp]) => (stampOn(id) === stamp ? id : []));
  // A replacement is made again even on a stamped document, whose statuses are written after its stamp.
  adapter.engine.replay(
    state,
    step.changes.filter((change) => !("by" in change) || due.includes(change.who)),
  );
  // Unlinked tokens go first. After its base actor, one would read as changed already in all that it inherits.
  for (const tokens of [true, false]) {
    const writes = ids
      .filter((id) => id.startsWith("Scene.") === tokens)
      .map((id) => answered(writeEntity(adapter, state, id, writeOf(step, id, due.includes(id)))));
    // All are waited for before any failure is thrown, so that none is still under way during the next try.
    await Promise.allSettled(writes);
    await Promise.all(writes);
  }
}

export async function applyStep(step: LoggedStep): Promise<void> {
  // Cards go first. Once a document has the stamp they are written, and one that is missing was deleted by hand.
  const posted = step.before.some(([id]) => stampOn(id) === step.stamp);
  for (const card of posted ? [] : step.cards) await answered(writeCard(card));
  await writeDocuments(step);
  for (const change of step.changes) {
    const actor = change.key === WAITING && actorAt(change.who);
    if (actor && "to" in change)
      await answered((await import("./reserves.ts")).writeWaiting(actor, change.to === true));
  }
}
