import { createEngine } from "../../../engine/engine.ts";
import { confirm, defend, shield } from "./battle/defence.ts";
import { canAct, sideOf } from "./battle/fighter.ts";
import { interrupt, letPass, resume } from "./battle/interrupting.ts";
import { move, place } from "./battle/ranges.ts";
import { othersOn } from "./battle/records.ts";
import { TURN_ACTIONS } from "./battle/rounds.ts";
import { settle } from "./battle/settle.ts";
import { harm, hold, other, rest, transform } from "./battle/simple-actions.ts";
import { type BattleState, limitsOf } from "./battle/state.ts";
import { restsOn } from "./battle/undoing.ts";
import { aim, use } from "./battle/use.ts";
import { type GardenChoice, REQUEST_FIELDS } from "./choices.ts";
import { cardDecisions, CHOICES, turnDecisions } from "./decisions.ts";

export const engine = createEngine<BattleState, GardenChoice>({
  actions: { use, move, place, hold, other, transform, rest, harm, ...TURN_ACTIONS },
  reactions: { aim, defend, shield, confirm, interrupt, letPass, resume },
  requestFields: REQUEST_FIELDS,
  choices: CHOICES,
  cardDecisions,
  turnDecisions,
  sideOf,
  canAct,
  limitsOf,
  othersOn,
  settle,

  restsOn,
});
