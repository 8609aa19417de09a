/** When a card can no longer be undone, and which later cards an undo must take with it. */
import type { Card } from "../../../../engine/card.ts";
import type { Change } from "../../../../engine/ledger.ts";
import { findFighter } from "../../../../engine/state.ts";
import { hasChanged } from "../../../../engine/undo.ts";
import { Refusal } from "../../../../engine/util/refusal.ts";
import type { CatgirlRecord } from "./records.ts";
import { type BattleContext, type BattleState, no, sceneId } from "./state.ts";

/** The end of a scene gave back what its cards took, so taking that back again would heal real damage. */
export function undoRefusal(
  { state }: BattleContext,
  { id, record, history }: Card<CatgirlRecord>,
): Refusal | undefined {
  const ending = history.find(({ key }) => key === "scene");
  const left = record.kind !== "endScene" ? record.scene : ending && "to" in ending ? ending.to : id;
  const matters = history.length > 0 || record.kind === "endScene";
  return matters && left !== sceneId(state) ? no("pastScene") : undefined;
}

export function restsOn(
  state: BattleState,
  later: Card<CatgirlRecord>,
  change: Change,
  earlier: CatgirlRecord,
): boolean {
  const { who, key } = change;
  const { record } = later;
  if (earlier.kind === "endScene") return record.scene !== earlier.scene;
  const avenger = findFighter(state, who);
  if (!avenger || !("by" in change)) return false;
  // Without this healing, later damage might have killed her.
  if (key === "real" && change.by < 0) return hasChanged(later, who, key);
  if (record.kind === "revive") return record.by === who;
  if (change.by < 0) return hasChanged(later, who, "hindered", "felled", "healed");
  const woke = key === "hp" && avenger.values.hp <= change.by;
  return (woke && record.by === who) || (earlier.kind === "revive" && hasChanged(later, who, "hp"));
}
