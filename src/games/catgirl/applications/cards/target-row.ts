/** One target's row of a card: what has come of it, whose move it is, and this user's buttons. */
import type { ChoiceOf } from "../../../../engine/choice.ts";
import { findFighter } from "../../../../engine/state.ts";
import { sum } from "../../../../engine/util/lines.ts";
import { type ButtonLabel, group, joined } from "../../../../foundry/applications/buttons.ts";
import { targetBlock } from "../../../../foundry/applications/chat/card-frame.ts";
import type { Block, Note } from "../../../../foundry/games/card-view.ts";
import { numeral, percent, signed, t } from "../../../../foundry/helpers/text.ts";
import { seesNumbers, stateName } from "../../actions/words.ts";
import type { Avenger } from "../../rules/avenger.ts";
import { saveOf } from "../../rules/battle/moves.ts";
import type { TargetRow, UseRecord } from "../../rules/battle/records.ts";
import { amountOf, rowTag } from "../../rules/battle/rows.ts";
import { sceneId } from "../../rules/battle/state.ts";
import { checkChance, passed } from "../../rules/checks.ts";
import type { CatgirlChoice } from "../../rules/choices.ts";
import { type CatgirlCard, rolledCheckView, say } from "./parts.ts";
import { word } from "../../word.ts";

function overrideLabel({ field, value }: ChoiceOf<CatgirlChoice, "override">, amount: number | null): ButtonLabel {
  return { label: field === "amount" ? signed(value - (amount ?? 0)) : say(`Override.${field}.${value > 0}`) };
}

function outcomeNotes({ card, gm }: CatgirlCard, record: UseRecord, row: TargetRow, target?: Avenger): Note[] {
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
    ...(row.left && (target ? seesNumbers(target) : gm) ? [{ text: say("Left", { hp: numeral(row.left.hp) }) }] : []),
  ];
}

export function rowBlock(context: CatgirlCard, record: UseRecord, row: TargetRow): Block {
  const { open } = context;
  const index = record.rows.indexOf(row);
  const target = findFighter(context.state, row.target);
  const words = {
    waiting: (name: string) => say(`Waiting.${row.state === "held" ? "gm" : "save"}`, { name }),
    confirm: say("Apply"),
  };
  const { waiting, groups, ...who } = targetBlock(context, index, row.target, words);
  if (row.state === "void")
    return { ...who, notes: open ? [{ text: say(record.move.use === "attack" ? "Missed" : "Fizzled") }] : [] };
  if (row.state !== "landed" && record.scene !== sceneId(context.state))
    return { ...who, notes: [{ text: say("Lapsed") }] };
  const detail = target && say("SaveDetail", { chance: percent(checkChance(saveOf(context.state, target))) });
  const saves = context.allowed(context.about("defend", row.target, index), () => ({
    label: say("Save"),
    detail,
    main: true,
  }));
  const block = { ...who, waiting, groups: [...group(saves), ...groups] };
  if (!open) return block;
  const overrides = context.allowed(context.about("override", "", index), {
    override: (choice) => overrideLabel(choice, amountOf(record, row)),
  });
  // The buttons do not just vanish once a later card stands in the way.
  const same = { kind: "override", card: context.card.id, row: index, field: "amount", value: 0 } as const;
  const { reason } = (context.gm && row.state === "landed" && !overrides.length && context.reasonAgainst(same)) || {};
  const overriding = reason
    ? [{ label: say("Override.title"), folded: true, note: t(reason.key, reason.words), buttons: [] }]
    : group(overrides, say("Override.title"), true);
  // Read from the card alone, since an extra is cleared away with its battle. Only cannon fodder dies with a line.
  const destroyed = row.left?.state === "dead" && row.line > 0;
  const save = row.save && rolledCheckView(row.save, row.saved === passed(row.save) ? undefined : row.saved);
  return {
    ...block,
    tag:
      row.left && row.left.state !== "fine"
        ? stateName(row.left.state, destroyed ? "cannonFodder" : undefined)
        : undefined,
    rolls: save ? [{ ...save, lines: [], caption: joined(say("SaveCaption"), save.caption) }] : [],
    notes: row.state === "open" ? [] : outcomeNotes(context, record, row, target),
    quip: row.line ? word(`Table.${destroyed ? "fodder" : "knockout"}.${row.line}`) : undefined,
    groups: [...block.groups, ...overriding],
  };
}
