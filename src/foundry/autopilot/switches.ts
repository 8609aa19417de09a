/** Who is on autopilot, and whether a battle's is paused. Both are stored, so that they outlast a reload. */
import { turnKey } from "../../engine/turn-state.ts";
import { Refusal } from "../../engine/util/refusal.ts";
import type { MaybeActor } from "../battle/actors.ts";
import { actorsIn, combatOf, readTurnState } from "../battle/combats.ts";
import { placedId } from "../battle/copies.ts";
import { requireOwner } from "../helpers/arguments.ts";
import { actorAt, sourceOf, update } from "../helpers/boundary.ts";
import { flagPath } from "../helpers/system.ts";

const ON = flagPath("autopilot");
export const PAUSED = flagPath("paused");

/** Names the one turn that the autopilot has been asked to play, whoever's it is. */
export const ONE_TURN = flagPath("autoTurn");

export const isOnAutopilot = (actor: MaybeActor): boolean => Boolean(actor && sourceOf(actor, ON));

export const isPaused = (combat?: Combat.Implementation): boolean => Boolean(combat && sourceOf(combat, PAUSED));

export const playsThisTurn = (combat: Combat.Implementation): boolean =>
  sourceOf(combat, ONE_TURN) === turnKey(readTurnState(combat));

export const hasAutopilot = (combat: Combat.Implementation): boolean =>
  actorsIn(combat).some(isOnAutopilot) || playsThisTurn(combat);

export async function pause(combat: Combat.Implementation | undefined): Promise<void> {
  if (combat && hasAutopilot(combat)) await update(combat, { [PAUSED]: true, [ONE_TURN]: "" });
}

export async function resume(combat: Combat.Implementation | undefined): Promise<void> {
  if (combat && isPaused(combat)) await update(combat, { [PAUSED]: false });
}

export async function setAutopilot(given: Actor.Implementation, on: unknown = true): Promise<boolean> {
  if (typeof on !== "boolean") throw new Refusal("MH.Autopilot.NotSwitch");
  const actor = actorAt(placedId(given.uuid));
  if (!actor) throw new Refusal("MH.Autopilot.NoTurns", { name: given.name });
  requireOwner(actor);
  await update(actor, { [ON]: on });
  // Only a GM lifts a pause, since she may be in the middle of putting something right.
  if (on && game.user.isGM) await resume(combatOf(actor.uuid));
  return on;
}
