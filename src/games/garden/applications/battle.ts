import { findFighter, membersOf } from "../../../engine/state.ts";
import { joined } from "../../../foundry/applications/buttons.ts";
import { defineBattle } from "../../../foundry/applications/define-battle.ts";
import { type Field, schemaFields, temperamentField } from "../../../foundry/applications/form-fields.ts";
import { ROSTER } from "../actions/roster.ts";
import { isKnight } from "../data/actors.ts";
import { adapter, readState } from "../data/adapter.ts";
import { type Fighter, sideOf } from "../rules/battle/fighter.ts";
import { rangeOf } from "../rules/battle/ranges.ts";
import type { BattleState } from "../rules/battle/state.ts";
import { BANDS, EXTREME } from "../rules/vocabulary.ts";
import { CARDS } from "./cards/card-view.ts";
import { markersOf, stateText } from "./words.ts";

function trackerNote({ uuid }: Actor.Implementation, combat: Combat.Implementation): string {
  const state = readState({ ids: [], battle: combat.uuid });
  const fighter = findFighter(state, uuid);
  return fighter ? joined(stateText(fighter), ...markersOf(state, fighter).map(({ name }) => name)) : "";
}

/** The knights stand together, and each foe as far off as it is from the nearest of them. */
function formation(state: BattleState): Fighter[][] {
  const knights = membersOf(state).filter((each) => sideOf(each) === "party");
  const foes = membersOf(state).filter((each) => !knights.includes(each));
  const bands = BANDS.map((_, band) =>
    foes.filter((foe) => Math.min(EXTREME, ...knights.map((knight) => rangeOf(state, knight, foe))) === band),
  );
  return [knights, ...bands];
}

const ordersOf = (actor: Actor.Implementation): Field[] =>
  isKnight(actor)
    ? [schemaFields(actor, "MH.Garden.Orders")("orders.defence", "defence", "Defence")]
    : [temperamentField(actor)];

export const battle = defineBattle({
  adapter,
  roster: ROSTER,
  cards: CARDS,
  formation,
  trackerNote,
  board: async () => (await import("./board/board.ts")).RangeBoard,
  tactics: async () => (await import("../ai/scoring.ts")).TACTICS,
  foeMaker: async () => (await import("../rules/make-foe.ts")).makeFoe,
  orders: ordersOf,
  forecaster: async () => (await import("./forecaster.ts")).forecaster,
});
