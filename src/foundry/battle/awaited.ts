/** The hits that still wait for an answer, so that none scrolls away unnoticed in the chat log. */
import type { AwaitedRow } from "../games/card-view.ts";
import { runtimeOf } from "../games/registry.ts";
import { openCardsIn } from "./card.ts";

export async function awaitedIn(combat: string): Promise<AwaitedRow[]> {
  const cards = openCardsIn(combat).filter(({ message }) => message.isContentVisible);
  // A card that its author has edited into nonsense must not stop the board from being drawn.
  const found = cards.map((card) =>
    runtimeOf(card.game)
      .then(({ battle }) => battle.awaitedOn(card))
      .catch(() => []),
  );
  return (await Promise.all(found)).flat();
}
