/** All of Heroine Crisis that is fetched when it is first used. */
import type { GamePlay } from "../core/games/game.ts";
import { arrivalOf, checkItem, isEquipment, wearOn } from "./actions/belongings.ts";
import { CAREER_ERRANDS } from "./actions/career/errands.ts";
import { answerContest, rollCheck } from "./actions/checks.ts";
import { useItem } from "./actions/moves.ts";
import { itemFacts } from "./ui/item-facts.ts";
import { party } from "./ui/party.ts";
import { isTextOnly, statName, summary } from "./ui/summary.ts";
import { table } from "./ui/table.ts";

export { rollCharaloss } from "./actions/charaloss.ts";
export { rollSpCheck } from "./actions/checks.ts";
export { rest, triggerTrap } from "./actions/moves.ts";
export { openBuilder, openGrowth } from "./ui/career/open.ts";
export { endSession } from "./ui/party.ts";

export const play: GamePlay = {
  actions: {
    rollCheck,
    answerContest,
    checkItem,
    arrival: arrivalOf,
    isEquipment,
    wearOn,
    itemFacts,
    useItem,
    isTextOnly,
    statName,
    summary,
  },
  table,
  party,
  errands: CAREER_ERRANDS,
};
