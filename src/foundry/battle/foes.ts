/** The foes that a world has to hand: its own, and its game's compendium. */
import { looseText } from "../../engine/util/loose.ts";
import { Refusal } from "../../engine/util/refusal.ts";
import { plainName } from "../../engine/util/typed-input.ts";
import { packActors, sourceOf } from "../helpers/boundary.ts";
import { SYSTEM_ID } from "../helpers/system.ts";
import { worldActors, type MaybeActor } from "./actors.ts";
import { battleOfCopy } from "./copies.ts";

export const packOf = (name: string): string => `${SYSTEM_ID}.${name}`;

/** An identity is an English name with hyphens, so that name still finds a foe who has been renamed or translated. */
const asWords = (name: string): string => plainName(name.replaceAll("-", " "));

/** By name or by identity. The world's own comes first, since the GM may have changed it. */
export async function findFoe(pack: string, name: string): Promise<Actor.Implementation> {
  const isNamed = (actor: Actor.Implementation): boolean =>
    [actor.name, looseText(sourceOf(actor, "system.identity"))].map(asWords).includes(asWords(name));
  const packed = await packActors(packOf(pack));
  const isOwn = (actor: Actor.Implementation): boolean =>
    !battleOfCopy(actor) && packed.some(({ type }) => type === actor.type);
  const found = worldActors().find((actor) => isNamed(actor) && isOwn(actor)) ?? packed.find(isNamed);
  if (!found) throw new Refusal("MH.Link.NoActor", { name });
  return found;
}

export const hasBossRole = (actor: Actor.Implementation): boolean => sourceOf(actor, "system.role") === "boss";

/** The line on how to play it, which is for the GM alone. */
export const tacticsOf = (actor: MaybeActor): string =>
  actor && game.user.isGM ? ((sourceOf(actor, "system.tactics") as string | undefined) ?? "") : "";
