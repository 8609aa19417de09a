/** The battles of Heaven's Garden, as `core` runs and shows them. */
import type { TableDefinition } from "../../core/games/game.ts";
import { type Card, meansOf } from "../../core/table/card.ts";
import type { Battlefield } from "../../core/table/combats.ts";
import { MUSTER } from "../actions/muster.ts";
import { readPlay, stageOf } from "../data/stage.ts";
import { SuccessPoolRoll } from "../dice/success-pool-roll.ts";
import { sideOf } from "../rules/battle/fighter.ts";
import { rangeOf } from "../rules/battle/ranges.ts";
import { castOf, type GardenStory } from "../rules/battle/stories.ts";
import { findFighter, membersOf } from "../rules/battle/world.ts";
import { BANDS, EXTREME } from "../rules/vocabulary.ts";
import { awaitedOn, cardView } from "./cards/card-view.ts";
import { standingsOf, stateText } from "./words.ts";

function trackerNote({ uuid }: Actor.Implementation, combat: Battlefield): string {
  const { world } = readPlay({ ids: [], battle: combat.uuid }, meansOf(game.user));
  const fighter = findFighter(world, uuid);
  const notes = fighter ? [stateText(fighter), ...standingsOf(world, fighter).map(({ name }) => name)] : [];
  return notes.filter(Boolean).join(" · ");
}

/** The knights stand together, and each foe as far off as it is from the nearest of them. */
function formation({ uuid }: Battlefield): Promise<string[][]> {
  const { world } = readPlay({ ids: [], battle: uuid }, meansOf(game.user));
  const knights = membersOf(world).filter((each) => sideOf(each) === "party");
  const foes = membersOf(world).filter((each) => !knights.includes(each));
  const bands = BANDS.map((_, band) =>
    foes.filter((foe) => Math.min(EXTREME, ...knights.map((knight) => rangeOf(world, knight, foe))) === band),
  );
  return Promise.resolve([knights, ...bands].map((file) => file.map(({ id }) => id)));
}

export const table: TableDefinition = {
  rulebook: {
    castOf,
    read: (scope, means) => Promise.resolve(stageOf(scope, means)),
    // Initiative's dice are plain ones.
    rollOf: (formula) => (formula.includes("cs") ? new SuccessPoolRoll(formula) : new foundry.dice.Roll(formula)),
  },
  cardView: (card: Card<GardenStory>) => Promise.resolve(card).then(cardView),
  awaitedOn: (card: Card<GardenStory>) => Promise.resolve(card).then(awaitedOn),
  formation,
  trackerNote,
  openBoard: async (combat) => (await import("./board/board.ts")).openBoard(combat),
  muster: MUSTER,
  forecaster: async () => (await import("./forecaster.ts")).forecaster,
};
