/** Initiative, which is rolled once. */
import { requireGm } from "../../../../engine/rule.ts";
import { membersOf } from "../../../../engine/state.ts";
import type { Place } from "../../../../engine/turn-state.ts";
import { newcomersIn, rollInitiative, setTurnState, turnActions, turnStateOf } from "../../../../engine/turns.ts";
import { type Avenger, sideOf } from "../avenger.ts";
import { canAct } from "../health.ts";
import { type BattleContext, type BattleState, type Rule, sceneRecord } from "./state.ts";

function admit(context: BattleContext, rolling: Avenger[]): Place[] {
  const placed = turnStateOf(context.state).order.filter(({ id }) => !rolling.some((each) => each.id === id));
  return rollInitiative(context, placed, rolling, 6, (each) => sideOf(each) === "party");
}

const turns = turnActions<BattleState>({
  canAct,
  admit,
  openRound(context, round) {
    const order = admit(context, newcomersIn(context.state));
    return { order, record: () => ({ ...sceneRecord(context, ""), kind: "round", round, order }) };
  },
});

/** Only the Headmistress rolls for someone again. */
const tidy: Rule<"tidy"> = (context, choice) => {
  const { state, gm, controls } = context;
  const rolling = membersOf(state).filter(({ id }) => choice.targets?.includes(id));
  if (!rolling.length) return turns.tidy(context, choice, null);
  requireGm({ gm: gm || rolling.every((each) => controls(each.id) && newcomersIn(state).includes(each)) });
  return { run: () => setTurnState(context, { ...turnStateOf(state), order: admit(context, rolling) }) };
};

export const TURN_ACTIONS = { ...turns, tidy };
