/** A knight's two shapes, and trading one for the other. */
import { notSaved } from "../../../engine/util/refusal.ts";
import { tokensOf } from "../../../foundry/battle/tokens.ts";
import { type Changes, sourceOf, tryUpdate } from "../../../foundry/helpers/boundary.ts";
import { flagPath, systemPath } from "../../../foundry/helpers/system.ts";
import type { Knight } from "./characters.ts";

export interface Shape {
  name: string;
  img: string;
  token: string;
}

export const iconPath = (name: string): string => systemPath(`icons/garden/${name}.svg`);

export function presentShape(actor: Knight): Shape {
  const img = String(sourceOf(actor, "img"));
  const token = actor.token ? sourceOf(actor.token, "texture.src") : sourceOf(actor, "prototypeToken.texture.src");
  return { name: String(sourceOf(actor, "name")), img, token: typeof token === "string" && token ? token : img };
}

/** What has been left blank is filled in, so that transforming always works. */
export function otherShape(actor: Knight): Shape {
  const { other, transformed } = actor.system;
  const img = other.img || iconPath(transformed ? "human" : "knight");
  // Her sheet saves each picture that it shows, placeholders too.
  const chosen = !["", iconPath("human"), iconPath("knight")].includes(other.token);
  return { name: other.name.trim() || presentShape(actor).name, img, token: chosen ? other.token : img };
}

/** Where the picture for her tokens is kept. An unlinked token's actor has no prototype of its own. */
const picturePath = ({ isToken }: Knight): string => (isToken ? flagPath("tokenImage") : "prototypeToken.texture.src");

export function shapeChanges(actor: Knight): Changes {
  const { name, img, token } = otherShape(actor);
  return {
    name,
    img,
    [picturePath(actor)]: token,
    ...(!actor.isToken && { "prototypeToken.name": name }),
    "system.other": presentShape(actor),
    "system.transformed": !actor.system.transformed,
  };
}

/** Gives her tokens the name and the picture of the shape that she is in. */
export async function matchTokens(actor: Knight): Promise<void> {
  const picture = sourceOf(actor, picturePath(actor));
  const looks = { name: sourceOf(actor, "name"), ...(picture ? { "texture.src": picture } : {}) };
  const isStale = (token: TokenDocument.Implementation): boolean =>
    Object.entries(looks).some(([path, value]) => sourceOf(token, path) !== value);
  for (const token of tokensOf(actor).filter(isStale)) if (!(await tryUpdate(token, looks))) throw notSaved(token.name);
}
