/** One target's row of a card: what has come of it, whose move it is, and this user's buttons. */
import type { SharedChoice } from "../../../../engine/choice.ts";
import { fighterOf, findFighter } from "../../../../engine/state.ts";
import { group, type Labels } from "../../../../foundry/applications/buttons.ts";
import { targetBlock } from "../../../../foundry/applications/chat/card-frame.ts";
import type { Block, ButtonGroup, Note } from "../../../../foundry/games/card-view.ts";
import { listed } from "../../../../foundry/helpers/text.ts";
import { lineViews } from "../../actions/moves.ts";
import { defenceOdds, priceText } from "../../actions/odds.ts";
import { shieldTag } from "../../rules/battle/defence.ts";
import type { Fighter } from "../../rules/battle/fighter.ts";
import { guardPool, shieldPool } from "../../rules/battle/pools.ts";
import { isAttack, type PoolRoll, type TargetRow, type UseRecord } from "../../rules/battle/records.ts";
import { blowOf, rowTag, shieldHolds } from "../../rules/battle/rows.ts";
import { powerOf } from "../../rules/battle/use.ts";
import type { GardenChoice } from "../../rules/choices.ts";
import { friendsOf } from "../../rules/decisions.ts";
import { type GardenCard, notesOn, poolView, say } from "./parts.ts";
import { word } from "../../word.ts";

function defenceGroups(
  context: GardenCard,
  record: UseRecord,
  row: TargetRow,
  index: number,
  target: Fighter,
): ButtonGroup[] {
  const { state, open } = context;
  const attack = isAttack(record.move);
  const dice = attack ? guardPool(target, !record.boosted.includes(target.id)).total : target.heart;
  const labels: Labels<GardenChoice | SharedChoice> = {
    shield(choice) {
      const by = fighterOf(state, choice.by);
      const power = powerOf(by, choice.item);
      return {
        label: by === target ? power.name : context.named(by, say("ShieldFriend")),
        detail: priceText(shieldPool(by, power, !record.boosted.includes(by.id)).total, power.cost),
        odds: open && !row.guard ? defenceOdds(record, target, { by, power }) : [],
      };
    },
    defend: () => ({
      label: say(attack ? "Defend" : "Resist"),
      detail: priceText(dice, 0),
      odds: open && attack ? defenceOdds(record, target, null) : [],
      main: true,
    }),
  };
  const friends = friendsOf(state, target).flatMap(({ id }) =>
    context.shown(context.about("shield", id, index), labels),
  );
  if (row.state === "open")
    return group([...friends, ...context.shown(context.about("defend", target.id, index), labels)]);
  const hurt = blowOf(record, row).damage > 0;
  return group(hurt ? friends.filter(({ blocked }) => !blocked) : [], say("Late"), true);
}

function lesserRoll(roll: PoolRoll, caption: string): NonNullable<Block["rolls"]>[number] {
  const parts = lineViews(roll.lines).map(({ label, value }) => `${label} ${value}`);
  return { ...poolView(roll), lines: [], caption: say("Caption", { caption, parts: listed(parts) }) };
}

function outcomeNotes(context: GardenCard, record: UseRecord, row: TargetRow, index: number): Note[] {
  const { damage, reflected } = blowOf(record, row);
  const own = notesOn(context, row.target, ({ tag, who }) => tag === rowTag(index) && who === row.target);
  const paid = notesOn(context, row.target, ({ tag }) => tag === shieldTag(index));
  const attack = isAttack(record.move);
  const unchanged = attack ? say(shieldHolds(record, row) ? "Holds" : "Unharmed") : say("NoEffect");
  return [
    ...(row.state === "held" && attack ? [{ text: say("Pending", { damage }) }] : []),
    ...(row.state === "landed" && !own.length
      ? [{ text: unchanged, tone: attack ? ("good" as const) : undefined }]
      : own),
    ...paid,
    ...(reflected
      ? [{ text: say("Reflected", { damage: reflected, name: context.nameOf(record.by) }), tone: "bad" as const }]
      : []),
  ];
}

export function rowBlock(context: GardenCard, record: UseRecord, row: TargetRow, index: number): Block {
  const { state, open } = context;
  const { shield, guard, left } = row;
  const target = findFighter(state, row.target);
  const hers = context.controls(row.target) && (!context.gm || target?.kind === "winterFoe");
  const waiting = (name: string): string =>
    say(`Waiting.${row.state === "held" ? "gm" : hers ? "you" : "defender"}`, { name });
  const block = targetBlock(context, index, row.target, { waiting, confirm: say("Confirm") });
  const rolls = [
    ...(shield ? [lesserRoll(shield.roll, say("Shields", { name: context.nameOf(shield.by) }))] : []),
    ...(guard && !shieldHolds(record, row)
      ? [lesserRoll(guard, say(isAttack(record.move) ? "Defends" : "Resists"))]
      : []),
  ];
  return {
    ...block,
    tag: open && left && left.state !== "fine" ? word(`State.${left.state}.name`) : undefined,
    rolls: open ? rolls : [],
    notes: open ? outcomeNotes(context, record, row, index) : [],
    groups: [...block.groups, ...(target ? defenceGroups(context, record, row, index, target) : [])],
  };
}
