/** The scenes of Catgirl Avengers, as `core` runs and shows them. */
import type { TableDefinition } from "../../core/games/game.ts";
import { joined } from "../../core/games/offers.ts";
import { type Card, meansOf } from "../../core/table/card.ts";
import type { Battlefield } from "../../core/table/combats.ts";
import { MUSTER } from "../actions/headmistress.ts";
import { asAvenger } from "../data/avenger.ts";
import { readAvenger } from "../data/avengers.ts";
import { realistic } from "../data/settings.ts";
import { readPlay, stageOf } from "../data/stage.ts";
import { sideOf } from "../rules/avenger.ts";
import { castOf, type CatgirlStory } from "../rules/scene/stories.ts";
import { brawlersOf } from "../rules/scene/world.ts";
import { awaitedOn, cardView, declareOffers } from "./cards/card-view.ts";
import { plightsOf } from "./facts.ts";

function formation({ uuid }: Battlefield): Promise<string[][]> {
  const brawlers = brawlersOf(readPlay({ ids: [], battle: uuid }, meansOf(game.user)).world);
  return Promise.resolve(
    ["party", "enemy"].map((side) => brawlers.filter((each) => sideOf(each) === side).map(({ id }) => id)),
  );
}

export const table: TableDefinition = {
  rulebook: { castOf, read: (scope, means) => Promise.resolve(stageOf(scope, means)) },
  cardView: (card: Card<CatgirlStory>) => Promise.resolve(card).then(cardView),
  awaitedOn: (card: Card<CatgirlStory>) => Promise.resolve(card).then(awaitedOn),
  checkOffers: (check) => Promise.resolve(declareOffers(check)),
  formation,
  trackerNote: (actor) => joined(...plightsOf(readAvenger(asAvenger(actor)), realistic.value).map(({ name }) => name)),
  openBoard: async (combat) => (await import("./board.ts")).openBoard(combat),
  muster: MUSTER,
};
