/** The scenes of Catgirl Avengers, as `core` runs and shows them. */
import { joined } from "../../../foundry/applications/buttons.ts";
import { callerOf, type Card } from "../../../foundry/battle/card.ts";
import type { TableDefinition } from "../../../foundry/games/definition.ts";
import { ROSTER } from "../actions/headmistress.ts";
import { readContext, transactionOf } from "../data/adapter.ts";
import { asAvenger } from "../data/avenger.ts";
import { readAvenger } from "../data/avengers.ts";
import { realistic } from "../data/settings.ts";
import { sideOf } from "../rules/avenger.ts";
import { type CatgirlRecord, participantsOf } from "../rules/battle/records.ts";
import { membersOf } from "../rules/battle/state.ts";
import { awaitedOn, cardView, declareOffers } from "./cards/card-view.ts";
import { conditionsOf } from "./facts.ts";

function formation({ uuid }: Combat.Implementation): Promise<string[][]> {
  const members = membersOf(readContext({ ids: [], battle: uuid }, callerOf(game.user)).state);
  return Promise.resolve(
    ["party", "enemy"].map((side) => members.filter((each) => sideOf(each) === side).map(({ id }) => id)),
  );
}

export const table: TableDefinition = {
  adapter: { participantsOf, read: (scope, caller) => Promise.resolve(transactionOf(scope, caller)) },
  cardView: (card: Card<CatgirlRecord>) => Promise.resolve(card).then(cardView),
  awaitedOn: (card: Card<CatgirlRecord>) => Promise.resolve(card).then(awaitedOn),
  checkOffers: (check) => Promise.resolve(declareOffers(check)),
  formation,
  trackerNote: (actor) =>
    joined(...conditionsOf(readAvenger(asAvenger(actor)), realistic.value).map(({ name }) => name)),
  openBoard: async (combat) => (await import("./board.ts")).openBoard(combat),
  roster: ROSTER,
};
