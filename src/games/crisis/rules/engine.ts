import { createEngine } from "../../../engine/engine.ts";
import { act, allowAct } from "./battle/acts.ts";
import { charaloss, finish, partyRest, rest, turnDark } from "./battle/aftermath.ts";
import { boost, boostCheck, boostGuard } from "./battle/boosts.ts";
import { confirm, cover, guard, reconsider, take, uncover } from "./battle/defence.ts";
import { canAct, sideOf } from "./battle/fighter.ts";
import { flee } from "./battle/flee.ts";
import { probe } from "./battle/probe.ts";
import { othersOn } from "./battle/records.ts";
import { TURN_ACTIONS, wait } from "./battle/rounds.ts";
import { settle } from "./battle/settle.ts";
import { move, other, reveal, shake, split, surround, transform } from "./battle/simple-actions.ts";
import { type BattleState, limitsOf, type Rule } from "./battle/state.ts";
import { restsOn, undoRefusal } from "./battle/undoing.ts";
import { aim, harm, trigger, use } from "./battle/use.ts";
import { CHOICES } from "./choice-lists.ts";
import { type CrisisChoice, REQUEST_FIELDS } from "./choices.ts";
import { cardDecisions, turnDecisions } from "./decisions.ts";
import { callBack } from "./battle/darkness.ts";
import { finisher, give, unleash } from "./battle/finisher.ts";

const confirmAny: Rule<"confirm"> = (context, choice, record) =>
  (record?.kind === "act" ? allowAct : confirm)(context, choice, record);

export const engine = createEngine<BattleState, CrisisChoice>({
  actions: {
    ...TURN_ACTIONS,
    ...{ use, act, move, shake, other, wait, flee, probe, charaloss, rest, boostCheck, transform, finisher, callBack },
    ...{ trigger, harm, reveal, surround, split, turnDark, partyRest, finish },
  },
  reactions: { aim, boost, boostGuard, cover, uncover, guard, take, reconsider, give, unleash, confirm: confirmAny },
  requestFields: REQUEST_FIELDS,
  choices: CHOICES,
  cardDecisions,
  turnDecisions,
  sideOf,
  canAct,
  limitsOf,
  othersOn,
  settle,
  undoRefusal,
  restsOn,
});
