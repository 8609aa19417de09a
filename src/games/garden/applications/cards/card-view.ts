/** Draws each kind of story. */
import { group, joined } from "../../../../foundry/applications/buttons.ts";
import { aimBlock, orderView } from "../../../../foundry/applications/chat/blocks.ts";
import type { Card } from "../../../../foundry/battle/card.ts";
import type { Awaited, Block, Button, StepView } from "../../../../foundry/games/card-view.ts";
import { moveName } from "../../actions/moves.ts";
import { iconPath } from "../../data/shapes.ts";
import {
  type GardenRecord,
  isAttack,
  isFresh,
  type RoundRecord,
  type SimpleAction,
  type UseRecord,
} from "../../rules/battle/records.ts";
import { findFighter } from "../../rules/battle/state.ts";
import { candidatesFor, takesMany } from "../../rules/battle/targets.ts";
import { undoRefusal } from "../../rules/engine.ts";
import { CardContext, poolView, say } from "./card-context.ts";
import { rowBlock } from "./target-row.ts";

function aimBlocks({ state, offers, card }: CardContext, record: UseRecord): Block[] {
  const { gm } = offers.context;
  const user = findFighter(state, record.by);
  const unaimed = record.rows.length === 0;
  if (!user || !(unaimed || (gm && takesMany(record.move)))) return [];
  const choice = { kind: "aim", card: card.id, by: record.by, row: record.rows.length };
  return [aimBlock(offers, choice, candidatesFor(state, user, record.move), offers.context.controls(record.by))];
}

function stepInButtons({ offers, card }: CardContext): Button[] {
  return offers.hers.flatMap((holder) =>
    offers.allowed(
      { kind: "interrupt", card: card.id, by: holder.id },
      { label: offers.named(holder, say("StepIn")), detail: say("StepInDetail") },
    ),
  );
}

function pausedBlock(cardContext: CardContext, record: UseRecord): Block {
  const { offers, card } = cardContext;
  const at = { kind: "resume", card: card.id };
  const words = { name: cardContext.nameOf(record.interrupter), user: cardContext.nameOf(record.by) };
  const own = offers.shown({ ...at, by: record.by }, { label: say("GoOn"), detail: say("GoOnDetail"), main: true });
  const buttons = own.length ? own : offers.allowed({ ...at, by: record.interrupter }, { label: say("LetGoOn") });
  const live = isFresh(offers.context, record) || Boolean(buttons.length);
  const waiting = live ? say("SteppedIn", words) : undefined;
  return {
    key: "paused",
    title: words.name,
    waiting,
    texts: live ? [] : [say("Foiled", words)],
    groups: group(buttons),
  };
}

function useView(cardContext: CardContext, record: UseRecord): StepView {
  const { move, roll, by } = record;
  const first = {
    key: "roll",
    roll: cardContext.open && roll ? poolView(roll, isAttack(move) ? record.sure : 0) : undefined,
    notes: cardContext.notes(by, ({ tag }) => tag === ""),
    groups: group(stepInButtons(cardContext)),
  };
  const rows = record.interrupter
    ? [pausedBlock(cardContext, record)]
    : [
        ...record.rows.map((row, index) => rowBlock(cardContext, record, row, index)),
        ...aimBlocks(cardContext, record),
      ];
  return {
    title: moveName(move),
    subtitle: joined(cardContext.nameOf(by), record.held && say("Held")),
    img: move.img || iconPath("strike"),
    hostile: record.hostile,
    blocks: [first, ...rows],
  };
}

function roundView(cardContext: CardContext, { round, order }: RoundRecord): StepView {
  const seen = order
    .filter(({ id }) => !cardContext.isHidden(id))
    .map((each) => ({ ...each, name: cardContext.nameOf(each.id) }));
  return orderView(round, seen, round === 1 ? [say("Regains")] : []);
}

function simpleActionView(cardContext: CardContext, { kind, by, name: what, img }: SimpleAction): StepView {
  const name = cardContext.nameOf(by);
  const isChange = kind === "transform" || kind === "revert";
  const block = { key: "deed", texts: [say(`Simple.${kind}.text`, { name, what })], notes: cardContext.notes(by) };
  return {
    title: what || say(`Simple.${kind}.title`),
    subtitle: isChange ? say(`Simple.${kind}.title`) : name,
    img,
    hostile: findFighter(cardContext.state, by)?.kind === "winterFoe",
    blocks: cardContext.open ? [block] : [],
  };
}

export function cardView(card: Card<GardenRecord>): StepView {
  const cardContext = new CardContext(card);
  const { record } = card;
  const view =
    record.kind === "use"
      ? useView(cardContext, record)
      : record.kind === "round"
        ? roundView(cardContext, record)
        : simpleActionView(cardContext, record);
  // A GM keeps the button, which then tells her what is in the way.
  return { ...view, final: !game.user.isGM && Boolean(undoRefusal(cardContext.offers.context, record)) };
}

export function awaitedOn(card: Card<GardenRecord>): Awaited[] {
  const { record } = card;
  if (record.kind !== "use" || (!record.interrupter && record.rows.every(({ state }) => state === "landed"))) return [];
  const cardContext = new CardContext(card);
  const move = moveName(record.move);
  if (record.interrupter) {
    const block = {
      ...pausedBlock(cardContext, record),
      title: record.rows.map(({ target }) => cardContext.nameOf(target)).join(", "),
    };
    return block.waiting ? [{ key: card.id, move, block, forPlayer: false }] : [];
  }
  const stepIn = group(stepInButtons(cardContext));
  return record.rows.flatMap((row, index) => {
    const target = findFighter(cardContext.state, row.target);
    if (row.state === "landed" || !target) return [];
    const block = rowBlock(cardContext, record, row, index);
    const groups = group([...stepIn, ...(block.groups ?? [])].flatMap(({ buttons }) => buttons));
    return {
      key: `${card.id}-${index}`,
      move,
      block: { ...block, groups },
      forPlayer: row.state === "open" && target.kind === "knight",
    };
  });
}
