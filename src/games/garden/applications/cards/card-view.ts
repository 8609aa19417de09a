/** Draws each kind of card. */
import { findFighter } from "../../../../engine/state.ts";
import { rowsOf } from "../../../../engine/targets.ts";
import { group, joined } from "../../../../foundry/applications/buttons.ts";
import { aimBlock, type CardDefinition, orderView } from "../../../../foundry/applications/chat/card-frame.ts";
import type { Block, Button, StepView } from "../../../../foundry/games/card-view.ts";
import { listed } from "../../../../foundry/helpers/text.ts";
import { moveName } from "../../actions/moves.ts";
import {
  type GardenRecord,
  interrupterOf,
  isAttack,
  type SimpleAction,
  type UseRecord,
} from "../../rules/battle/records.ts";
import { type BattleState, isFresh } from "../../rules/battle/state.ts";
import { mayGoOn } from "../../rules/battle/interrupting.ts";
import { takesMany } from "../../rules/battle/targets.ts";
import type { GardenChoice } from "../../rules/choices.ts";
import { type GardenCard, notesOn, poolView, say } from "./parts.ts";
import { rowBlock } from "./target-row.ts";
import { iconPath } from "../../data/icons.ts";

const stepInButtons = (context: GardenCard): Button[] =>
  context.hers.flatMap((holder) =>
    context.allowed(context.about("interrupt", holder.id), {
      interrupt: () => ({ label: context.named(holder, say("StepIn")), detail: say("StepInDetail") }),
      letPass: () => !rowsOf(context.card.record).length && { label: context.named(holder, say("LetPass")) },
    }),
  );

function pausedBlock(context: GardenCard, record: GardenRecord): Block {
  const words = { name: context.nameOf(interrupterOf(record)), user: context.nameOf(record.by) };
  const own = context.shown(context.about("resume", record.by), () => ({
    label: say("GoOn"),
    detail: say("GoOnDetail"),
    main: true,
  }));
  const holders = context.allowed(context.about("resume", interrupterOf(record)), () => ({ label: say("LetGoOn") }));
  const live = mayGoOn(context.state, record, context.latest);
  return {
    key: "paused",
    title: words.name,
    waiting: live ? say("SteppedIn", words) : undefined,
    texts: live ? [] : [say("Foiled", words)],
    groups: live ? group(own.length ? own : holders) : [],
  };
}

function targetBlocks(context: GardenCard, record: UseRecord): Block[] {
  const { rows, move, by } = record;
  const mayAim = findFighter(context.state, by) && (!rows.length || (context.gm && takesMany(move)));
  return [
    ...rows.map((row, index) => rowBlock(context, record, row, index)),
    ...(mayAim ? [aimBlock(context, !rows.length, by, isFresh(context.state, record, context.latest))] : []),
  ];
}

function useView(context: GardenCard, record: UseRecord): StepView {
  const { move, roll, by } = record;
  const first = {
    key: "roll",
    roll: context.open && roll ? poolView(roll, isAttack(move) ? record.sure : 0) : undefined,
    notes: notesOn(context, by, ({ tag }) => tag === ""),
    groups: group(stepInButtons(context)),
  };
  return {
    title: moveName(move),
    subtitle: joined(context.nameOf(by), record.held && say("Held")),
    img: move.img || iconPath("strike"),
    hostile: record.hostile,
    blocks: [first, ...(record.interrupter ? [pausedBlock(context, record)] : targetBlocks(context, record))],
  };
}

function simpleActionView(context: GardenCard, record: SimpleAction): StepView {
  const { kind, by, name: what, img } = record;
  const name = context.nameOf(by);
  const isChange = kind === "transform" || kind === "revert";
  const block = {
    key: "action",
    texts: [say(`Simple.${kind}.text`, { name, what })],
    notes: notesOn(context, by),
    groups: group(stepInButtons(context)),
  };
  return {
    title: what || say(`Simple.${kind}.title`),
    subtitle: isChange ? say(`Simple.${kind}.title`) : name,
    img: isChange ? "" : img,
    hostile: findFighter(context.state, by)?.kind === "winterFoe",
    blocks: record.interrupter ? [pausedBlock(context, record)] : context.open ? [block] : [],
  };
}

export const CARDS: CardDefinition<BattleState, GardenChoice> = {
  view(context) {
    const { record } = context.card;
    if (record.kind === "round") return orderView(context, record, record.round === 1 ? [say("Regains")] : []);
    return record.kind === "use" ? useView(context, record) : simpleActionView(context, record);
  },

  looksForTargets: (record) => record.kind === "use" && !record.battle && !record.rows.length,

  awaited(context, { kind, by }, usual) {
    const { record } = context.card;
    if (kind === "aim") return usual;
    if (kind === "interrupt") {
      const waiting = say("MayStepIn", { name: context.nameOf(by) });
      return { ...usual, block: { key: kind, waiting, groups: group(stepInButtons(context)) } };
    }
    if (kind === "resume") {
      const title = listed(rowsOf(record).map(({ target }) => context.nameOf(target)));
      return { ...usual, block: { ...pausedBlock(context, record), title } };
    }
    const groups = group([...stepInButtons(context), ...(usual.block.groups ?? []).flatMap(({ buttons }) => buttons)]);
    return { ...usual, block: { ...usual.block, groups } };
  },
};
