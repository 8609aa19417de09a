/** All of Heroine Crisis that is fetched when it is first used. */
import type { GameRuntime } from "../../foundry/games/definition.ts";
import { arrivalOf, checkItem, isEquipment, wearOn } from "./actions/belongings.ts";
import { CAREER_COMMANDS } from "./actions/career/commands.ts";
import { answerContest, rollCheck } from "./actions/checks.ts";
import { useItem } from "./actions/moves.ts";
import { battle } from "./applications/battle.ts";
import { itemFacts } from "./applications/item-facts.ts";
import { party } from "./applications/party.ts";
import { isTextOnly, statName, summary } from "./applications/summary.ts";
import { season } from "./applications/season.ts";
import { sourceOf } from "../../foundry/helpers/boundary.ts";

export { rollCharaloss } from "./actions/charaloss.ts";
export { rollSpCheck } from "./actions/checks.ts";
export { rest, transform, triggerTrap } from "./actions/moves.ts";
export { openBuilder, openGrowth } from "./applications/career/open.ts";
export { endSession } from "./applications/party.ts";

export const runtime: GameRuntime = {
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
  battle,
  party,
  season,
  commands: CAREER_COMMANDS,
  stage: { backdrop: "rooftop", isBoss: (actor) => sourceOf(actor, "system.boss") === true },
};
