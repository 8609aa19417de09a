/** The host's side of bringing actors into a battle. */
import { cannot } from "../../engine/util/refusal.ts";
import { actorsIn, allCombats } from "../battle/combats.ts";
import { deleteCopies, makeCopies } from "../battle/copies.ts";
import { tokensOf } from "../battle/tokens.ts";
import type { GameDefinition } from "../games/definition.ts";
import type { Joining } from "../games/roster.ts";
import { actorAt, createEmbedded } from "../helpers/boundary.ts";

type Actors = Actor.Implementation[];

/** A battle, and the scene that the GM who asks is viewing. */
export interface BattleLocation {
  combat: Combat.Implementation;
  scene: Scene.Implementation | undefined;
}

/** One who has a token on the scene is tied to it. */
async function enlist({ combat, scene }: BattleLocation, actors: Actors): Promise<Actors> {
  const data = actors.map((actor) => {
    const token = actor.token ?? tokensOf(actor).find(({ parent }) => parent === scene);
    return { actorId: actor.id, ...(token && { tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden }) };
  });
  const joined = data.length ? await createEmbedded(combat, "Combatant", data) : [];
  return actors.filter((actor) => joined.some((each) => each.actor?.uuid === actor.uuid));
}

export function enlistMissing(where: BattleLocation, party: Actors): Promise<Actors> {
  const missing = party.filter((actor) => !actorsIn(where.combat).includes(actor));
  if (!missing.length) throw cannot(party.length ? "partyHere" : "noParty");
  return enlist(where, missing);
}

/** The unlinked tokens of a foe that the GM has put on the scene, and that are standing, in view and in no battle. */
function waitingTokens({ isOut }: GameDefinition, { scene }: BattleLocation, base: Actor.Implementation): Actors {
  const fighting = allCombats().flatMap(actorsIn);
  const tokens: TokenDocument.Implementation[] = scene?.tokens.contents ?? [];
  return tokens
    .flatMap((token) => (token.actorId === base.id && !token.actorLink && !token.hidden ? (token.actor ?? []) : []))
    .filter((actor) => !isOut(actor) && !fighting.includes(actor));
}

/** A foe joins as itself if it is a token or its token is linked. Otherwise copies make up what the scene lacks. */
export async function enlistRecruit(
  definition: GameDefinition,
  where: BattleLocation,
  { actor, count, fresh, role }: Joining & { actor: Actor.Implementation; count: number },
): Promise<Actors> {
  if (role === "scenery") return makeCopies(where.combat, actor, count, fresh);
  const inWorld = role !== "copy" && actorAt(actor.uuid) === actor && !actor.pack;
  if (inWorld && (role === "hero" || actor.isToken || actor.prototypeToken.actorLink)) return enlist(where, [actor]);
  const waiting = inWorld ? waitingTokens(definition, where, actor).slice(0, count) : [];
  const copies =
    count > waiting.length ? await makeCopies(where.combat, actor, count - waiting.length, fresh, waiting) : [];
  try {
    return await enlist(where, [...waiting, ...copies]);
  } finally {
    await deleteCopies(copies.filter((copy) => !actorsIn(where.combat).includes(copy)));
  }
}
