/** Whom a card speaks as. */
import { worldActors } from "../battle/actors.ts";
import { gameById } from "./registry.ts";

/**
 * With no actor named it is Foundry's choice, the user's token or her character. A user has one character for all the
 * games, so one of another game gives way to her hero of this one, or else to her own name.
 */
export function speakerIn(gameId: string | undefined, actor?: Actor.Implementation | null): object {
  if (actor) return ChatMessage.getSpeaker({ actor });
  const usual = ChatMessage.getSpeaker();
  const definition = gameById(gameId ?? "");
  const speaking = game.actors.get(usual.actor ?? "");
  if (!definition || (speaking?.isOwner && definition.fights(speaking))) return usual;
  const hero = !game.user.isGM && worldActors().find((each) => each.isOwner && definition.isHero(each));
  return hero ? ChatMessage.getSpeaker({ actor: hero }) : { alias: game.user.name };
}
