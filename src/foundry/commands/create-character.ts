/** Writes the character that a builder has made. It runs on the GM's tab, since a player may not create actors. */
import { looseText } from "../../engine/util/loose.ts";
import { cannot, Refusal } from "../../engine/util/refusal.ts";
import { createActors, update } from "../helpers/boundary.ts";
import { Rewrite } from "../helpers/rewrite.ts";

/** A player may have the GM's client make characters for her, but not without end. */
const MAX_CHARACTERS = 10;

export interface Made {
  type: Actor.SubType;
  name: string;
  img: string | undefined;
  system: object;
  items: object[];
  token: object;
}

/** A picture that she has been given already is kept. */
export async function fillCharacter(
  actor: Actor.Implementation,
  { type, name, img, system, items }: Made,
): Promise<void> {
  const rewrite = new Rewrite(actor);
  const isPlain = actor._source.img === Actor.implementation.getDefaultArtwork({ type, name }).img;
  const picture = isPlain && { img, "prototypeToken.texture.src": img };
  Object.assign(rewrite.changes, { name, system, "prototypeToken.name": name, ...picture });
  rewrite.newItems.push(...items);
  await rewrite.save();
}

/** Gives her UUID. She is made with the `id` given, so that asking twice makes one. Only a GM names another `player`. */
export async function createCharacter(
  { token, ...made }: Made,
  sender: User.Implementation,
  wanted: { id: unknown; player: string },
): Promise<string> {
  const id = looseText(wanted.id);
  if (!/^[A-Za-z0-9]{16}$/.test(id)) throw new Refusal("MH.Table.Unreadable");
  const existing = game.actors.get(id);
  if (existing) return existing.uuid;
  if (!game.user.can("ACTOR_CREATE")) throw cannot("needsGm");
  const hers = game.actors.filter((actor) => actor.type === made.type && actor.testUserPermission(sender, "OWNER"));
  if (!sender.can("ACTOR_CREATE") && hers.length >= MAX_CHARACTERS) throw cannot("tooMany", { max: MAX_CHARACTERS });
  const player = sender.isGM ? game.users.get(wanted.player) : sender;
  const { LIMITED, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const data = {
    ...made,
    _id: id,
    ownership: { default: LIMITED, ...(player?.id && { [player.id]: OWNER }) },
    prototypeToken: { ...token, name: made.name, texture: { src: made.img } },
  };
  const [actor] = await createActors([data], { keepId: true });
  if (!actor) throw new Refusal("MH.Refusal.NotSaved", { name: made.name });
  if (player && !player.character) await update(player, { character: actor.id });
  return actor.uuid;
}
