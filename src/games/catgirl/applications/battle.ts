import { joined } from "../../../foundry/applications/buttons.ts";
import { defineBattle } from "../../../foundry/applications/define-battle.ts";
import { ROSTER } from "../actions/headmistress.ts";
import { adapter } from "../data/adapter.ts";
import { asAvenger } from "../data/avenger.ts";
import { readAvenger } from "../data/avengers.ts";
import { realistic } from "../data/settings.ts";
import { cardView, declareButtons } from "./cards/card-view.ts";
import { conditionsOf } from "./facts.ts";

export const battle = defineBattle({
  adapter,
  roster: ROSTER,
  cards: {
    view: cardView,
    looksForTargets: (record) => record.kind === "use" && (record.move.area || !record.rows.length),
  },
  board: async () => (await import("./board.ts")).CatgirlBoard,
  checkButtons: (check) => Promise.resolve(declareButtons(check)),
  trackerNote: (actor) =>
    joined(...conditionsOf(readAvenger(asAvenger(actor)), realistic.value).map(({ name }) => name)),
});
