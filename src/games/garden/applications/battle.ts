/** The battles of Heaven's Garden, as `core` runs and shows them. */
import { callerOf, type Card } from "../../../foundry/battle/card.ts";
import type { TableDefinition } from "../../../foundry/games/definition.ts";
import { ROSTER } from "../actions/roster.ts";
import { readContext, transactionOf } from "../data/adapter.ts";
import { SuccessPoolRoll } from "../dice/success-pool-roll.ts";
import { sideOf } from "../rules/battle/fighter.ts";
import { rangeOf } from "../rules/battle/ranges.ts";
import { type GardenRecord, participantsOf } from "../rules/battle/records.ts";
import { findFighter, membersOf } from "../rules/battle/state.ts";
import { BANDS, EXTREME } from "../rules/vocabulary.ts";
import { awaitedOn, cardView } from "./cards/card-view.ts";
import { markersOf, stateText } from "./words.ts";

function trackerNote({ uuid }: Actor.Implementation, combat: Combat.Implementation): string {
  const { state } = readContext({ ids: [], battle: combat.uuid }, callerOf(game.user));
  const fighter = findFighter(state, uuid);
  const notes = fighter ? [stateText(fighter), ...markersOf(state, fighter).map(({ name }) => name)] : [];
  return notes.filter(Boolean).join(" · ");
}

/** The knights stand together, and each foe as far off as it is from the nearest of them. */
function formation({ uuid }: Combat.Implementation): Promise<string[][]> {
  const { state } = readContext({ ids: [], battle: uuid }, callerOf(game.user));
  const knights = membersOf(state).filter((each) => sideOf(each) === "party");
  const foes = membersOf(state).filter((each) => !knights.includes(each));
  const bands = BANDS.map((_, band) =>
    foes.filter((foe) => Math.min(EXTREME, ...knights.map((knight) => rangeOf(state, knight, foe))) === band),
  );
  return Promise.resolve([knights, ...bands].map((file) => file.map(({ id }) => id)));
}

export const table: TableDefinition = {
  adapter: {
    participantsOf,
    read: (scope, caller) => Promise.resolve(transactionOf(scope, caller)),
    // Initiative's dice are plain ones.
    rollOf: (formula) => (formula.includes("cs") ? new SuccessPoolRoll(formula) : new foundry.dice.Roll(formula)),
  },
  cardView: (card: Card<GardenRecord>) => Promise.resolve(card).then(cardView),
  awaitedOn: (card: Card<GardenRecord>) => Promise.resolve(card).then(awaitedOn),
  formation,
  trackerNote,
  openBoard: async (combat) => (await import("./board/board.ts")).openBoard(combat),
  roster: ROSTER,
  forecaster: async () => (await import("./forecaster.ts")).forecaster,
};
