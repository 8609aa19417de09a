/** A heroine's two shapes, and trading one for the other. */
import { notSaved } from "../../engine/util/refusal.ts";
import { typeDefinition } from "../games/registry.ts";
import { sourceOf, type Changes, tryUpdate } from "../helpers/boundary.ts";
import { flagPath } from "../helpers/system.ts";
import { tokensOf } from "../battle/tokens.ts";

export interface Shape {
  name: string;
  img: string;
  token: string;
}

export const hasShapes = (actor: Actor.Implementation): boolean => typeDefinition(actor.type)?.shapes !== undefined;

/** One who has only the one shape is never her everyday self. */
export const isEveryday = (actor: Actor.Implementation): boolean => sourceOf(actor, "system.transformed") === false;

export function presentShape(actor: Actor.Implementation): Shape {
  const img = String(sourceOf(actor, "img"));
  const token = actor.token ? sourceOf(actor.token, "texture.src") : sourceOf(actor, "prototypeToken.texture.src");
  return { name: String(sourceOf(actor, "name")), img, token: typeof token === "string" && token ? token : img };
}

/** What has been left blank is filled in, so that transforming always works. */
export function otherShape(actor: Actor.Implementation): Shape {
  const other = sourceOf(actor, "system.other") as Shape;
  const { everyday = "", heroine = "" } = typeDefinition(actor.type)?.shapes ?? {};
  const img = other.img || (isEveryday(actor) ? heroine : everyday);
  // Her sheet saves each picture that it shows, placeholders too.
  const chosen = !["", everyday, heroine].includes(other.token);
  return { name: other.name.trim() || presentShape(actor).name, img, token: chosen ? other.token : img };
}

/** Where the picture for her tokens is kept. An unlinked token's actor has no prototype of its own. */
export const picturePath = ({ isToken }: Actor.Implementation): string =>
  isToken ? flagPath("tokenImage") : "prototypeToken.texture.src";

export function shapeChanges(actor: Actor.Implementation): Changes {
  const { name, img, token } = otherShape(actor);
  return {
    name,
    img,
    [picturePath(actor)]: token,
    ...(!actor.isToken && { "prototypeToken.name": name }),
    "system.other": presentShape(actor),
    "system.transformed": isEveryday(actor),
  };
}

export async function changeTokens(tokens: TokenDocument.Implementation[], looks: Changes): Promise<void> {
  const isStale = (token: TokenDocument.Implementation): boolean =>
    Object.entries(looks).some(([path, value]) => sourceOf(token, path) !== value);
  for (const token of tokens.filter(isStale)) if (!(await tryUpdate(token, looks))) throw notSaved(token.name);
}

/** Gives her tokens the name and the picture of the shape that she is in. */
export function matchTokens(actor: Actor.Implementation): Promise<void> {
  const picture = sourceOf(actor, picturePath(actor));
  return changeTokens(tokensOf(actor), {
    name: sourceOf(actor, "name"),
    ...(picture ? { "texture.src": picture } : {}),
  });
}
