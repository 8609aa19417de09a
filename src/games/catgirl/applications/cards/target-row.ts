/** One target's row of a card: what has come of it, whose move it is, and this user's buttons. */
import { sum } from "../../../../engine/util/lines.ts";
import { group, joined } from "../../../../foundry/applications/buttons.ts";
import type { Block, Button, Note } from "../../../../foundry/games/card-view.ts";
import { numeral, percent, signed, t } from "../../../../foundry/helpers/text.ts";
import { seesNumbers, stateName, word } from "../../actions/words.ts";
import type { Avenger } from "../../rules/avenger.ts";
import { armourTotal, saveOf } from "../../rules/battle/moves.ts";
import type { TargetRow, UseRecord } from "../../rules/battle/records.ts";
import { amountOf, rowTag } from "../../rules/battle/rows.ts";
import { findAvenger } from "../../rules/battle/state.ts";
import { checkChance, passed } from "../../rules/checks.ts";
import { type CardContext, rolledCheckView, say } from "./card-context.ts";

const NUDGES = [-3, -1, 1, 3];

function overrides({ offers, card }: CardContext, record: UseRecord, row: TargetRow, target: Avenger): Button[] {
  const offer = (option: string, amount: number | boolean, label: string): Button[] =>
    offers.allowed(
      { kind: "override", card: card.id, row: record.rows.indexOf(row), option, amount: Number(amount) },
      { label },
    );
  const amount = amountOf(record, row);
  const armoured = row.armour.length > 0;
  return [
    ...offer("real", !row.real, say(`Override.real.${!row.real}`)),
    ...(record.move.save ? [true, false] : [])
      .filter((saved) => row.state === "open" || saved !== row.saved)
      .flatMap((saved) => offer("saved", saved, say(`Override.saved.${saved}`))),
    ...(armoured || armourTotal(target) ? offer("armour", !armoured, say(`Override.armour.${!armoured}`)) : []),
    ...NUDGES.flatMap((by) => (amount === null || amount + by < 0 ? [] : offer("amount", amount + by, signed(by)))),
  ];
}

function outcomeNotes({ card }: CardContext, record: UseRecord, row: TargetRow, target?: Avenger): Note[] {
  const attack = record.move.use === "attack";
  const own = card.history.filter(({ tag, key }) => tag === rowTag(record.rows.indexOf(row)) && key === "hp");
  const change = sum(own.map((each) => ("by" in each ? each.by : 0)));
  const amount = row.state === "held" ? amountOf(record, row) : Math.abs(change);
  const what = !attack
    ? row.state === "held"
      ? "pending"
      : "healed"
    : !amount
      ? "unharmed"
      : !record.realistic
        ? "cartoon"
        : row.real
          ? "real"
          : "unreal";
  const worked =
    row.override === null
      ? [row.saved && say("Halved"), ...row.armour.map(({ name, value }) => `${name} ${signed(-value)}`)]
      : [say("Overridden")];
  return [
    ...worked.flatMap((text) => (text ? { text } : [])),
    {
      text: amount === null ? word("Odds.full") : say(`Outcome.${what}`, { amount }),
      tone: attack && amount ? "bad" : "good",
    },
    ...(row.left && target && seesNumbers(target) ? [{ text: say("Left", { hp: numeral(row.left.hp) }) }] : []),
  ];
}

export function rowBlock(cardContext: CardContext, record: UseRecord, row: TargetRow): Block {
  const { context, offers, card, open } = cardContext;
  const index = record.rows.indexOf(row);
  const name = cardContext.nameOf(row.target);
  const target = findAvenger(context.state, row.target);
  const who = { key: `row-${index}`, title: name, img: target?.img };
  if (row.state === "void")
    return { ...who, notes: open ? [{ text: say(record.move.use === "attack" ? "Missed" : "Fizzled") }] : [] };
  if (row.state !== "landed" && record.scene !== context.state.scene.id)
    return { ...who, notes: [{ text: say("Lapsed") }] };
  const at = { card: card.id, row: index };
  const detail = target && say("SaveDetail", { chance: percent(checkChance(saveOf(context.state, target))) });
  const answers = [
    ...offers.allowed({ ...at, kind: "save", by: row.target }, { label: say("Save"), detail, main: true }),
    ...offers.shown({ ...at, kind: "confirm" }, { label: say("Apply"), main: true }),
  ];
  const awaited = target
    ? say(`Waiting.${row.state === "held" ? "gm" : "save"}`, { name })
    : t("MH.Refusal.Gone", { name });
  const block = { ...who, waiting: row.state === "landed" ? undefined : awaited, groups: group(answers) };
  if (!open) return block;
  const save = row.save && rolledCheckView(row.save, row.saved === passed(row.save) ? undefined : row.saved);
  return {
    ...block,
    tag: row.left && row.left.state !== "fine" ? stateName(row.left.state, target?.kind) : undefined,
    rolls: save ? [{ ...save, lines: [], caption: joined(say("SaveCaption"), save.caption) }] : [],
    notes: row.state === "open" ? [] : outcomeNotes(cardContext, record, row, target),
    quip: row.line
      ? word(`Table.${target?.kind === "cannonFodder" || record.realistic ? "fodder" : "knockout"}.${row.line}`)
      : undefined,
    groups: [
      ...block.groups,
      ...group(target ? overrides(cardContext, record, row, target) : [], say("Override.title"), true),
    ],
  };
}
