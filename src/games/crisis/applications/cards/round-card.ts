import { contestChance, rolledTotal } from "../../../../engine/odds/d6-plan.ts";
import { findFighter, membersOf, roundOf, type Side } from "../../../../engine/state.ts";
import { type ButtonLabel, group } from "../../../../foundry/applications/buttons.ts";
import type { Block, Button, StepView } from "../../../../foundry/games/card-view.ts";
import { percent, t } from "../../../../foundry/helpers/text.ts";
import { type Fighter, sideOf } from "../../rules/battle/fighter.ts";
import { flightPlan, gotAway, pursuerOf } from "../../rules/battle/flee.ts";
import type { FleeRecord, RoundRecord } from "../../rules/battle/records.ts";
import { type BattleState, findTarget } from "../../rules/battle/state.ts";
import { boostGroups, moveButtons, seesNumbers } from "../buttons.ts";
import { type CrisisCard, notesOn, rollView, say } from "./parts.ts";

export function fleeLabel(state: BattleState, fighter: Fighter, label = say("Flee")): ButtonLabel | undefined {
  const pursuer = pursuerOf(state, fighter);
  if (!pursuer) return undefined;
  // The odds would give away a hidden Agility.
  const chance = seesNumbers(pursuer) && percent(contestChance(flightPlan(fighter), flightPlan(pursuer)));
  const detail = chance ? say("FleeOdds", { name: pursuer.name, chance }) : say("FleeFrom", { name: pursuer.name });
  return { label, detail, hint: say("FleeHint") };
}

function promptBlock(context: CrisisCard): Block[] {
  const { state } = context;
  const hers = membersOf(state).filter(({ id }) => context.controls(id));
  const moves = (side: Side): Button[] =>
    moveButtons(context, { kind: "start" }, { among: hers.filter((each) => sideOf(each) === side) });
  const flights = hers.flatMap((each) =>
    context.allowed(
      { kind: "start", by: each.id },
      { flee: () => fleeLabel(state, each, context.named(each, say("Flee"))) },
    ),
  );
  // Anyone may be the pursuer.
  context.watch(...membersOf(state).map(({ id }) => id));
  // The players see the party's for themselves. Nobody else would remind the GM of an enemy's.
  const groups = [
    ...group(moves("enemy"), say("EnemyPrompts")),
    ...group([...moves("party"), ...flights], say("Prompts"), context.gm),
  ];
  return groups.length ? [{ key: "prompts", groups }] : [];
}

export function roundView(context: CrisisCard, record: RoundRecord): StepView {
  const { state, nameOf } = context;
  const current = roundOf(state) === record.round;
  const limits = record.limited.flatMap((id) => {
    const fighter = findFighter(state, id);
    return fighter?.mpRecovery != null && seesNumbers(fighter)
      ? say("Limited", { name: fighter.name, mp: fighter.mpRecovery })
      : [];
  });
  const isTrap = (id: string): boolean => record.wear.some(({ trap }) => trap === id);
  const traps = record.wear.map(({ trap, roll }) => ({
    key: `trap-${trap}`,
    title: nameOf(trap),
    img: findTarget(state, trap)?.img,
    texts: [say("Wears", { amount: rolledTotal(roll) })],
    notes: notesOn(context, trap, ({ who }) => who === trap),
    groups: current
      ? group(context.allowed({ kind: "trap", by: trap }, { trigger: () => ({ label: say("Strike"), main: true }) }))
      : [],
  }));
  return {
    title: t("MH.Board.Round", { round: record.round }),
    blocks: [
      {
        key: "start",
        texts: [say("Recovers"), ...limits],
        notes: notesOn(context, "", ({ who, key }) => key !== "mp" && !isTrap(who)),
      },
      ...traps,
      ...(current ? promptBlock(context) : []),
    ],
  };
}

export function fleeView(context: CrisisCard, record: FleeRecord): StepView {
  const { nameOf } = context;
  const name = nameOf(record.by);
  const good = gotAway(record);
  const verdict = {
    good,
    text: say(`Flight.${good ? "away" : "caught"}.title`),
    detail: say(`Flight.${good ? "away" : "caught"}.detail`, { name }),
  };
  const roll = rollView(record.roll);
  const block = {
    key: "roll",
    roll: roll && { ...roll, verdict },
    texts: [say("Pursuer", { name: nameOf(record.opponent), total: rolledTotal(record.against) })],
    notes: notesOn(context, record.by),
    groups: good ? [] : boostGroups(context, context.about("boost")),
  };
  return { title: say("Flee"), subtitle: name, blocks: context.open ? [block] : [] };
}
