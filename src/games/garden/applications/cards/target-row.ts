/** One target's row of a card: what has come of it, whose move it is, and this user's buttons. */
import { group } from "../../../../foundry/applications/buttons.ts";
import type { Block, Button, ButtonGroup, Note } from "../../../../foundry/games/card-view.ts";
import { t } from "../../../../foundry/helpers/text.ts";
import { lineViews } from "../../actions/moves.ts";
import { defenceOdds, priceText } from "../../actions/odds.ts";
import { shieldTag } from "../../rules/battle/defence.ts";
import { type Fighter, sideOf } from "../../rules/battle/fighter.ts";
import { guardPool, type PoolRoll, shieldPool } from "../../rules/battle/pools.ts";
import { isAttack, type TargetRow, type UseRecord } from "../../rules/battle/records.ts";
import { blowOf, rowTag, shieldHolds, shieldsFor } from "../../rules/battle/rows.ts";
import { findFighter, inBattle } from "../../rules/battle/state.ts";
import { word } from "../words.ts";
import { type CardContext, poolView, say } from "./card-context.ts";

function shieldButtons(
  cardContext: CardContext,
  record: UseRecord,
  index: number,
  by: Fighter,
  target: Fighter,
): Button[] {
  const { offers, card, open } = cardContext;
  const undecided = record.rows[index]?.guard === null;
  return shieldsFor(by, target).flatMap((power) =>
    offers.shown(
      { kind: "shield", card: card.id, row: index, by: by.id, item: power.id },
      {
        label: by === target ? power.name : offers.named(by, say("ShieldFriend")),
        detail: priceText(shieldPool(by, power, !record.boosted.includes(by.id)).total, power.cost),
        odds: open && undecided ? defenceOdds(record, target, { by, power }) : [],
      },
    ),
  );
}

function answerGroups(
  cardContext: CardContext,
  record: UseRecord,
  row: TargetRow,
  index: number,
  target: Fighter,
): ButtonGroup[] {
  const { offers, card, open, state } = cardContext;
  const attack = isAttack(record.move);
  const dice = attack ? guardPool(target, !record.boosted.includes(target.id)).total : target.heart;
  const own = [
    ...shieldButtons(cardContext, record, index, target, target),
    ...offers.allowed(
      { kind: "defend", card: card.id, row: index, by: target.id },
      {
        label: say(attack ? "Defend" : "Resist"),
        detail: priceText(dice, 0),
        odds: open && attack ? defenceOdds(record, target, null) : [],
        main: true,
      },
    ),
  ];
  const friends = offers.hers
    .filter(
      (each) => each !== target && sideOf(each) === sideOf(target) && inBattle(state, each) === inBattle(state, target),
    )
    .flatMap((friend) => shieldButtons(cardContext, record, index, friend, target));
  if (row.state === "open") return group([...friends, ...own]);
  const hurt = blowOf(record, row).damage > 0;
  return group(hurt ? friends.filter(({ blocked }) => !blocked) : [], say("Late"), true);
}

function lesserRoll(roll: PoolRoll, caption: string): NonNullable<Block["rolls"]>[number] {
  const parts = lineViews(roll.lines).map(({ label, value }) => `${label} ${value}`);
  return { ...poolView(roll), lines: [], caption: say("Caption", { caption, parts: parts.join(", ") }) };
}

function outcomeNotes(cardContext: CardContext, record: UseRecord, row: TargetRow, index: number): Note[] {
  const { damage, reflected } = blowOf(record, row);
  const own = cardContext.notes(row.target, ({ tag, who }) => tag === rowTag(index) && who === row.target);
  const paid = cardContext.notes(row.target, ({ tag }) => tag === shieldTag(index));
  const attack = isAttack(record.move);
  const unchanged = attack ? say(shieldHolds(record, row) ? "Holds" : "Unharmed") : say("NoEffect");
  return [
    ...(row.state === "held" && attack ? [{ text: say("Pending", { damage }) }] : []),
    ...(row.state === "landed" && !own.length
      ? [{ text: unchanged, tone: attack ? ("good" as const) : undefined }]
      : own),
    ...paid,
    ...(reflected
      ? [{ text: say("Reflected", { damage: reflected, name: cardContext.nameOf(record.by) }), tone: "bad" as const }]
      : []),
  ];
}

export function rowBlock(cardContext: CardContext, record: UseRecord, row: TargetRow, index: number): Block {
  const { state, offers, card, open } = cardContext;
  const { shield, guard, left } = row;
  const name = cardContext.nameOf(row.target);
  const target = findFighter(state, row.target);
  const hers = offers.context.controls(row.target) && (!offers.context.gm || target?.kind === "winterFoe");
  const awaited = say(`Waiting.${row.state === "held" ? "gm" : hers ? "you" : "defender"}`, { name });
  const confirm = offers.allowed({ kind: "confirm", card: card.id, row: index }, { label: say("Confirm"), main: true });
  const rolls = [
    ...(shield ? [lesserRoll(shield.roll, say("Shields", { name: cardContext.nameOf(shield.by) }))] : []),
    ...(guard && !shieldHolds(record, row)
      ? [lesserRoll(guard, say(isAttack(record.move) ? "Defends" : "Resists"))]
      : []),
  ];
  return {
    key: `row-${index}`,
    title: name,
    img: target?.img,
    tag: open && left && left.state !== "fine" ? word(`State.${left.state}.name`) : undefined,
    rolls: open ? rolls : [],
    notes: open ? outcomeNotes(cardContext, record, row, index) : [],
    waiting: row.state === "landed" ? undefined : target ? awaited : t("MH.Refusal.Gone", { name }),
    groups: [...group(confirm), ...(target ? answerGroups(cardContext, record, row, index, target) : [])],
  };
}
