/** One target's row of an attack card: what has come of it, whose move it is, and this user's buttons. */
import type { Decision } from "../../../../engine/choice.ts";
import { planMean, rolledTotal } from "../../../../engine/odds/d6-plan.ts";
import { findFighter, roundOf } from "../../../../engine/state.ts";
import { type ButtonLabel, group, joined } from "../../../../foundry/applications/buttons.ts";
import { targetBlock } from "../../../../foundry/applications/chat/card-frame.ts";
import type { Block, Button, ButtonGroup, Note } from "../../../../foundry/games/card-view.ts";
import { t } from "../../../../foundry/helpers/text.ts";
import { amountPlans } from "../../rules/battle/effects.ts";
import { actCount, apKey, apLeft, type Fighter, type Move } from "../../rules/battle/fighter.ts";
import { type Blow, blowOf } from "../../rules/battle/hit.ts";
import { type HitPlace, takerOf, type TargetRow, type UseRecord } from "../../rules/battle/records.ts";
import { hasLapsed, rowTag } from "../../rules/battle/rows.ts";
import { actGroups, boostGroups, defeatGroups, moveButtons, moveDetail } from "../buttons.ts";
import { type CrisisCard, notesOn, rollView, say } from "./parts.ts";
import { isFresh } from "../../rules/battle/state.ts";

const leftOn = (taker: Fighter, place: HitPlace): number =>
  taker.values[place === "hp" ? place : apKey(taker.armour, place)] ?? 0;

function placeLabel(
  taker: Fighter,
  place: HitPlace,
  { damage }: Blow,
  open: boolean,
): { label: string; detail?: string } {
  const label = t(place === "hp" ? "MH.Crisis.Pools.hp" : `MH.Crisis.Part.${place}`);
  const from = leftOn(taker, place);
  const to = Math.max(0, from - damage);
  const outcome = to > 0 ? "left" : place === "hp" ? "falls" : "breaks";
  return { label, detail: open ? say(`Outcome.${outcome}`, { from, to }) : undefined };
}

/** Her fullest part. If even that would break, her smallest stops the blow as well and loses less. */
function advisedPlace(taker: Fighter, { damage, places }: Blow, open: boolean): HitPlace {
  const [fullest] = places;
  if (!open || fullest === "hp" || damage < leftOn(taker, fullest)) return fullest;
  return places.findLast((place) => place !== "hp") ?? fullest;
}

interface RowContext {
  context: CrisisCard;
  record: UseRecord;
  row: TargetRow;
  index: number;
  taker: Fighter;
  blow: Blow;
}

/** What the spell does, and what would on average be left of this blow. */
const guardDetail =
  ({ context, record, row, taker, blow }: RowContext) =>
  (helper: Fighter, move: Move): string => {
    const plan = amountPlans(helper, move).find(({ kind }) => kind === "reduce")?.plan;
    const roll = {
      plan: { dice: 0, modifiers: [{ value: plan ? Math.round(planMean(plan)) : 0 }] },
      faces: [],
      boosts: [],
    };
    const after = blowOf(context.state, record, { ...row, guard: { by: "", name: "", roll } }, taker);
    return joined(
      moveDetail(helper, move),
      context.open && after && say("GuardOutcome", { from: blow.damage, to: after.damage }),
    );
  };

/** Others' ways to step in: cover, and a defensive spell cast for her. */
function helpFor(rowContext: RowContext): Button[] {
  const { context, record, row, index, taker, blow } = rowContext;
  const others = context.hers.filter((each) => each !== taker);
  const falls = row.hit ? row.hit.felled : blow.places[0] === "hp" && blow.damage >= taker.values.hp;
  const isAsked = ({ orders }: Fighter): boolean =>
    context.gm || (orders?.cover ?? "always") === "always" || (falls && orders?.cover === "falling");
  const coverDetail = (helper: Fighter): string => {
    const hers = context.open && blowOf(context.state, record, row, helper);
    const { label, detail } = hers ? placeLabel(helper, hers.places[0], hers, true) : { label: "", detail: "" };
    return hers
      ? say("CoverOutcome", { place: label, outcome: detail ?? "" })
      : say("CoverDetail", { hp: helper.values.hp, ap: apLeft(helper) });
  };
  const covers = others.filter(isAsked).flatMap((helper) =>
    context.allowed(context.about("cover", helper.id, index), () => ({
      label: context.named(helper, say("Cover")),
      detail: coverDetail(helper),
    })),
  );
  const guards = others.flatMap((helper) =>
    moveButtons(context, context.about("guard", helper.id, index), {
      among: [helper],
      detail: guardDetail(rowContext),
    }).map((each) => ({
      ...each,
      label: context.named(helper, each.label),
    })),
  );
  return [...covers, ...guards];
}

function defenceGroups(rowContext: RowContext): ButtonGroup[] {
  const { context, record, row, index, taker, blow } = rowContext;
  const { open, gm } = context;
  // Nothing can make less of a blow that does nothing.
  if (!blow.damage) return [];
  // The rules would refuse every answer, and a log is mostly such cards.
  if (row.state === "landed" && !isFresh(context.state, record, context.latest)) return [];
  const about = (kind: string): Decision => context.about(kind, taker.id, index);
  const own = moveButtons(context, about("guard"), { among: [taker], detail: guardDetail(rowContext) });
  const uncover = (): ButtonLabel => ({ label: say("Uncover") });
  const boosts = open && row.guard ? boostGroups(context, about("boostGuard")) : [];
  if (row.state !== "open") {
    const again = context.allowed(about("reconsider"), { reconsider: () => ({ label: say("Reconsider") }), uncover });
    return [...boosts, ...group([...again, ...own, ...helpFor(rowContext)], say("Late"), true)];
  }
  const advised = advisedPlace(taker, blow, open);
  const takes = context.allowed(about("defend"), {
    take: ({ place }) => ({ ...placeLabel(taker, place, blow, open), main: place === advised }),
  });
  return [
    ...group(own, say("Defend")),
    ...boosts,
    ...group(takes, open ? say("Take", { damage: blow.damage }) : say("TakeUnseen")),
    ...group(
      [...context.allowed(about("reconsider"), { uncover }), ...helpFor(rowContext)],
      gm ? say("Help") : undefined,
      gm,
    ),
  ];
}

function reactionGroups({ context, record, row, taker }: RowContext): ButtonGroup[] {
  if (!row.hit) return [];
  const round = roundOf(context.state);
  // The round may turn over just after the hit, before she has had the time to choose.
  const recent = record.round > 0 ? round > 0 && round - record.round <= 1 : context.latest;
  return [
    ...(row.hit.felled ? defeatGroups(context, taker) : []),
    ...(recent && actCount(taker) === row.hit.acts ? actGroups(context, taker) : []),
  ];
}

function hitNotes({ hit }: TargetRow, purifies: boolean): Note[] {
  if (hit?.felled && purifies) return [{ text: t("MH.Crisis.Board.State.purified"), tone: "good" }];
  if (hit?.felled) return [{ text: say("Felled"), tone: "bad" }];
  if (hit?.broke) return [{ text: say("Broke", { part: t(`MH.Crisis.Part.${hit.place}`) }), tone: "bad" }];
  return hit?.damage === 0 ? [{ text: say("Unharmed"), tone: "good" }] : [];
}

export function rowBlock(context: CrisisCard, record: UseRecord, row: TargetRow, index: number): Block {
  const { state, open, nameOf } = context;
  const id = takerOf(row);
  const name = nameOf(id);
  const taker = findFighter(state, id);
  const blow = taker && blowOf(state, record, row, taker);
  const rowContext = taker && blow && { context, record, row, index, taker, blow };
  const result = row.hit ?? blow;
  const direct = open && result?.direct;
  const guard = open ? row.guard : null;
  const hers = context.controls(id) && !context.gm;
  const awaited = row.state === "held" ? "gm" : hers ? "you" : "defender";
  const block = targetBlock(context, index, id, {
    waiting: (name) => say(`Waiting.${awaited}`, { name }),
    confirm: say("Confirm"),
  });
  if (hasLapsed(state, record, row))
    return { ...block, waiting: undefined, texts: [t("MH.Crisis.No.lapsed", { name })] };
  const changes = (own: boolean): Note[] =>
    notesOn(context, id, ({ tag, who }) => tag === rowTag(index) && (who === id) === own);
  const notes = open
    ? [...changes(true), ...hitNotes(row, record.gifts !== undefined && taker?.kind !== "heroine"), ...changes(false)]
    : [];
  return {
    ...block,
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
    groups: [...block.groups, ...(rowContext ? [...reactionGroups(rowContext), ...defenceGroups(rowContext)] : [])],
  };
}
