import { joined } from "../../../foundry/applications/buttons.ts";
import { defineBattle } from "../../../foundry/applications/define-battle.ts";
import { type Field, schemaFields, temperamentField } from "../../../foundry/applications/form-fields.ts";
import { ROSTER } from "../actions/headmistress.ts";
import { adapter } from "../data/adapter.ts";
import { asAvenger, isHero } from "../data/avenger.ts";
import { readAvenger } from "../data/avengers.ts";
import { realistic } from "../data/settings.ts";
import { cardView, declareButtons } from "./cards/card-view.ts";
import { conditionsOf } from "./facts.ts";

const ordersOf = (actor: Actor.Implementation): Field[] =>
  actor.hasPlayerOwner || isHero(actor)
    ? [schemaFields(actor, "MH.Catgirl.Orders")("orders.saves", "saves", "Saves")]
    : [temperamentField(actor)];

export const battle = defineBattle({
  adapter,
  roster: ROSTER,
  cards: {
    view: cardView,
    looksForTargets: (record) => record.kind === "use" && (record.move.area || !record.rows.length),
  },
  board: async () => (await import("./board.ts")).CatgirlBoard,
  tactics: async () => (await import("../ai/scoring.ts")).TACTICS,
  foeMaker: async () => (await import("../rules/make-foe.ts")).makeFoe,
  orders: ordersOf,
  forecaster: async () => (await import("./forecaster.ts")).forecaster,
  checkButtons: (check) => Promise.resolve(declareButtons(check)),
  trackerNote: (actor) =>
    joined(...conditionsOf(readAvenger(asAvenger(actor)), realistic.value).map(({ name }) => name)),
});
