/** The cards and buttons of the party's finisher and of calling a friend back. */
import { boostGroups } from "../buttons.ts";
import { type CrisisCard, notesOn, rollView, say } from "./parts.ts";
import type { ChoiceOf } from "../../../../engine/choice.ts";
import { planMean, planChance } from "../../../../engine/odds/d6-plan.ts";
import { fighterOf } from "../../../../engine/state.ts";
import { group, type ButtonLabel, joined } from "../../../../foundry/applications/buttons.ts";
import type { Block, StepView } from "../../../../foundry/games/card-view.ts";
import { actorAt } from "../../../../foundry/helpers/boundary.ts";
import { systemPath } from "../../../../foundry/helpers/system.ts";
import { t, percent } from "../../../../foundry/helpers/text.ts";
import { drawnFace } from "../../../../foundry/show/faces.ts";
import { callPlan, callTarget, isHeard } from "../../rules/battle/darkness.ts";
import { isAskedToGive, finisherPlan, giftsOn } from "../../rules/battle/finisher.ts";
import type { FinisherRecord, Gift, CallRecord } from "../../rules/battle/records.ts";
import type { BattleState } from "../../rules/battle/state.ts";
import type { CrisisChoice } from "../../rules/choices.ts";

export const FINISHER_ICON = systemPath("icons/crisis/finisher.svg");

function giftBlock(context: CrisisCard, record: FinisherRecord, row: Gift, index: number): Block {
  const { state } = context;
  const name = context.nameOf(row.target);
  const block = { key: `row-${index}`, title: name, img: drawnFace(actorAt(row.target)) };
  if (!isAskedToGive(state, record, row))
    return { ...block, texts: [row.cp ? say("Gives", { cp: row.cp }) : say("GivesNothing")] };
  const meanWith = (cp: number): number =>
    planMean(finisherPlan(fighterOf(state, record.by), giftsOn(state, record.rows.with(index, { ...row, cp }))));
  const buttons = context.allowed(context.about("give", row.target, index), {
    give: ({ amount }) => ({
      label: amount ? t("MH.Crisis.Fact.cp", { cost: amount }) : say("Keep"),
      detail: amount ? say("Adds", { amount: Math.round(meanWith(amount) - meanWith(0)) }) : undefined,
      main: amount === 1,
    }),
  });
  const hers = context.controls(row.target) && !context.gm;
  return {
    ...block,
    waiting: say(`Waiting.${hers ? "you" : "defender"}`, { name }),
    groups: group(buttons, say("Give")),
  };
}

export function finisherView(context: CrisisCard, record: FinisherRecord): StepView {
  const name = context.nameOf(record.by);
  const unleash = context.allowed(context.about("unleash", record.by), () => ({
    label: say("Unleash"),
    detail: say("UnleashDetail"),
  }));
  return {
    title: say("Finisher"),
    subtitle: name,
    img: FINISHER_ICON,
    blocks: [
      { key: "call", texts: [say("Gathers", { name, target: context.nameOf(record.target) })] },
      ...record.rows.map((row, index) => giftBlock(context, record, row, index)),
      ...(unleash.length ? [{ key: "unleash", groups: group(unleash) }] : []),
    ],
  };
}

export function callLabel(
  state: BattleState,
  { by, targets: [id = ""] }: ChoiceOf<CrisisChoice, "callBack">,
): ButtonLabel {
  const dark = fighterOf(state, id);
  const chance = percent(planChance(callPlan(fighterOf(state, by), dark), callTarget(dark)));
  return { label: say("CallBack"), detail: joined(dark.name, chance), main: true };
}

export function callView(context: CrisisCard, record: CallRecord): StepView {
  const good = isHeard(record);
  const words = { name: context.nameOf(record.by), target: context.nameOf(record.target) };
  const roll = rollView(record.roll);
  const block = {
    key: "roll",
    roll: roll && { ...roll, verdict: { good, text: say(good ? "Heard" : "Unheard") } },
    texts: good ? [] : [say("CallAgain", words)],
    notes: notesOn(context, record.by),
    groups: good ? [] : boostGroups(context, context.about("boost")),
  };
  return {
    title: say("Calls", words),
    subtitle: joined(words.name, t("MH.Roll.Against", { target: record.needed })),
    img: systemPath("icons/crisis/call-back.svg"),
    blocks: context.open ? [block] : [],
  };
}
