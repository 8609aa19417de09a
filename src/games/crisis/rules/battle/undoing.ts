/** When an undo would not be fair, or could not be whole. */
import { netChanges } from "../../../../engine/ledger.ts";
import { momentAt, movedOn } from "../../../../engine/turns.ts";
import { cannot, type Refusal } from "../../../../engine/util/refusal.ts";
import type { CrisisRecord } from "./records.ts";
import { type BattleContext, type BattleState, findFighter, no } from "./state.ts";

export const momentIn = ({ battle }: BattleState): string => momentAt(battle?.values.clock);

export function undoRefusal({ state, ledger, gm }: BattleContext, record: CrisisRecord): Refusal | undefined {
  const changes = netChanges(ledger.history);
  const late = record.kind !== "flee" && movedOn(changes, state.battle?.values.clock);
  if (late) return late;
  const cleared = changes.some(
    ({ who, key }) => key.startsWith("act.") && !Reflect.get(findFighter(state, who)?.values ?? { [key]: true }, key),
  );
  if (record.kind === "act" && cleared) return no("actCleared");
  if (gm) return undefined;
  if (record.moment !== momentIn(state)) return cannot("undoLate");
  const spent = changes.some(
    (each) => each.key === "cp" && "by" in each && each.by > (findFighter(state, each.who)?.values.cp ?? 0),
  );
  return spent ? no("undoSpent") : undefined;
}
