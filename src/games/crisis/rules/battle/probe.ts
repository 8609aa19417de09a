/** House: a heroine's check that finds a monster's weak point, or stops its wind-up. */
import { attackEvent } from "../../../../engine/events.ts";
import { type D6Plan, reachesTarget, rolledTotal } from "../../../../engine/odds/d6-plan.ts";
import { namedFighters, newRecord } from "../../../../engine/rule.ts";
import { fighterOf } from "../../../../engine/state.ts";
import { findById } from "../../../../engine/util/memo.ts";
import { cannot } from "../../../../engine/util/refusal.ts";
import { checkPlan } from "../rolls.ts";
import type { Special } from "../vocabulary.ts";
import { actionWarning, spend } from "./costs.ts";
import { applyEffects, rollAmounts, rollPlan } from "./effects.ts";
import { buildOf, type Fighter, isDown, isStanding, NO_WIND_UP, sideOf } from "./fighter.ts";
import type { ProbeRecord } from "./records.ts";
import { settle } from "./settle.ts";
import { markHappened, probesOf, type SpecialMove } from "./specials.ts";
import { type BattleContext, no, type Rule } from "./state.ts";

const RESULT = "result";

export const probePlan = (fighter: Fighter, { stat }: Special): D6Plan => checkPlan(buildOf(fighter), stat);

export const isFound = ({ roll, needed }: ProbeRecord): boolean => !roll || reachesTarget(rolledTotal(roll), needed);

function expose(context: BattleContext, record: ProbeRecord, monster: Fighter, move: SpecialMove): void {
  markHappened(context, monster, move);
  record.amounts ??= rollAmounts(context, monster, move);
  const blow = record.amounts.find(({ kind }) => kind === "damage");
  if (blow) {
    const damage = -context.ledger.add(monster, "hp", -rolledTotal(blow.roll));
    context.events.push(attackEvent(record.by, monster.id, damage));
    if (isDown(monster)) context.events.push({ kind: "fell", target: monster.id });
  }
  applyEffects(context, { move, amounts: record.amounts, culprit: record.by }, monster, false);
}

/** It is played again when the roll is boosted. */
export function concludeProbe(context: BattleContext, record: ProbeRecord): ProbeRecord {
  const { state, ledger } = context;
  ledger.reverse(RESULT);
  const monster = fighterOf(state, record.target);
  const move = findById(probesOf(monster), record.item.id);
  if (move && isFound(record))
    ledger.tagged(RESULT, () => {
      if (move.special.kind === "windUp") ledger.set(monster, "windUp", NO_WIND_UP);
      else expose(context, record, monster, move);
      settle(context);
    });
  return record;
}

/** With no `by`, the GM says that it has been found. */
export const probe: Rule<"probe"> = (context, { by, item, targets: [target = ""] }) => {
  const { state } = context;
  const [monster] = namedFighters(context, [target]);
  const move = monster && isStanding(monster) && findById(probesOf(monster), item);
  if (!move) throw no("nothingToFind");
  const user = by ? fighterOf(state, by) : undefined;
  if (user && sideOf(user) === sideOf(monster)) throw cannot("wrongSide", { name: monster.name, move: move.name });
  return {
    warning: user && actionWarning(state, user, "full"),
    run() {
      if (user) spend(context, user, "full");
      const { id, name, img, special } = move;
      const roll = user ? rollPlan(context, probePlan(user, special)) : null;
      const own = {
        target,
        item: { id, name, img },
        stops: special.kind === "windUp",
        needed: special.needed,
        roll,
        amounts: null,
      };
      return concludeProbe(context, newRecord(context, by, { kind: "probe", discreet: true, ...own }));
    },
  };
};
