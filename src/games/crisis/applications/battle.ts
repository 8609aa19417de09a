/** Heroine Crisis's battles, as `core` runs and shows them. */
import { callerOf } from "../../../foundry/battle/card.ts";
import { COMBAT_STATE } from "../../../foundry/data/stored-names.ts";
import type { TableDefinition } from "../../../foundry/games/definition.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { ROSTER } from "../actions/roster.ts";
import { isCharacter, isOut } from "../data/actors.ts";
import { adapter, readContext } from "../data/adapter.ts";
import { areaOf } from "../rules/battle/formation.ts";
import { membersOf } from "../rules/battle/state.ts";
import { awaitedOn } from "./board/awaiting.ts";
import { cardView, checkOffers } from "./cards/card-view.ts";

function trackerNote(actor: Actor.Implementation, { round, uuid }: Combat.Implementation): string {
  if (!isCharacter(actor) || !round || isOut(actor)) return "";
  const { [COMBAT_STATE]: combatState } = actor.system;
  const left = (["full", "half"] as const).filter(
    (action) => combatState.battle !== uuid || combatState[action] < round,
  );
  return t(`MH.Crisis.Board.Left.${left.length === 2 ? "both" : (left[0] ?? "none")}`);
}

/** The rows face one another as they do on the board. */
async function formation({ uuid }: Combat.Implementation): Promise<string[][]> {
  const { state } = await readContext({ ids: [], battle: uuid }, callerOf(game.user));
  const standing = membersOf(state).map((each) => ({ id: each.id, ...areaOf(state, each) }));
  return ["party back", "party front", "enemy front", "enemy back"].map((area) =>
    standing
      .filter(({ side, row }) => `${side} ${row}` === area)
      .sort((a, b) => a.lane - b.lane)
      .map(({ id }) => id),
  );
}

export const table: TableDefinition = {
  adapter,
  cardView,
  checkOffers,
  formation,
  trackerNote,
  awaitedOn,
  openBoard: async (combat) => (await import("./board/board.ts")).openBoard(combat),
  roster: ROSTER,
  forecaster: async () => (await import("./forecaster.ts")).forecaster,
};
