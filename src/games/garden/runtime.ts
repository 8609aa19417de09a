/** All of Heaven's Garden that is fetched when it is first used. */
import type { GameRuntime } from "../../foundry/games/definition.ts";
import type { Posted, UseOptions } from "../../foundry/games/options.ts";
import { checkItem } from "./actions/belongings.ts";
import { buildKnight } from "./actions/build.ts";
import { moveDoomsday } from "./actions/clock-events.ts";
import { season } from "./applications/season.ts";
import { useItem, useMove } from "./actions/moves.ts";
import { rollCheck } from "./actions/pool.ts";
import { battle } from "./applications/battle.ts";
import { party } from "./applications/party.ts";
import { statName, summary } from "./applications/summary.ts";
import { itemFacts } from "./applications/words.ts";
import { hasBossRole } from "../../foundry/battle/foes.ts";

export { rest, transform } from "./actions/moves.ts";
export { poolCommand, rollPool } from "./actions/pool.ts";
export { openBuilder } from "./applications/open-builder.ts";

export const attack = (actor: Actor.Implementation, options?: UseOptions): Posted => useMove(actor, "", options);

export const runtime: GameRuntime = {
  actions: { rollCheck, useItem, checkItem, itemFacts, statName, summary },
  battle,
  party,
  season,
  commands: { buildKnight, moveDoomsday },
  stage: { backdrop: "garden", isBoss: hasBossRole },
};
