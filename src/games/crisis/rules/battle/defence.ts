/** The answers to one row of an attack: cover, a defensive spell, where to take it, and the GM's confirmation. */
import { requireGm } from "../../../../engine/rule.ts";
import { fighterOf, isMember } from "../../../../engine/state.ts";
import { cannot } from "../../../../engine/util/refusal.ts";
import { moveOf, outWarning, pay, priceWarning } from "./costs.ts";
import { castAtOnce } from "./effects.ts";
import { type Fighter, sideOf } from "./fighter.ts";
import { type Blow, blowOf } from "./hit.ts";
import { type CrisisRecord, takerOf, type TargetRow, type UseRecord } from "./records.ts";
import { advanceRow, fallsOf, hasLapsed, isBuiltOn, reopen } from "./rows.ts";
import { isInPlay } from "./specials.ts";
import { type BattleContext, findTarget, isFresh, no, type Rule } from "./state.ts";
import { suits } from "./targets.ts";

interface Answerable {
  record: UseRecord;
  row: TargetRow;
  taker: Fighter;
  blow: Blow;
}

export function defendable(
  context: BattleContext,
  choice: { by: string; row: number },
  record: CrisisRecord | null,
): Answerable {
  const row = record?.kind === "use" ? record.rows[choice.row] : undefined;
  if (record?.kind !== "use" || !row) throw cannot("card");
  const taker = fighterOf(context.state, takerOf(row));
  const blow = blowOf(context.state, record, row, taker);
  if (!blow) throw cannot("card");
  if (hasLapsed(context.state, record, row)) throw no("lapsed", { name: taker.name });
  if (!row.cleared) throw no("uncleared");
  if (row.state === "landed" && (!isFresh(context.state, record, context.latest) || isBuiltOn(context.state, row)))
    throw cannot("late");
  return { record, row, taker, blow };
}

function undefended(
  context: BattleContext,
  choice: { by: string; row: number },
  record: CrisisRecord | null,
): Answerable & { helper: Fighter } {
  const found = defendable(context, choice, record);
  const helper = fighterOf(context.state, choice.by);
  if (found.row.cover || found.row.guard) throw no("defended", { name: found.taker.name });
  if (context.state.battle && helper !== found.taker && !isMember(context.state, helper))
    throw cannot("elsewhere", { name: helper.name });
  return { ...found, helper };
}

export const cover: Rule<"cover"> = (context, choice, given) => {
  const { record, row, taker, helper } = undefended(context, choice, given);
  const { name } = helper;
  if (sideOf(helper) !== sideOf(taker) || helper.id === record.by) throw no("coverSide", { name });
  if (record.rows.some((each) => [each.target, each.cover].includes(helper.id))) throw no("coverTargeted", { name });
  const split = context.state.battle?.values.split && sideOf(helper) === "party";
  return {
    warning: outWarning(helper) ?? (split ? no("split") : undefined),
    run() {
      reopen(context, record, choice.row);
      Object.assign(row, { cover: helper.id, take: "", falls: fallsOf(helper) });
      context.events.push({ kind: "covered", by: helper.id, target: row.target });
      advanceRow(context, record, choice.row);
      return record;
    },
  };
};

export const uncover: Rule<"uncover"> = (context, choice, given) => {
  const { record, row } = defendable(context, choice, given);
  if (!row.cover || choice.by !== row.cover) throw cannot("card");
  return {
    run() {
      reopen(context, record, choice.row);
      Object.assign(row, { cover: "", take: "", falls: fallsOf(fighterOf(context.state, row.target)) });
      advanceRow(context, record, choice.row);
      return record;
    },
  };
};

export const guard: Rule<"guard"> = (context, choice, given) => {
  const { record, row, taker, helper } = undefended(context, choice, given);
  const move = moveOf(helper, choice.item);
  if (move.timing !== "defence" || !suits(move, helper, taker) || !isInPlay(helper, move))
    throw cannot("wrongSide", { name: taker.name, move: move.name });
  // She was standing when the blow came, even if it has since felled her.
  const out = helper === taker && row.hit?.felled ? undefined : outWarning(helper);
  return {
    warning: out ?? priceWarning(context.state, helper, move),
    run() {
      reopen(context, record, choice.row);
      pay(context, helper, move);
      const reduction = castAtOnce(context, helper, move, taker).find(({ kind }) => kind === "reduce");
      const roll = reduction?.roll ?? { plan: { dice: 0, modifiers: [] }, faces: [], boosts: [] };
      row.guard = { by: helper.id, name: move.name, roll };
      advanceRow(context, record, choice.row);
      return record;
    },
  };
};

export const take: Rule<"take"> = (context, choice, given) => {
  const { record, row, taker, blow } = defendable(context, choice, given);
  if (choice.by !== taker.id) throw no("covered", { name: taker.name });
  if (row.state !== "open") throw no("answered", { name: taker.name });
  const place = blow.places.find((each) => each === choice.place);
  if (!place) throw no("place");
  return {
    run() {
      row.take = place;
      advanceRow(context, record, choice.row);
      return record;
    },
  };
};

/** Lets the defender choose again, without undoing the attack or a spell that she has cast against it. */
export const reconsider: Rule<"reconsider"> = (context, choice, given) => {
  const { record, row, taker } = defendable(context, choice, given);
  if (choice.by !== taker.id || !row.take) throw cannot("card");
  return {
    run() {
      reopen(context, record, choice.row);
      row.take = "";
      advanceRow(context, record, choice.row);
      return record;
    },
  };
};

export const confirm: Rule<"confirm"> = (context, choice, record) => {
  requireGm(context);
  const row = record?.kind === "use" ? record.rows[choice.row] : undefined;
  if (record?.kind !== "use" || row?.state !== "held") throw cannot("confirmed");
  const taker = findTarget(context.state, takerOf(row));
  if (!taker) throw cannot("gone");
  if (hasLapsed(context.state, record, row)) throw no("lapsed", { name: taker.name });
  return {
    run() {
      row.cleared = true;
      advanceRow(context, record, choice.row, true);
      return record;
    },
  };
};
