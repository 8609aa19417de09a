/**
 * Keeps a character's picture and token in step with her look, so that Foundry's own lists and its map show her face.
 * The host does it, since a player may not upload, and Foundry would take a data URL in those fields for an upload.
 */
import { drawPortrait, portraitFile, type Pose } from "../../engine/portrait/draw.ts";
import type { Look } from "../../engine/portrait/look.ts";
import { isSystemPicture, FACES_FOLDER, lookOf } from "./faces.ts";
import { upload } from "./media.ts";
import {
  type Shape,
  isEveryday,
  presentShape,
  picturePath,
  hasShapes,
  otherShape,
  changeTokens,
} from "../data/shapes.ts";
import { actorAt, update, sourceOf } from "../helpers/boundary.ts";
import { same } from "../../engine/ledger.ts";
import { tokensOf } from "../battle/tokens.ts";

/** Gives the new path for a stored one, or nothing when it should stay. */
async function renewed(stored: string, look: Look, pose: Pose): Promise<string | undefined> {
  const name = portraitFile(look, pose);
  if (!isSystemPicture(stored) || stored.endsWith(`/${name}`)) return undefined;
  return upload(FACES_FOLDER, new File([drawPortrait(look, pose)], name, { type: "image/svg+xml" }));
}

async function changesFor(
  { img, token }: Shape,
  paths: [img: string, token: string],
  look: Look,
  everyday: boolean,
): Promise<[string, string][]> {
  const picture = await renewed(img, look, { everyday });
  // A drawn token under a portrait of her own would show somebody else.
  const round = isSystemPicture(img)
    ? await renewed(token, look, { everyday, ground: "token" })
    : isSystemPicture(token) && img;
  return paths.flatMap((path, index): [string, string][] => {
    const value = [picture, round][index];
    return value ? [[path, value]] : [];
  });
}

const appearanceOf = (actor: Actor.Implementation): unknown[] => [
  lookOf(actor),
  presentShape(actor),
  hasShapes(actor) && otherShape(actor),
];

export async function saveFaces(id: string): Promise<void> {
  const actor = actorAt(id);
  const look = lookOf(actor);
  if (!actor || !look) return;
  const [everyday, before] = [isEveryday(actor), appearanceOf(actor)];
  const changes = Object.fromEntries([
    ...(await changesFor(presentShape(actor), ["img", picturePath(actor)], look, everyday)),
    ...(hasShapes(actor)
      ? await changesFor(otherShape(actor), ["system.other.img", "system.other.token"], look, !everyday)
      : []),
  ]);
  if (!Object.keys(changes).length || !actorAt(id)) return;
  // She may have chosen another face, or a picture of her own, while the files were on their way.
  if (!same(appearanceOf(actor), before)) return saveFaces(id);
  await update(actor, changes);
  const token = changes[picturePath(actor)];
  const drawn = tokensOf(actor).filter((each) => isSystemPicture(String(sourceOf(each, "texture.src"))));
  if (token) await changeTokens(drawn, { "texture.src": token });
}
