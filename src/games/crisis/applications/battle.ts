import { membersOf } from "../../../engine/state.ts";
import { Buttons } from "../../../foundry/applications/buttons.ts";
import { defineBattle } from "../../../foundry/applications/define-battle.ts";
import { type Field, schemaFields, temperamentField } from "../../../foundry/applications/form-fields.ts";
import { COMBAT_STATE } from "../../../foundry/data/stored-names.ts";
import type { AwaitedRow } from "../../../foundry/games/card-view.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { ROSTER } from "../actions/roster.ts";
import { isCharacter, isOut } from "../data/actors.ts";
import { adapter } from "../data/adapter.ts";
import { isHeroine } from "../data/heroine.ts";
import { owesCharaloss } from "../rules/battle/aftermath.ts";
import { type Fighter, sideOf } from "../rules/battle/fighter.ts";
import { areaOf } from "../rules/battle/formation.ts";
import type { BattleState } from "../rules/battle/state.ts";
import { defeatGroups } from "./buttons.ts";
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

async function owedCharaloss(battle: string): Promise<AwaitedRow[]> {
  const buttons = new Buttons(adapter, await adapter.read({ ids: [], battle }));
  return membersOf(buttons.state)
    .filter((each) => owesCharaloss(each) && (buttons.gm || each.presence !== "hidden"))
    .map((fighter) => {
      const { id, name } = fighter;
      const block = {
        key: "charaloss",
        waiting: t("MH.Crisis.Card.Owed", { name }),
        groups: defeatGroups(buttons, fighter),
      };
      return {
        key: `charaloss-${id}`,
        kind: "charaloss",
        by: id,
        move: t("MH.Crisis.Charaloss.Title"),
        block,
      };
    });
}

function ordersOf(actor: Actor.Implementation): Field[] {
  if (!isHeroine(actor)) return [temperamentField(actor)];
  const field = schemaFields(actor, "MH.Crisis.Orders");
  return [field("orders.hits", "hits", "Hits"), field("orders.cover", "cover", "Cover"), field("orders.acts", "acts")];
}

export const battle = defineBattle({
  adapter,
  roster: ROSTER,
  cards: CARDS,
  checkButtons,
  formation,
  trackerNote,
  awaitedBesides: owedCharaloss,
  board: async () => (await import("./board/board.ts")).FormationBoard,
  tactics: async () => (await import("../ai/scoring.ts")).TACTICS,
  foeMaker: async () => (await import("../rules/make-foe.ts")).makeFoe,
  orders: ordersOf,
  forecaster: async () => (await import("./forecaster.ts")).forecaster,
});
