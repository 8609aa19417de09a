/** Draws each kind of card, and offers boosts on a check. */
import { planChance, rolledTotal } from "../../../../engine/odds/d6-plan.ts";
import { findFighter } from "../../../../engine/state.ts";
import { Buttons, group, joined } from "../../../../foundry/applications/buttons.ts";
import type { CardDefinition } from "../../../../foundry/applications/chat/card-frame.ts";
import type { Watch } from "../../../../foundry/data/card-data.ts";
import { totalNeeded } from "../../../../foundry/dice/check-roll.ts";
import type { PostedCheck } from "../../../../foundry/dice/contest.ts";
import type { ButtonGroup, StepView } from "../../../../foundry/games/card-view.ts";
import { percent, t } from "../../../../foundry/helpers/text.ts";
import { adapter, readState } from "../../data/adapter.ts";
import { charalossView } from "../../dice/charaloss-roll.ts";
import { boostedPlan } from "../../rules/battle/boosts.ts";
import type { Fighter, Move } from "../../rules/battle/fighter.ts";
import type { CharalossRecord, SimpleAction } from "../../rules/battle/records.ts";
import type { BattleState } from "../../rules/battle/state.ts";
import { isUnaimed } from "../../rules/battle/use.ts";
import type { CrisisChoice } from "../../rules/choices.ts";
import { actGroups, boostGroups, defeatGroups, moveDetail } from "../buttons.ts";
import { type CrisisCard, flavourOf, notesOn, rollView, say } from "./parts.ts";
import { fleeView, roundView } from "./round-card.ts";
import { probeView, windUpView } from "./special-cards.ts";
import { useView } from "./use-card.ts";
import { finisherView, callView } from "./moment-cards.ts";

function defeatView(context: CrisisCard, record: CharalossRecord): StepView {
  const { nameOf, state, open } = context;
  const { by, attacker, pool, roll, sp } = record;
  const { title, subtitle, ...result } = charalossView(
    { name: nameOf(by), attacker, pool, plan: roll.plan, sp },
    roll.faces,
  );
  const fighter = findFighter(state, by);
  const groups =
    fighter && fighter.values.fate !== "none"
      ? [...defeatGroups(context, fighter), ...actGroups(context, fighter)]
      : [];
  return { title, subtitle, blocks: open ? [{ key: "roll", roll: result, groups }] : [] };
}

function simpleActionView(context: CrisisCard, { kind, by, item, amended, held }: SimpleAction): StepView {
  const name = context.nameOf(by);
  const text = say(`Simple.${kind}.text`, { name, what: item?.name ?? "", total: amended ? rolledTotal(amended) : "" });
  const texts = kind === "act" ? flavourOf(by, item?.id) : [text];
  const allow = held ? context.shown(context.about("confirm"), () => ({ label: say("Allow"), main: true })) : [];
  const waits = held && { waiting: say("Waiting.gm"), groups: group(allow) };
  return {
    title: item?.name ?? say(`Simple.${kind}.title`),
    subtitle: kind === "act" ? text : kind === "transform" || kind === "revert" ? say(`Simple.${kind}.title`) : name,
    img: item?.img,
    hostile: kind === "turnDark",
    vetoable: kind === "act",
    ...(kind === "finish" && { undoable: false }),
    blocks: context.open
      ? [
          {
            key: "action",
            texts,
            roll: amended && context.card.undone ? rollView(amended) : undefined,
            notes: notesOn(context, by, ({ key }) => kind !== "finish" || key !== "mp"),
            ...waits,
          },
        ]
      : [],
  };
}

export const CARDS: CardDefinition<BattleState, CrisisChoice> = {
  view(context) {
    const { record } = context.card;
    if (record.kind === "round") return roundView(context, record);
    if (record.kind === "flee") return fleeView(context, record);
    if (record.kind === "charaloss") return defeatView(context, record);
    if (record.kind === "probe") return probeView(context, record);
    if (record.kind === "windUp") return windUpView(context, record);
    if (record.kind === "finisher") return finisherView(context, record);
    if (record.kind === "callBack") return callView(context, record);
    if (record.kind !== "use") return simpleActionView(context, record);
    const view = useView(context, record);
    if (record.move.timing === "utility" || record.move.special)
      view.blocks.unshift({ key: "flavour", texts: flavourOf(record.by, record.move.id) });
    return view;
  },
  // A gift is not aimed at the one who is asked for it.
  awaited: (_context, { kind }, row) => (kind === "give" ? { ...row, block: { ...row.block, title: undefined } } : row),
  looksForTargets: (record) => record.kind === "use" && !record.battle && isUnaimed(record),
};

export async function checkButtons(posted: PostedCheck, watch: Watch): Promise<ButtonGroup[]> {
  const { message, actor, setup, roll, total, success } = posted;
  if (success) return [];
  const check = message.id ?? "";
  const needed = totalNeeded(setup.goal);
  const detail = (helper: Fighter, move: Move): string => {
    const chance = needed !== null && percent(planChance(boostedPlan(helper, move, roll, total), needed));
    return joined(moveDetail(helper, move), chance ? t("MH.Roll.Chance", { chance }) : "");
  };
  const buttons = new Buttons(adapter, await readState({ ids: [actor], check }), watch);
  return boostGroups(buttons, { kind: "boostCheck", card: check }, detail);
}
