/** All of Heaven's Garden that is fetched when it is first used. */
import type { GamePlay, Posted, UseOptions } from "../core/games/game.ts";
import { checkItem } from "./actions/belongings.ts";
import { buildKnight } from "./actions/build.ts";
import { moveDoomsday } from "./actions/doomsday.ts";
import { useItem, useMove } from "./actions/moves.ts";
import { rollCheck } from "./actions/pool.ts";
import { party } from "./ui/party.ts";
import { statName, summary } from "./ui/summary.ts";
import { table } from "./ui/table.ts";
import { itemFacts } from "./ui/words.ts";

export { rest, transform } from "./actions/moves.ts";
export { poolCommand, rollPool } from "./actions/pool.ts";
export { openBuilder } from "./ui/open-builder.ts";

export const attack = (actor: Actor.Implementation, options?: UseOptions): Posted => useMove(actor, "", options);

export const play: GamePlay = {
  actions: { rollCheck, useItem, checkItem, itemFacts, statName, summary },
  table,
  party,
  errands: { buildKnight, moveDoomsday },
};
