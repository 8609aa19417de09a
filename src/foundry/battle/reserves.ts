/**
 * The copies that a summons calls. They are made before its step, which only lets them into the battle, so that the step
 * can be written again or undone like any other.
 */
import type { ChoiceRequest } from "../../engine/choice-request.ts";
import type { BaseState } from "../../engine/state.ts";
import { looseText } from "../../engine/util/loose.ts";
import { isOnAutopilot } from "../autopilot/switches.ts";
import { actorAt, createEmbedded, sourceOf } from "../helpers/boundary.ts";
import { flagPath } from "../helpers/system.ts";
import type { BattleAdapter } from "./adapter.ts";
import { combatAt, combatOf } from "./combats.ts";
import { battleOfCopy, copiesFor, makeCopies } from "./copies.ts";
import { findFoe } from "./foes.ts";

const RESERVE = flagPath("reserve");

const isInBattle = (combat: Combat.Implementation, { id }: Actor.Implementation): boolean =>
  combat.combatants.some(({ actorId }) => actorId === id);

const waitingIn = (combat: Combat.Implementation): Actor.Implementation[] =>
  copiesFor(combat).filter((copy) => sourceOf(copy, RESERVE) && !isInBattle(combat, copy));

/** Gives the UUIDs of those that this choice would call. */
export async function makeReserves({ summons }: BattleAdapter, { kind, by, item }: ChoiceRequest): Promise<string[]> {
  const move = kind === "use" && game.user.isGM && actorAt(by)?.items.get(item);
  const wanted = move && summons?.of(move);
  const combat = wanted && combatOf(by);
  if (!summons || !wanted || !combat) return [];
  const ready = waitingIn(combat).filter((copy) => sourceOf(copy, RESERVE) === wanted.who);
  const missing = wanted.count - ready.length;
  const original = missing > 0 && (await findFoe(summons.pack, wanted.who));
  const flags = { reserve: wanted.who, autopilot: isOnAutopilot(actorAt(by)) };
  const made = original ? await makeCopies(combat, original, missing, summons.fresh, [], flags) : [];
  return [...ready, ...made].map(({ uuid }) => uuid);
}

export function readReserves({ fighters, battle }: BaseState): void {
  const combat = combatAt(battle?.id);
  for (const fighter of fighters) {
    const actor = actorAt(fighter.id);
    fighter.reserve = (actor && looseText(sourceOf(actor, RESERVE))) || undefined;
    if (combat && actor && fighter.reserve) fighter.values.waiting = !isInBattle(combat, actor);
  }
}

export async function writeWaiting(actor: Actor.Implementation, waiting: boolean): Promise<void> {
  const combat = combatAt(battleOfCopy(actor));
  if (!combat || waiting !== isInBattle(combat, actor)) return;
  if (!waiting) return void (await createEmbedded(combat, "Combatant", [{ actorId: actor.id }]));
  const combatant = combat.combatants.find(({ actorId }) => actorId === actor.id);
  const token = combatant?.token;
  await combatant?.delete();
  await token?.delete();
}
