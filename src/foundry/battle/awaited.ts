/** The hits that still wait for an answer, so that none scrolls away unnoticed in the chat log. */
import type { Awaited } from "../games/card-view.ts";
import { runtimeOf } from "../games/registry.ts";
import { cardsIn } from "./card.ts";

export async function awaitedIn(battle: string): Promise<Awaited[]> {
  const cards = cardsIn(battle).filter(({ message }) => message.isContentVisible);
  // A card that its author has edited into nonsense must not stop the board from being drawn.
  const found = cards.map((card) =>
    runtimeOf(card.game)
      .then(({ table }) => table.awaitedOn(card))
      .catch(() => []),
  );
  return (await Promise.all(found)).flat();
}
