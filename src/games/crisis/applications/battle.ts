import { membersOf } from "../../../engine/state.ts";
import { defineBattle } from "../../../foundry/applications/define-battle.ts";
import { COMBAT_STATE } from "../../../foundry/data/stored-names.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { ROSTER } from "../actions/roster.ts";
import { isCharacter, isOut } from "../data/actors.ts";
import { adapter } from "../data/adapter.ts";
import { type Fighter, sideOf } from "../rules/battle/fighter.ts";
import { areaOf } from "../rules/battle/formation.ts";
import type { BattleState } from "../rules/battle/state.ts";
import { CARDS, checkButtons } from "./cards/card-view.ts";

function trackerNote(actor: Actor.Implementation, { round, uuid }: Combat.Implementation): string {
  if (!isCharacter(actor) || !round || isOut(actor)) return "";
  const { [COMBAT_STATE]: combatState } = actor.system;
  const left = (["full", "half"] as const).filter(
    (action) => combatState.battle !== uuid || combatState[action] < round,
  );
  return t(`MH.Crisis.Board.Left.${left.length === 2 ? "both" : (left[0] ?? "none")}`);
}

/** The rows face one another as they do on the board. */
function formation(state: BattleState): Fighter[][] {
  const byLane = membersOf(state).toSorted((a, b) => areaOf(state, a).lane - areaOf(state, b).lane);
  return ["party back", "party front", "enemy front", "enemy back"].map((area) =>
    byLane.filter((each) => `${sideOf(each)} ${each.values.row}` === area),
  );
}

export const battle = defineBattle({
  adapter,
  roster: ROSTER,
  cards: CARDS,
  checkButtons,
  formation,
  trackerNote,
  board: async () => (await import("./board/board.ts")).FormationBoard,
  forecaster: async () => (await import("./forecaster.ts")).forecaster,
});
