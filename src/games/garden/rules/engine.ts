/** The battle's state machine: what may be chosen now, and what a choice with these dice changes. */
import type { Choice } from "../../../engine/choice.ts";
import { ruleNamed, type Ruling, settled, type Validation, validation } from "../../../engine/step.ts";
import { movedOn } from "../../../engine/turns.ts";
import { cannot, type Refusal } from "../../../engine/util/refusal.ts";
import { confirm, defend, interrupt, resume, shield } from "./battle/defence.ts";
import { move, place } from "./battle/ranges.ts";
import { type GardenRecord, momentIn, type Rule } from "./battle/records.ts";
import { backRound, backTurn, begin, endTurn, finish, nextRound, tidy } from "./battle/rounds.ts";
import { settle } from "./battle/settle.ts";
import { harm, hold, other, rest, transform } from "./battle/simple-actions.ts";
import { type BattleContext, findFighter, no } from "./battle/state.ts";
import { aim, use } from "./battle/use.ts";

const ACTIONS: Record<string, Rule> = {
  ...{ use, move, place, hold, other, transform, rest, harm },
  ...{ begin, endTurn, backTurn, nextRound, backRound, tidy, finish },
};

const REACTIONS: Record<string, Rule> = { aim, defend, shield, confirm, interrupt, resume };

/** Changes nothing until `run` is called, which alters the story that it was given. */
export function rule(context: BattleContext, choice: Choice, record: GardenRecord | null): Ruling<GardenRecord> {
  return settled(ruleNamed(choice.card ? REACTIONS : ACTIONS, choice)(context, choice, record), () => settle(context));
}

export const validate = (context: BattleContext, choice: Choice, record: GardenRecord | null): Validation | null =>
  validation(context, choice, () => rule(context, choice, record));

/** When an undo would not be fair, or could not be whole. */
export function undoRefusal({ state, ledger, gm }: BattleContext, record: GardenRecord): Refusal | undefined {
  const spent = ledger.history.some(
    (each) =>
      each.key === "cancelled" && "by" in each && each.by > (findFighter(state, each.who)?.values.cancelled ?? each.by),
  );
  if (spent) return no("actionLost");
  const late = !gm && record.moment !== momentIn(state);
  return movedOn(ledger.history, state.battle?.values.clock) ?? (late ? cannot("undoLate") : undefined);
}
