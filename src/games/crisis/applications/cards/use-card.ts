import { aimBlock } from "../../../../foundry/applications/chat/card-frame.ts";
import type { Block, StepView } from "../../../../foundry/games/card-view.ts";
import { t } from "../../../../foundry/helpers/text.ts";
import { sideOf } from "../../rules/battle/fighter.ts";
import type { UseRecord } from "../../rules/battle/records.ts";
import { findTarget, isFresh } from "../../rules/battle/state.ts";
import { isUnaimed } from "../../rules/battle/use.ts";
import { boostGroups } from "../buttons.ts";
import { type CrisisCard, notesOn, rollView, say } from "./parts.ts";
import { rowBlock } from "./target-row.ts";
import { FINISHER_ICON } from "./moment-cards.ts";

function aimBlocks(context: CrisisCard, record: UseRecord): Block[] {
  const unaimed = isUnaimed(record);
  const mayAdd = context.gm && ["enemy", "row", "enemies"].includes(record.move.target);
  return unaimed || mayAdd
    ? [aimBlock(context, unaimed, context.gm ? "" : record.by, isFresh(context.state, record, context.latest))]
    : [];
}

export function useView(context: CrisisCard, record: UseRecord): StepView {
  const { open, state } = context;
  const { move, amounts, rows } = record;
  const user = findTarget(state, record.by);
  const [first, ...others] = open ? amounts : [];
  const roll = (amount = first): Block["roll"] => amount && rollView(amount.roll, say(`Amount.${amount.kind}`));
  const notes = notesOn(context, record.by, ({ tag, key }) => tag === "" && key !== "windUp");
  const groups = open ? boostGroups(context, context.about("boost")) : [];
  return {
    title: record.gifts ? say("Finisher") : move.name || t("MH.Link.Harm"),
    subtitle: move.source === "trap" ? move.name && t("TYPES.Actor.trap") : context.nameOf(record.by),
    img: record.gifts ? FINISHER_ICON : move.img,
    hostile: record.monster || move.source === "trap" || (user?.kind === "heroine" && sideOf(user) === "enemy"),
    blocks: [
      ...(first || notes.length ? [{ key: "roll", roll: roll(), notes, groups }] : []),
      ...others.map((amount, index) => ({ key: `roll-${index}`, roll: roll(amount) })),
      ...rows.map((row, index) => rowBlock(context, record, row, index)),
      ...aimBlocks(context, record),
    ],
  };
}
