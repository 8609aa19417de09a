/** The cards of a wind-up that is announced, and of a check against a wind-up or a weak point. */
import type { ChoiceOf } from "../../../../engine/choice.ts";
import { planChance } from "../../../../engine/odds/d6-plan.ts";
import { fighterOf } from "../../../../engine/state.ts";
import { findById } from "../../../../engine/util/memo.ts";
import { type ButtonLabel, joined } from "../../../../foundry/applications/buttons.ts";
import type { StepView } from "../../../../foundry/games/card-view.ts";
import { percent, t } from "../../../../foundry/helpers/text.ts";
import { isFound, probePlan } from "../../rules/battle/probe.ts";
import type { ProbeRecord, WindUpRecord } from "../../rules/battle/records.ts";
import { probesOf } from "../../rules/battle/specials.ts";
import type { BattleState } from "../../rules/battle/state.ts";
import type { CrisisChoice } from "../../rules/choices.ts";
import { boostGroups } from "../buttons.ts";
import { checkText, stopText } from "../item-facts.ts";
import { type CrisisCard, flavourOf, notesOn, rollView, say } from "./parts.ts";

export function probeLabel(
  state: BattleState,
  { by, item, targets: [id = ""] }: ChoiceOf<CrisisChoice, "probe">,
): ButtonLabel | undefined {
  const monster = fighterOf(state, id);
  const move = findById(probesOf(monster), item);
  if (!move || monster.presence === "hidden") return undefined;
  const { special } = move;
  const stops = special.kind === "windUp";
  if (!by) return { label: say(stops ? "Stopped" : "Found"), detail: move.name };
  const chance = percent(planChance(probePlan(fighterOf(state, by), special), special.needed));
  return {
    label: say(stops ? "Stop" : "Probe", { move: move.name, name: monster.name }),
    detail: joined(checkText(special), chance),
  };
}

export function windUpView(context: CrisisCard, { by, move }: WindUpRecord): StepView {
  const name = context.nameOf(by);
  const texts = [say("WindsUp", { name }), move.special ? stopText(move.special) : ""];
  return {
    title: move.name,
    subtitle: name,
    img: move.img,
    hostile: true,
    blocks: [{ key: "wind-up", texts, quip: flavourOf(by, move.id)[0] }],
  };
}

export function probeView(context: CrisisCard, record: ProbeRecord): StepView {
  const { by, target, item, roll, stops } = record;
  const good = isFound(record);
  const rolled = roll && rollView(roll);
  const verdict = { good, text: good ? say(stops ? "Stopped" : "Found") : t("MH.Roll.Outcome.failure") };
  const block = {
    key: "roll",
    roll: rolled ? { ...rolled, verdict } : undefined,
    texts: good && !stops ? flavourOf(target, item.id) : [],
    notes: notesOn(context, by),
    groups: good ? [] : boostGroups(context, context.about("boost")),
  };
  return {
    // What a weak point is stays the GM's secret until it is found.
    title: good || stops ? item.name : say("Probe", { name: context.nameOf(target) }),
    subtitle: joined(context.nameOf(by), roll && t("MH.Roll.Against", { target: record.needed })),
    img: good ? item.img : undefined,
    blocks: context.open ? [block] : [],
  };
}
