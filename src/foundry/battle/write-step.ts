/** The one place where a step reaches documents. Each write can be repeated, so a step may be applied any number of times. */
import { notSaved } from "../../engine/util/refusal.ts";
import { documentAt, tryUpdate } from "../helpers/boundary.ts";
import { answered } from "../sockets/timeout.ts";
import { adapterOf, type EntityWrite } from "./adapter.ts";
import { callerOf } from "./card.ts";
import { writeCard } from "./posting.ts";
import { type LoggedStep, stampOn, stampPath } from "./step-log.ts";

function writeOf({ stamp, changes }: LoggedStep, id: string, due: boolean): EntityWrite {
  return {
    due,
    keys: changes.flatMap(({ who, key }) => (who === id ? key : [])),
    async save(values, options) {
      const document = due && documentAt(id);
      if (!document) return;
      const written = await tryUpdate(document, { ...values, [stampPath(id)]: stamp }, options);
      if (!written && stampOn(id) !== stamp) throw notSaved(document.name ?? id);
    },
  };
}

/** It reads afresh, so that an edit made since the step was decided is kept. */
async function writeDocuments(step: LoggedStep): Promise<void> {
  const present = step.before.filter(([id]) => documentAt(id));
  if (!present.length) return;
  const ids = present.map(([id]) => id);
  const stage = await (await adapterOf(step.game)).read({ ids, battle: step.battle }, callerOf(game.user));
  const due = present.flatMap(([id, stamp]) => (stampOn(id) === stamp ? id : []));
  // A replacement is made again even on a stamped document, whose statuses are written after its stamp.
  stage.ledger.replay(step.changes.filter((change) => !("by" in change) || due.includes(change.who)));
  // Unlinked tokens go first. After its base actor, one would read as changed already in all that it inherits.
  for (const tokens of [true, false]) {
    const writes = ids
      .filter((id) => id.startsWith("Scene.") === tokens)
      .map((id) => answered(stage.write(id, writeOf(step, id, due.includes(id)))));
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
}
