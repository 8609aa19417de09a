import { contestChance, rolledTotal } from "../../../../engine/odds/d6-plan.ts";
import { group } from "../../../../foundry/applications/buttons.ts";
import type { Block, Button, StepView } from "../../../../foundry/games/card-view.ts";
import { percent, t } from "../../../../foundry/helpers/text.ts";
import { type Fighter, type Side, sideOf } from "../../rules/battle/fighter.ts";
import { flightPlan, gotAway, pursuerOf } from "../../rules/battle/flee.ts";
import type { FleeRecord, RoundRecord } from "../../rules/battle/records.ts";
import { findFighter, findTarget, membersOf, roundOf } from "../../rules/battle/state.ts";
import { moveDetail, type Offers, seesNumbers } from "../offers.ts";
import { type CardContext, rollView, say } from "./card-context.ts";

export function fleeButton(offers: Offers, fighter: Fighter, label = say("Flee")): Button[] {
  const pursuer = pursuerOf(offers.context.state, fighter);
  if (!pursuer) return [];
  // The odds would give away a hidden Agility.
  const chance = seesNumbers(pursuer) && percent(contestChance(flightPlan(fighter), flightPlan(pursuer)));
  const detail = chance ? say("FleeOdds", { name: pursuer.name, chance }) : say("FleeFrom", { name: pursuer.name });
  return offers.allowed({ kind: "flee", by: fighter.id }, { label, detail, hint: say("FleeHint") });
}

function promptBlock({ offers, state }: CardContext): Block[] {
  const hers = membersOf(state).filter((each) => offers.hers.includes(each));
  const opening = (side: Side): Button[] =>
    offers.moves(
      "start",
      { kind: "use" },
      moveDetail,
      hers.filter((each) => sideOf(each) === side),
    );
  const flights = hers
    .filter((each) => sideOf(each) === "party")
    .flatMap((each) => fleeButton(offers, each, offers.named(each, say("Flee"))));
  // The players see the party's for themselves. Nobody else would remind the GM of an enemy's.
  const groups = [
    ...group(opening("enemy"), say("EnemyPrompts")),
    ...group([...opening("party"), ...flights], say("Prompts"), offers.context.gm),
  ];
  return groups.length ? [{ key: "prompts", groups }] : [];
}

export function roundView(cardContext: CardContext, record: RoundRecord): StepView {
  const { state, offers, nameOf } = cardContext;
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
    notes: cardContext.notes(trap, ({ who }) => who === trap),
    groups: current ? group(offers.allowed({ kind: "trigger", by: trap }, { label: say("Strike"), main: true })) : [],
  }));
  return {
    title: t("MH.Board.Round", { round: record.round }),
    blocks: [
      {
        key: "start",
        texts: [say("Recovers"), ...limits],
        notes: cardContext.notes("", ({ who, key }) => key !== "mp" && !isTrap(who)),
      },
      ...traps,
      ...(current ? promptBlock(cardContext) : []),
    ],
  };
}

export function fleeView(cardContext: CardContext, record: FleeRecord): StepView {
  const { nameOf, offers, card } = cardContext;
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
    notes: cardContext.notes(record.by),
    groups: good ? [] : offers.boosts({ kind: "boost", card: card.id }),
  };
  return { title: say("Flee"), subtitle: name, blocks: cardContext.open ? [block] : [] };
}
