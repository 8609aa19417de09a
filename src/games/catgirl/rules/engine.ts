import { createEngine } from "../../../engine/engine.ts";
import { usualUndoRefusal } from "../../../engine/undo.ts";
import { sideOf } from "./avenger.ts";
import { changeMode, endScene, revive, scenery } from "./battle/headmistress.ts";
import { confirm, declare, override, save } from "./battle/reactions.ts";
import { othersOn } from "./battle/records.ts";
import { TURN_ACTIONS } from "./battle/rounds.ts";
import { type BattleState, healthContextOf, limitsOf, no } from "./battle/state.ts";
import { aim, harm, use } from "./battle/use.ts";
import { type CatgirlChoice, REQUEST_FIELDS } from "./choices.ts";
import { cardDecisions, CHOICES } from "./decisions.ts";
import { canAct, follow, stateOf } from "./health.ts";

export const engine = createEngine<BattleState, CatgirlChoice>({
  actions: { use, harm, declare, endScene, scenery, revive, changeMode, ...TURN_ACTIONS },
  reactions: { aim, save, confirm, override, declare },
  requestFields: REQUEST_FIELDS,
  choices: CHOICES,
  cardDecisions,
  sideOf,
  canAct,
  limitsOf,
  othersOn,

  settle(context) {
    const { fighters, realistic } = context.state;
    for (const avenger of fighters.filter(({ id }) => context.writable(id))) {
      follow(healthContextOf(context), avenger);
      context.ledger.set(avenger, "badge", stateOf(avenger, realistic));
    }
  },

  undoRefusal(context, record) {
    // The end of a scene gave back what such a card took, so taking it back again would heal real damage.
    const past = context.state.scene[record.kind === "endScene" ? "before" : "id"] !== record.scene;
    return past && context.ledger.history.length ? no("pastScene") : usualUndoRefusal(context, record);
  },
});
