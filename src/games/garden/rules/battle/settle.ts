import { attackEvent } from "../../../../engine/events.ts";
import { hasTurn, inBattle, roundOf } from "../../../../engine/state.ts";
import { loseCharge } from "./costs.ts";
import { canAct, type Fighter, powersWith, stateOf } from "./fighter.ts";
import type { BattleContext } from "./state.ts";

export function wound(context: BattleContext, by: string, target: Fighter, damage: number): void {
  const { ledger, events } = context;
  const stood = target.values.hp >= 0;
  ledger.add(target, "hp", -damage);
  events.push(attackEvent(by, target.id, damage));
  if (stood && target.values.hp < 0) events.push({ kind: "fell", target: target.id });
  if (inBattle(context.state, target)) enterPhase(context, target);
}

/** House: once, when its HP first falls to half, its warmth is full again and it gains dice for its attacks. */
function enterPhase({ ledger, events }: BattleContext, foe: Fighter): void {
  const { values } = foe;
  const [phase] = values.phased || values.hp < 0 || values.hp * 2 > foe.maxHp ? [] : powersWith(foe, "phase");
  if (!phase) return;
  ledger.set(foe, "phased", 1);
  ledger.set(foe, "offence", values.offence + phase.bonus);
  ledger.add(foe, "warmth", foe.heart - values.warmth);
  events.push({ kind: "phase", target: foe.id });
}

/** What she loses with her HP, or with her shape. */
export function succumb(context: BattleContext, fighter: Fighter): void {
  const { values } = fighter;
  if (values.hp >= 0 && values.transformed) return;
  if (stateOf(fighter) === "detransformed" && values.transformed) {
    context.ledger.set(fighter, "transformed", false);
    context.events.push({ kind: "transformed", target: fighter.id, to: "everyday" });
  }
  if (values.hp < 0) context.ledger.set(fighter, "held", 0);
  if (values.hp < 0 || !values.transformed) loseCharge(context, fighter);
}

/** Once a round, however often the tracker is stepped back. */
function beginTurn({ state, ledger }: BattleContext, fighter: Fighter): void {
  if (fighter.values.began >= roundOf(state)) return;
  ledger.set(fighter, "began", roundOf(state));
  ledger.add(fighter, "hp", 1);
  ledger.add(fighter, "warmth", 1);
}

export function settle(context: BattleContext): void {
  for (const fighter of context.state.fighters) {
    if (!context.writable(fighter.id)) continue;
    succumb(context, fighter);
    if (!hasTurn(context.state, fighter) || !canAct(fighter)) continue;
    beginTurn(context, fighter);
  }
}
