/** Who is who among the world's knights and foes. */
import { type MaybeActor, partyAmong, worldActors } from "../../../foundry/battle/actors.ts";
import { battleOfCopy } from "../../../foundry/battle/copies.ts";
import { targetedActors } from "../../../foundry/battle/targets.ts";
import { no } from "../rules/battle/state.ts";
import type { Character, Knight } from "./characters.ts";

export const isKnight = (actor: MaybeActor): actor is Knight => actor?.type === "knight";

export const isCharacter = (actor: MaybeActor): actor is Character => isKnight(actor) || actor?.type === "winterFoe";

export function asCharacter(actor: MaybeActor): Character {
  if (!isCharacter(actor)) throw no("notCharacter", { name: actor?.name ?? "" });
  return actor;
}

export function asKnight(actor: MaybeActor): Knight {
  if (!isKnight(actor)) throw no("notKnight", { name: actor?.name ?? "" });
  return actor;
}

export const worldKnights = (): Knight[] =>
  worldActors()
    .filter(isKnight)
    .filter((actor) => !battleOfCopy(actor));

export const party = (): Knight[] => partyAmong(worldKnights());

export const targeted = (): Character[] => targetedActors().filter(isCharacter);

/** One whom the builder can fill without replacing anything. */
export const isBlank = (actor: Knight): boolean =>
  !actor.isToken && !actor.pack && !actor.items.size && !actor.system.transformed && !actor.system.other.name;
