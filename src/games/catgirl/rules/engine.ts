/** The scene's state machine: what may be chosen now, and what a choice with these dice changes. */
import type { Choice } from "../../../engine/choice.ts";
import { ruleNamed, type Ruling, settled, type Validation, validation } from "../../../engine/step.ts";
import { movedOn } from "../../../engine/turns.ts";
import { cannot, type Refusal } from "../../../engine/util/refusal.ts";
import { changeMode, endScene, revive, scenery } from "./battle/headmistress.ts";
import { confirm, declare, override, save } from "./battle/reactions.ts";
import { type CatgirlRecord, momentIn } from "./battle/records.ts";
import { ROUND_RULES } from "./battle/rounds.ts";
import { type BattleContext, healthContextOf, no } from "./battle/state.ts";
import { aim, harm, use } from "./battle/use.ts";
import { follow, stateOf } from "./health.ts";

const ACTIONS = { use, harm, declare, endScene, scenery, revive, changeMode, ...ROUND_RULES };
const REACTIONS = { aim, save, confirm, override, declare };

/** What follows by itself from any change, whether a rule, an undo, the setting or an edit by hand made it. */
export function settle(context: BattleContext): void {
  const { fighters, realistic } = context.state;
  for (const avenger of fighters.filter(({ id }) => context.writable(id))) {
    follow(healthContextOf(context), avenger);
    context.ledger.set(avenger, "badge", stateOf(avenger, realistic));
  }
}

/** Changes nothing until `run` is called, which alters the story that it was given. */
export const rule = (context: BattleContext, choice: Choice, record: CatgirlRecord | null): Ruling<CatgirlRecord> =>
  settled(ruleNamed(choice.card ? REACTIONS : ACTIONS, choice)(context, choice, record), () => settle(context));

export const validate = (context: BattleContext, choice: Choice, record: CatgirlRecord | null): Validation | null =>
  validation(context, choice, () => rule(context, choice, record));

export function undoRefusal(
  { state, ledger, gm }: BattleContext,
  { kind, scene, moment }: CatgirlRecord,
): Refusal | undefined {
  // The end of a scene gave back what such a card took, so taking it back again would heal real damage.
  const past = kind === "endScene" ? state.scene.before !== scene : state.scene.id !== scene;
  if (past && ledger.history.length) return no("pastScene");
  return !gm && moment !== momentIn(state) ? cannot("undoLate") : movedOn(ledger.history, state.battle?.values.clock);
}
