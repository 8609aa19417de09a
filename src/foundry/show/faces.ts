/** The picture and the colour that the system's own windows give a character. */
import { drawPortrait, type Pose } from "../../engine/portrait/draw.ts";
import { systemPath } from "../helpers/system.ts";
import type { MaybeActor } from "../battle/actors.ts";
import { type Look, readLook, COLOURS } from "../../engine/portrait/look.ts";
import { sourceOf } from "../helpers/boundary.ts";
import { isEveryday, type Shape, hasShapes, otherShape, presentShape } from "../data/shapes.ts";
import { gameOfType } from "../games/registry.ts";

/** Where the host uploads faces, in Foundry's data folder. An update of the system would wipe its own folder. */
export const FACES_FOLDER = "magical-heroines-faces";

/** Anything else is a picture of her own, which always wins. */
export const isSystemPicture = (path: string): boolean =>
  !path || path.startsWith(systemPath("icons/")) || path.includes(`${FACES_FOLDER}/`);

export const lookOf = (actor: MaybeActor): Look | undefined =>
  actor ? readLook(sourceOf(actor, "system.look")) : undefined;

export const portraitUrl = (look: Look, pose?: Pose): string =>
  `data:image/svg+xml;base64,${btoa(drawPortrait(look, pose))}`;

/** Her drawn face in the shape that she is in, or else in the one that the pose names. Nothing if she has none to show. */
export function drawnFace(actor: MaybeActor, pose: Pose = {}): string | undefined {
  const look = lookOf(actor);
  if (!actor || !look) return undefined;
  const { everyday = isEveryday(actor) } = pose;
  if (!isSystemPicture(shapeOf(actor, everyday).img)) return undefined;
  const mood = gameOfType(actor.type)?.isDark?.(actor) && pose.mood !== "joyful" ? "dark" : pose.mood;
  return portraitUrl(look, { ...pose, everyday, mood });
}

export const shapeOf = (actor: Actor.Implementation, everyday: boolean): Shape =>
  hasShapes(actor) && everyday !== isEveryday(actor) ? otherShape(actor) : presentShape(actor);

export function colourOf(actor: MaybeActor): string | undefined {
  const look = lookOf(actor);
  return look && COLOURS[look.colour];
}
