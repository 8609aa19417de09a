import { findFighter } from "../../../../engine/state.ts";
import { WAITING } from "../../../../engine/summons.ts";
import { NOT_BEGUN } from "../../../../engine/turn-state.ts";
import { apLeft, type Fighter, isDown, numbersFor, slotsOf, PURIFIED } from "./fighter.ts";
import { closeRanks } from "./formation.ts";
import { stopWindUp } from "./specials.ts";
import type { BattleContext } from "./state.ts";
import { freeIfMasterless } from "./darkness.ts";

function endMark({ state, ledger }: BattleContext, fighter: Fighter): void {
  const { values } = fighter;
  if (!values["status.marked"] && !values.markedBy) return;
  const marker = findFighter(state, values.markedBy);
  const bare = slotsOf(fighter).length > 0 && apLeft(fighter) === 0;
  if (bare || (marker && (isDown(marker) || marker.presence === "out"))) ledger.set(fighter, "status.marked", false);
  if (!values["status.marked"]) ledger.set(fighter, "markedBy", "");
}

function settleOne(context: BattleContext, fighter: Fighter): void {
  const { ledger } = context;
  const { maxHp, maxMp } = numbersFor(fighter);
  if (fighter.values.hp > maxHp.total) ledger.add(fighter, "hp", 0);
  if (fighter.values.mp > maxMp.total) ledger.add(fighter, "mp", 0);
  endMark(context, fighter);
  stopWindUp(context, fighter);
  if (isDown(fighter)) return;
  const { spent, fate, felledBy, allegiance } = fighter.values;
  if (spent.includes(PURIFIED))
    ledger.set(
      fighter,
      "spent",
      spent.filter((each) => each !== PURIFIED),
    );
  if (fate === "none" && !felledBy) return;
  if (fate === "fell" && allegiance !== "dark" && fighter.values.master) ledger.set(fighter, "master", null);
  ledger.set(fighter, "fate", "none");
  ledger.set(fighter, "felledBy", null);
}

/** Nothing follows from these. */
const INERT = new Set(["clock", "mp", "cp", "earned", "full", "half", "opened"]);

/** In a sealed world only what has just changed can have consequences. It says whether that reaches anyone else. */
function settleChanged(context: BattleContext): boolean {
  let spreads = false;
  for (const change of context.ledger.unsettled()) {
    // The battle has just begun.
    spreads ||= "from" in change && change.from === NOT_BEGUN;
    const fighter = INERT.has(change.key) ? undefined : findFighter(context.state, change.who);
    if (!fighter) continue;
    settleOne(context, fighter);
    spreads ||=
      change.key === "row" ||
      change.key === "allegiance" ||
      change.key === WAITING ||
      isDown(fighter) ||
      (change.key === "hp" && "by" in change && change.by === fighter.values.hp);
  }
  return spreads;
}

export function settle(context: BattleContext): void {
  const { state } = context;
  if (!state.sealed) {
    for (const fighter of state.fighters.filter(({ id }) => context.writable(id))) {
      settleOne(context, fighter);
      freeIfMasterless(context, fighter);
    }
  } else if (settleChanged(context)) {
    for (const fighter of state.fighters) {
      endMark(context, fighter);
      stopWindUp(context, fighter);
      freeIfMasterless(context, fighter);
    }
  } else return;
  closeRanks(context);
}
