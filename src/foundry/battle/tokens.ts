/** Finding a character's tokens. */

export const allScenes = (): Scene.Implementation[] => game.scenes.contents;

export const allTokens = (): TokenDocument.Implementation[] => allScenes().flatMap((scene) => scene.tokens.contents);

export const unlinkedActors = (): Actor.Implementation[] =>
  allTokens().flatMap(({ actorLink, actor }) => (actorLink ? [] : (actor ?? [])));

/** Those that stand for her alone. An unlinked token is another character than its base actor. */
export function tokensOf(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.token) return [actor.token];
  return allTokens().filter((token) => token.actorLink && token.actorId === actor.id);
}
