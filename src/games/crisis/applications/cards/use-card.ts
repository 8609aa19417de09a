import { aimBlock } from "../../../../foundry/applications/chat/blocks.ts";
import type { Block, StepView } from "../../../../foundry/games/card-view.ts";
import { t } from "../../../../foundry/helpers/text.ts";
import { sideOf } from "../../rules/battle/fighter.ts";
import type { UseRecord } from "../../rules/battle/records.ts";
import { findTarget } from "../../rules/battle/state.ts";
import { candidatesFor } from "../../rules/battle/targets.ts";
import { isUnaimed } from "../../rules/battle/use.ts";
import { type CardContext, rollView, say } from "./card-context.ts";
import { rowBlock } from "./target-row.ts";

function aimBlocks({ state, offers, card }: CardContext, record: UseRecord): Block[] {
  const unaimed = isUnaimed(record);
  const { gm } = offers.context;
  if (!unaimed && !(gm && ["enemy", "row", "enemies"].includes(record.move.target))) return [];
  const user = findTarget(state, record.by);
  const choice = { kind: "aim", card: card.id, by: gm ? "" : record.by, row: record.rows.length };
  return [
    aimBlock(
      offers,
      choice,
      user ? candidatesFor(state, user, record.move) : state.fighters,
      offers.context.controls(record.by),
      unaimed,
    ),
  ];
}

export function useView(cardContext: CardContext, record: UseRecord): StepView {
  const { offers, open, card, state } = cardContext;
  const { move, amounts, rows } = record;
  const user = findTarget(state, record.by);
  const [first, ...others] = open ? amounts : [];
  const roll = (amount = first): Block["roll"] => amount && rollView(amount.roll, say(`Amount.${amount.kind}`));
  const notes = cardContext.notes(record.by, ({ tag }) => tag === "");
  const groups = open ? offers.boosts({ kind: "boost", card: card.id }) : [];
  return {
    title: move.name || t("MH.Link.Harm"),
    subtitle: move.source === "trap" ? move.name && t("TYPES.Actor.trap") : cardContext.nameOf(record.by),
    img: move.img,
    hostile: record.monster || move.source === "trap" || (user?.kind === "heroine" && sideOf(user) === "enemy"),
    blocks: [
      ...(first || notes.length ? [{ key: "roll", roll: roll(), notes, groups }] : []),
      ...others.map((amount, index) => ({ key: `roll-${index}`, roll: roll(amount) })),
      ...rows.map((row, index) => rowBlock(cardContext, record, row, index)),
      ...aimBlocks(cardContext, record),
    ],
  };
}
