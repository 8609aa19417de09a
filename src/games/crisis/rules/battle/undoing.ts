/** When an undo would not be fair, or could not be whole. */
import { netChanges } from "../../../../engine/ledger.ts";
import { findFighter } from "../../../../engine/state.ts";
import { undoneLate, usualUndoRefusal } from "../../../../engine/undo.ts";
import type { Refusal } from "../../../../engine/util/refusal.ts";
import type { CrisisRecord } from "./records.ts";
import { type BattleContext, no } from "./state.ts";

export function undoRefusal(context: BattleContext, record: CrisisRecord): Refusal | undefined {
  const { state, ledger, gm } = context;
  const changes = netChanges(ledger.history);
  const cleared = changes.some(
    ({ who, key }) => key.startsWith("act.") && !Reflect.get(findFighter(state, who)?.values ?? { [key]: true }, key),
  );
  if (record.kind === "act" && cleared) return no("actCleared");
  const spent = changes.some(
    (each) => each.key === "cp" && "by" in each && each.by > (findFighter(state, each.who)?.values.cp ?? 0),
  );
  // A flight may have passed the turn on, and she can still be called back.
  const usual = record.kind === "flee" ? undoneLate : usualUndoRefusal;
  return usual(context, record) ?? (spent && !gm ? no("undoSpent") : undefined);
}
