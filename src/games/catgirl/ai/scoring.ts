/** How the bot plays an avenger or her rivals: the move from which it can expect most HP. */
import type { Scoring } from "../../../engine/bot.ts";
import { cardAt, fighterOf, findFighter } from "../../../engine/state.ts";
import { useRecord } from "../../../engine/targets.ts";
import { type Avenger, sideOf } from "../rules/avenger.ts";
import { abilityOf, type Plan, planOf } from "../rules/battle/moves.ts";
import { prospectOf } from "../rules/battle/odds.ts";
import type { BattleState } from "../rules/battle/state.ts";
import type { CatgirlChoice } from "../rules/choices.ts";
import { canAct, recoveredAt } from "../rules/health.ts";

/** In HP: knocking an enemy out, or waking a friend. */
const TURNABOUT = 4;

function worthOn(state: BattleState, user: Avenger, plan: Plan, id = ""): number {
  const target = findFighter(state, id);
  const attack = plan.move.use === "attack";
  if (!target || target.presence !== "here" || (sideOf(target) === sideOf(user)) === attack) return 0;
  if (attack ? !canAct(target) : target.values.hp >= recoveredAt(target)) return 0;
  const { expected, turns } = prospectOf(state, plan, target);
  return expected + turns * TURNABOUT;
}

export const SCORING: Scoring<BattleState, CatgirlChoice> = {
  action(state, { by }) {
    const user = fighterOf(state, by);
    return (choice) =>
      choice.kind === "use"
        ? worthOn(state, user, planOf(state, user, abilityOf(user, choice.item)), choice.targets[0])
        : 0;
  },
  aim(state, { by, card }) {
    const plan = { move: useRecord(cardAt(state, card).record).move, checkPlan: null };
    return (choice) => (choice.kind === "aim" ? worthOn(state, fighterOf(state, by), plan, choice.targets[0]) : 0);
  },
};
