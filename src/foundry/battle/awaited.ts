/** All that a battle is waiting for, so that nothing scrolls away unnoticed in the chat log. */
import type { AwaitedRow } from "../games/card-view.ts";
import { gameOfCombat, runtimeOf } from "../games/registry.ts";
import { openCardsIn } from "./card.ts";
import { combatAt } from "./combats.ts";

export async function awaitedIn(combat: string): Promise<AwaitedRow[]> {
  const cards = openCardsIn(combat).filter(({ message }) => message.isContentVisible);
  // A card that its author has edited into nonsense must not stop the board from being drawn.
  const found = cards.map((card) =>
    runtimeOf(card.game)
      .then(({ battle }) => battle.awaitedOn(card))
      .catch(() => []),
  );
  const runtime = await gameOfCombat(combatAt(combat) ?? null)?.load();
  return (await Promise.all([...found, runtime?.battle.awaitedBesides?.(combat) ?? []])).flat();
}
