/** Which later cards an undo must take with it. */
import type { Card } from "../../../../engine/card.ts";
import type { Change } from "../../../../engine/ledger.ts";
import { findFighter } from "../../../../engine/state.ts";
import { rowsOf } from "../../../../engine/targets.ts";
import { hasChanged } from "../../../../engine/undo.ts";
import { pairIn } from "./ranges.ts";
import { type GardenRecord, isAttack } from "./records.ts";
import type { BattleState } from "./state.ts";

/** Whether she rolled any of its dice. */
const rolledOn = (record: GardenRecord, id: string): boolean =>
  record.kind === "use" &&
  record.rows.some(({ target, guard, shield }) => shield?.by === id || (guard && target === id));

export function restsOn(state: BattleState, later: Card<GardenRecord>, change: Change): boolean {
  const { who, key } = change;
  const { record } = later;
  if (record.kind === "round") return false;
  const isHers = record.by === who;
  const gained = "by" in change ? change.by : 0;
  const effect = record.kind === "use" ? record.move.effect : "";
  const isRaised = effect === "raise" && rowsOf(record).some(({ target }) => target === who);
  switch (key) {
    case "charges":
      return gained > 0 && isHers && (effect === "beam" || effect === "barrage");
    case "held":
    case "stepped":
      return isHers && hasChanged(later, who, key);
    case "transformed":
      return isHers || hasChanged(later, who, key, "warmth");
    case "offence":
      return isRaised || (isHers && record.kind === "use" && isAttack(record.move));
    case "defence":
      return isRaised || rolledOn(record, who);
    case "warmth":
      return gained > 0 && hasChanged(later, who, key);
    case "hp":
      return gained > 0 && isHers && (findFighter(state, who)?.values.hp ?? gained) < gained;
    default: {
      const pair = pairIn(key);
      const aimed =
        pair.includes(record.by) && rowsOf(record).some(({ target }) => target !== record.by && pair.includes(target));
      return pair.length > 0 && (aimed || hasChanged(later, who, key));
    }
  }
}
