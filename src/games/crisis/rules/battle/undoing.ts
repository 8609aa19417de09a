/** When an undo would not be fair, and which later cards it must take with it. */
import type { Card } from "../../../../engine/card.ts";
import { type Change, netChanges } from "../../../../engine/ledger.ts";
import { findFighter } from "../../../../engine/state.ts";
import { hasChanged } from "../../../../engine/undo.ts";
import { findById } from "../../../../engine/util/memo.ts";
import { cannot, Refusal } from "../../../../engine/util/refusal.ts";
import type { Prerequisite } from "../vocabulary.ts";
import { type Fighter, numbersFor } from "./fighter.ts";
import { type CrisisRecord, othersOn } from "./records.ts";
import { type BattleContext, type BattleState, no } from "./state.ts";

/** The end of a session clears her Acts and turns her CP into experience, so older cards can no longer give either back. */
function isFromEndedSession(state: BattleState, card: Card<CrisisRecord>): boolean {
  const later = state.cards.slice(state.cards.indexOf(card) + 1);
  return card.history.some((change) => {
    const { who, key } = change;
    const values: Record<string, unknown> | undefined = findFighter(state, who)?.values;
    if (!values || !("to" in change)) return false;
    if (key === "session") return change.to !== values.session;
    return key.startsWith("act.") && (!values[key] || later.some((each) => hasChanged(each, who, key)));
  });
}

export function undoRefusal({ state, gm }: BattleContext, card: Card<CrisisRecord>): Refusal | undefined {
  if (card.record.kind === "finish") return cannot("noBattle");
  if (isFromEndedSession(state, card)) return no("sessionOver");
  const spent = netChanges(card.history).some(
    (each) => each.key === "cp" && "by" in each && each.by > (findFighter(state, each.who)?.values.cp ?? 0),
  );
  return spent && !gm ? no("undoSpent") : undefined;
}

/** Whether taking this change back would leave her without what the Act needs. */
function opened(fighter: Fighter, { kind }: Prerequisite, change: Change): boolean {
  const values: Record<string, unknown> = fighter.values;
  if (!("by" in change)) return kind === "status" && change.key.startsWith("status.") && change.to === true;
  if (kind === "brokenPart") return change.key.startsWith("ap.") && change.by < 0 && values[change.key] === 0;
  return (
    kind === "halfHp" && change.key === "hp" && (fighter.values.hp - change.by) * 2 > numbersFor(fighter).maxHp.total
  );
}

/** Whether the later card freed a dark heroine by bringing this monster down. */
const hasFreed = (later: Card<CrisisRecord>, { who }: Change): boolean =>
  hasChanged(later, who, "hp") && later.history.some((each) => each.key === "master" && "to" in each && !each.to);

export function restsOn(state: BattleState, later: Card<CrisisRecord>, change: Change): boolean {
  const { who, key } = change;
  const { record } = later;
  const isHers = record.by === who;
  const fighter = findFighter(state, who);
  if (!fighter) return key === "state" && (isHers || hasChanged(later, who, "state", "dp"));
  if (record.kind === "act" && isHers) {
    const needs = findById(fighter.acts, record.item?.id ?? "")?.needs;
    if (needs && opened(fighter, needs, change)) return true;
  }
  switch (key) {
    case "hp":
      return (
        (record.kind === "callBack" && record.target === who) ||
        hasFreed(later, change) ||
        hasChanged(later, who, "fate", "allegiance") ||
        (isHers && record.kind === "use" && record.move.special?.kind === "phase")
      );
    case "windUp":
      return record.kind !== "round" && hasChanged(later, who, key);
    case "spent":
      return hasChanged(later, who, key) || (isHers && record.kind === "use" && record.move.stage === "after");
    case "fate":
    case "allegiance":
      return (
        isHers ||
        hasChanged(later, who, "fate", "allegiance", "hp") ||
        (key === "allegiance" && othersOn(record).includes(who))
      );
    case "row":
    case "lane":
      return isHers && (record.kind === "move" || (record.kind === "use" && record.move.reach === "melee"));
    default:
      return record.kind === "shake" && key.startsWith("status.") && hasChanged(later, who, key);
  }
}
