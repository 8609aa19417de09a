/** The battle's state machine: what may be chosen now, and what a choice with these dice changes. */
import type { Choice } from "../../../engine/choice.ts";
import { type Ruling, type Validation, validation } from "../../../engine/step.ts";
import { cannot } from "../../../engine/util/refusal.ts";
import { act } from "./battle/acts.ts";
import { charaloss, finish, partyRest, rest, turnDark } from "./battle/aftermath.ts";
import { boost, boostCheck, boostGuard } from "./battle/boosts.ts";
import { confirm, cover, guard, reconsider, take, uncover } from "./battle/defence.ts";
import { flee } from "./battle/flee.ts";
import type { CrisisRecord, Rule } from "./battle/records.ts";
import { backRound, backTurn, begin, endTurn, nextRound, tidy, wait } from "./battle/rounds.ts";
import { settle } from "./battle/settle.ts";
import { move, other, reveal, shake, split, surround } from "./battle/simple-actions.ts";
import type { BattleContext } from "./battle/state.ts";
import { momentIn } from "./battle/undoing.ts";
import { aim, harm, trigger, use } from "./battle/use.ts";

const ACTIONS = new Map<string, Rule>(
  Object.entries({
    ...{ use, act, move, shake, other, wait, flee, charaloss, rest, boostCheck },
    ...{ begin, endTurn, backTurn, nextRound, backRound, tidy, finish },
    ...{ trigger, harm, reveal, surround, split, turnDark, partyRest },
  }),
);

const REACTIONS = new Map<string, Rule>(
  Object.entries({ aim, boost, boostGuard, cover, uncover, guard, take, reconsider, confirm }),
);

/** Changes nothing until `run` is called, which alters the story that it was given. */
export function rule(context: BattleContext, choice: Choice, record: CrisisRecord | null): Ruling<CrisisRecord> {
  const found = (choice.card ? REACTIONS : ACTIONS).get(choice.kind);
  if (!found) throw cannot("card");
  const ruling = found(context, choice, record);
  return {
    warning: ruling.warning,
    run() {
      const record = ruling.run();
      settle(context);
      if (record && !choice.card) record.moment = momentIn(context.state);
      return record;
    },
  };
}

export const validate = (context: BattleContext, choice: Choice, record: CrisisRecord | null): Validation | null =>
  validation(context, choice, () => rule(context, choice, record));
