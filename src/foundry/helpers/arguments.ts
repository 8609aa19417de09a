/** Checks on what a macro passes to the API, which may be anything, such as an actor that it did not find. */
import { cannot, Refusal } from "../../engine/util/refusal.ts";

export type ArgumentCheck = (given: unknown) => unknown;

const isActor = (given: unknown): given is Actor.Implementation => given instanceof CONFIG.Actor.documentClass;
const isCombat = (given: unknown): given is Combat.Implementation => given instanceof CONFIG.Combat.documentClass;

export function anActor(given: unknown): Actor.Implementation {
  if (!isActor(given)) throw new Refusal("MH.Refusal.Actor");
  return given;
}

export function actorList(given: unknown, refusal = "MH.Refusal.Actors"): Actor.Implementation[] {
  if (!Array.isArray(given) || !given.every(isActor)) throw new Refusal(refusal);
  return given;
}

export function aCombat(given: unknown): Combat.Implementation {
  if (!isCombat(given)) throw cannot("notBattle");
  return given;
}

export const optional =
  <Value>(check: (given: unknown) => Value) =>
  (given: unknown): Value | undefined =>
    given === undefined || given === null ? undefined : check(given);

export function requireOwner(actor: Actor.Implementation): void {
  if (!actor.isOwner) throw new Refusal("MH.Refusal.NotOwner", { name: actor.name });
}

export function someOptions(given: unknown): object | undefined {
  if (given && Object.getPrototypeOf(given) !== Object.prototype) throw new Refusal("MH.Refusal.Options");
  return given || undefined;
}
