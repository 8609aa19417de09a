/** Finding a character's tokens. */
import { actorAt } from "../foundry/boundary.ts";
import { allCombats } from "./combats.ts";
import { battleOfCopy } from "./copies.ts";

export function allTokens(): TokenDocument.Implementation[] {
  const scenes: Scene.Implementation[] = game.scenes.contents;
  return scenes.flatMap((scene) => scene.tokens.contents);
}

export const unlinkedActors = (): Actor.Implementation[] =>
  allTokens().flatMap(({ actorLink, actor }) => (actorLink ? [] : (actor ?? [])));

/** Those that stand for her alone. An unlinked token is another character than its base actor. */
export function tokensOf(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.token) return [actor.token];
  return allTokens().filter((token) => token.actorLink && token.actorId === actor.id);
}

/** A battle's copy fights as its token once it has been placed, though a macro may still hold the copy itself. */
export function placedId(id: string): string {
  const copy = actorAt(id);
  const combat = copy && !copy.isToken && allCombats().find(({ uuid }) => uuid === battleOfCopy(copy));
  return (combat && combat.combatants.find(({ actorId }) => actorId === copy.id)?.actor?.uuid) || id;
}
