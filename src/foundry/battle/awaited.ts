/** All that a battle is waiting for, so that nothing scrolls away unnoticed in the chat log. */
import { turnKey } from "../../engine/turn-state.ts";
import type { AwaitedRow } from "../games/card-view.ts";
import { gameOfCombat, runtimeOf } from "../games/registry.ts";
import { openCardsIn } from "./card.ts";
import { combatAt, readTurnState } from "./combats.ts";

export async function awaitedIn(combat: string): Promise<AwaitedRow[]> {
  const battle = combatAt(combat);
  const cards = openCardsIn(combat, battle?.round ? turnKey(readTurnState(battle)) : undefined).filter(
    ({ message }) => message.isContentVisible,
  );
  // A card that its author has edited into nonsense must not stop the board from being drawn.
  const found = cards.map((card) =>
    runtimeOf(card.game)
      .then((runtime) => runtime.battle.awaitedOn(card))
      .catch(() => []),
  );
  const runtime = await gameOfCombat(battle ?? null)?.load();
  return (await Promise.all([...found, runtime?.battle.awaitedBesides?.(combat) ?? []])).flat();
}
