import { createEngine } from "../../../engine/engine.ts";
import { sideOf } from "./avenger.ts";
import { changeMode, endScene, revive, scenery } from "./battle/headmistress.ts";
import { confirm, declare, override, save } from "./battle/reactions.ts";
import { othersOn } from "./battle/records.ts";
import { TURN_ACTIONS } from "./battle/rounds.ts";
import { type BattleState, healthContextOf, limitsOf } from "./battle/state.ts";
import { restsOn, undoRefusal } from "./battle/undoing.ts";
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

  undoRefusal,
  restsOn,
});
