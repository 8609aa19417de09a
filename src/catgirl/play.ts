/** All of Catgirl Avengers that is fetched when it is first used. */
import type { GamePlay, Posted, UseOptions } from "../core/games/game.ts";
import { checkItem } from "./actions/belongings.ts";
import { rollCheck } from "./actions/checks.ts";
import { useItem, useMove } from "./actions/moves.ts";
import { realistic } from "./data/settings.ts";
import { itemFacts } from "./ui/facts.ts";
import { party } from "./ui/party.ts";
import { statName, summary } from "./ui/summary.ts";
import { table } from "./ui/table.ts";

export { saveChecks as setChecks } from "./actions/checks.ts";
export { endScene, revive, wreckScenery } from "./actions/headmistress.ts";

export const attack = (actor: Actor.Implementation, options?: UseOptions): Posted => useMove(actor, "", options);

export const play: GamePlay = {
  actions: {
    rollCheck,
    useItem,
    checkItem,
    isEquipment: ({ type }) => type === "gadget",
    itemFacts: (item) => itemFacts(item, realistic.value),
    statName,
    summary,
  },
  table,
  party,
};
