/** One target's row of an attack card: what has come of it, whose move it is, and this user's buttons. */
import { rolledTotal } from "../../../../engine/odds/d6-plan.ts";
import { group } from "../../../../foundry/applications/buttons.ts";
import type { Block, Button, ButtonGroup, Note } from "../../../../foundry/games/card-view.ts";
import { t } from "../../../../foundry/helpers/text.ts";
import { actCount, apKey, apLeft, type Fighter } from "../../rules/battle/fighter.ts";
import { type Blow, blowOf } from "../../rules/battle/hit.ts";
import { type Place, takerOf, type TargetRow, type UseRecord } from "../../rules/battle/records.ts";
import { rowTag } from "../../rules/battle/rows.ts";
import { findFighter, findTarget, roundOf } from "../../rules/battle/state.ts";
import { moveDetail } from "../offers.ts";
import { type CardContext, rollView, say } from "./card-context.ts";

function placeLabel(taker: Fighter, place: Place, { damage }: Blow, open: boolean): { label: string; detail?: string } {
  const label = t(place === "hp" ? "MH.Crisis.Pools.hp" : `MH.Crisis.Part.${place}`);
  const from = taker.values[place === "hp" ? place : apKey(taker.armour, place)] ?? 0;
  const to = Math.max(0, from - damage);
  const outcome = to > 0 ? "left" : place === "hp" ? "falls" : "breaks";
  return { label, detail: open ? say(`Outcome.${outcome}`, { from, to }) : undefined };
}

interface RowContext {
  cardContext: CardContext;
  record: UseRecord;
  row: TargetRow;
  index: number;
  taker: Fighter;
  blow: Blow;
}

/** Others' ways to step in: cover, and a defensive spell cast for her. */
function helpFor({ cardContext: { offers, card }, index, taker }: RowContext): Button[] {
  const at = { card: card.id, row: index };
  const others = offers.hers.filter((each) => each !== taker);
  const covers = others.flatMap((helper) =>
    offers.allowed(
      { ...at, kind: "cover", by: helper.id },
      {
        label: offers.named(helper, say("Cover")),
        detail: say("CoverDetail", { hp: helper.values.hp, ap: apLeft(helper) }),
      },
    ),
  );
  const guards = others.flatMap((helper) =>
    offers
      .moves("defence", { ...at, kind: "guard" }, moveDetail, [helper])
      .map((each) => ({ ...each, label: offers.named(helper, each.label) })),
  );
  return [...covers, ...guards];
}

function defenceGroups(rowContext: RowContext): ButtonGroup[] {
  const { cardContext, row, index, taker, blow } = rowContext;
  const { offers, open } = cardContext;
  const at = { card: cardContext.card.id, row: index };
  const own = offers.moves("defence", { ...at, kind: "guard" }, moveDetail, [taker]);
  const takes = blow.places.flatMap((place, rank) =>
    offers.allowed(
      { ...at, kind: "take", by: taker.id, option: place },
      { ...placeLabel(taker, place, blow, open), main: rank === 0 },
    ),
  );
  const withdraw = offers.allowed({ ...at, kind: "uncover", by: taker.id }, { label: say("Uncover") });
  const again = [
    ...offers.allowed({ ...at, kind: "reconsider", by: taker.id }, { label: say("Reconsider") }),
    ...withdraw,
  ];
  const boosts = open && row.guard ? offers.boosts({ ...at, kind: "boostGuard" }) : [];
  if (row.state !== "open") return [...boosts, ...group([...again, ...own, ...helpFor(rowContext)], say("Late"), true)];
  const prompt = open ? say("Take", { damage: blow.damage }) : say("TakeUnseen");
  return [
    ...group(own, say("Defend")),
    ...boosts,
    ...group(takes, prompt),
    ...group([...withdraw, ...helpFor(rowContext)], offers.context.gm ? say("Help") : undefined, offers.context.gm),
  ];
}

function reactionGroups({ cardContext: { offers, state }, record, row, taker }: RowContext): ButtonGroup[] {
  if (!row.hit) return [];
  // The round may turn over just after the hit, before she has had the time to choose.
  const recent = record.round > 0 ? roundOf(state) > 0 && roundOf(state) - record.round <= 1 : offers.context.latest;
  return [
    ...(row.hit.felled ? offers.defeat(taker) : []),
    ...(recent && actCount(taker) === row.hit.acts ? offers.acts(taker) : []),
  ];
}

function hitNotes({ hit }: TargetRow): Note[] {
  if (hit?.felled) return [{ text: say("Felled"), tone: "bad" }];
  if (hit?.broke) return [{ text: say("Broke", { part: t(`MH.Crisis.Part.${hit.place}`) }), tone: "bad" }];
  return hit?.damage === 0 ? [{ text: say("Unharmed"), tone: "good" }] : [];
}

export function rowBlock(cardContext: CardContext, record: UseRecord, row: TargetRow, index: number): Block {
  const { state, offers, open, nameOf } = cardContext;
  const id = takerOf(row);
  const name = nameOf(id);
  const taker = findFighter(state, id);
  const blow = taker && blowOf(state, record, row, taker);
  const rowContext = taker && blow && { cardContext, record, row, index, taker, blow };
  const result = row.hit ?? blow;
  const direct = open && result?.direct;
  const guard = open ? row.guard : null;
  const present = findTarget(state, id);
  const hers = offers.context.controls(id) && !offers.context.gm;
  const awaited = row.state === "held" ? "gm" : hers ? "you" : "defender";
  const waiting = present ? say(`Waiting.${awaited}`, { name }) : t("MH.Refusal.Gone", { name });
  const changes = (own: boolean): Note[] =>
    cardContext.notes(id, ({ tag, who }) => tag === rowTag(index) && (who === id) === own);
  const notes = open ? [...changes(true), ...hitNotes(row), ...changes(false)] : [];
  const confirm = offers.allowed(
    { kind: "confirm", card: cardContext.card.id, row: index },
    { label: say("Confirm"), main: true },
  );
  return {
    key: `row-${index}`,
    title: name,
    img: present?.img,
    tag: direct ? say("Direct") : undefined,
    roll: guard?.roll.faces.length ? rollView(guard.roll, say("Amount.reduce")) : undefined,
    texts: [
      row.cover && say("Covers", { name, target: nameOf(row.target) }),
      guard && say("Guards", { name: nameOf(guard.by), spell: guard.name, amount: rolledTotal(guard.roll) }),
      direct && say("DirectDetail", { damage: result.damage }),
      open && row.state === "held" && blow && say("Pending", { damage: blow.damage }),
      open && row.state === "landed" && !notes.length && say("NoEffect"),
    ].flatMap((text) => text || []),
    notes,
    waiting: row.state === "landed" ? undefined : waiting,
    groups: [...group(confirm), ...(rowContext ? [...reactionGroups(rowContext), ...defenceGroups(rowContext)] : [])],
  };
}
