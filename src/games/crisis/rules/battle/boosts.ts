/** Potential, Guts, Saving Grace, and whatever else is used after a roll. */
import type { D6Plan, RolledPlan } from "../../../../engine/odds/d6-plan.ts";
import type { Ruling } from "../../../../engine/rule.ts";
import { fighterOf, isMember } from "../../../../engine/state.ts";
import { memoize } from "../../../../engine/util/memo.ts";
import { cannot } from "../../../../engine/util/refusal.ts";
import type { Build } from "../numbers.ts";
import { statModifier } from "../rolls.ts";
import { moveOf, outWarning, pay, priceWarning } from "./costs.ts";
import { defendable } from "./defence.ts";
import { castAtOnce, rollPlan } from "./effects.ts";
import { buildOf, type Fighter, type Move } from "./fighter.ts";
import { concludeFlight } from "./flee.ts";
import { concludeProbe, isFound } from "./probe.ts";
import type { CrisisRecord, UseRecord } from "./records.ts";
import { advanceRow, hasLapsed, isBuiltOn, reopen } from "./rows.ts";
import { type BattleContext, isFresh, no, type Rule, simpleAction } from "./state.ts";
import { suits } from "./targets.ts";
import { isHeard, concludeCall } from "./darkness.ts";

export const rerolls = (move: Move): boolean => move.effects.some(({ kind }) => kind === "reroll");

const additions = memoize((build: Build) => memoize((move: Move) => additionWith(build, move)));

const addition = (helper: Fighter, move: Move): D6Plan => additions(buildOf(helper))(move);

function additionWith(build: Build, { name, effects }: Move): D6Plan {
  const modifiers = effects
    .filter(({ kind }) => kind === "boost")
    .flatMap(({ dice, stat, value }) => [
      { name, value: dice, dice: true },
      { name, value: value + (stat === "none" ? 0 : statModifier(build, stat).value) },
    ]);
  return { dice: 0, modifiers: modifiers.filter(({ value }) => value !== 0) };
}

/** What is left to chance if this is used on a roll whose total is known. */
export function boostedPlan(helper: Fighter, move: Move, roll: RolledPlan, total: number): D6Plan {
  const base = rerolls(move) ? roll.plan : { dice: 0, modifiers: [{ value: total }] };
  return { ...base, modifiers: [...base.modifiers, ...addition(helper, move).modifiers] };
}

function boosting(
  context: BattleContext,
  choice: { by: string; item: string },
  { by, roll }: { by: string; roll: RolledPlan },
  then: (boosted: RolledPlan, move: Move) => CrisisRecord,
): Ruling<CrisisRecord> {
  const { state } = context;
  const [helper, roller] = [fighterOf(state, choice.by), fighterOf(state, by)];
  const move = moveOf(helper, choice.item);
  const words = { name: roller.name, move: move.name };
  if (move.timing !== "roll" || !suits(move, helper, roller) || !roll.faces.length) throw cannot("wrongSide", words);
  if (roll.boosts.includes(move.slug)) throw no("boosted", words);
  if (isMember(state, roller) && !isMember(state, helper)) throw cannot("elsewhere", { name: helper.name });
  return {
    warning: (helper === roller ? undefined : outWarning(helper)) ?? priceWarning(state, helper, move),
    run() {
      pay(context, helper, move);
      const { faces } = rerolls(move) ? rollPlan(context, roll.plan) : roll;
      const added = rollPlan(context, addition(helper, move));
      castAtOnce(context, helper, move, roller);
      const plan = {
        dice: roll.plan.dice,
        modifiers: [...roll.plan.modifiers, ...added.plan.modifiers],
        floored: roll.plan.floored,
      };
      return then({ plan, faces: [...faces, ...added.faces], boosts: [...roll.boosts, move.slug] }, move);
    },
  };
}

function boostMove(
  context: BattleContext,
  choice: { by: string; item: string },
  record: UseRecord,
): Ruling<CrisisRecord> {
  const [amount] = record.amounts;
  if (!amount) throw cannot("card");
  if (record.rows.some((row) => row.cover || row.guard)) throw no("defenceMade");
  if (!isFresh(context.state, record, context.latest) || record.rows.some((row) => isBuiltOn(context.state, row)))
    throw cannot("late");
  return boosting(context, choice, { by: record.by, roll: amount.roll }, (roll) => {
    const rows = record.rows.flatMap((row, index) => (hasLapsed(context.state, record, row) ? [] : index));
    for (const index of [...rows].reverse()) reopen(context, record, index);
    amount.roll = roll;
    for (const index of rows) advanceRow(context, record, index);
    return record;
  });
}

export const boost: Rule<"boost"> = (context, choice, record) => {
  if (record?.kind === "use") return boostMove(context, choice, record);
  if (record?.kind === "charaloss") throw no("charalossBoost");
  if (record?.kind === "probe" && record.roll && isFresh(context.state, record, context.latest) && !isFound(record))
    return boosting(context, choice, { by: record.by, roll: record.roll }, (roll) =>
      concludeProbe(context, { ...record, roll }),
    );
  if (record?.kind === "callBack" && isFresh(context.state, record, context.latest) && !isHeard(record))
    return boosting(context, choice, record, (roll) => concludeCall(context, { ...record, roll }));
  if (record?.kind !== "flee") throw cannot("card");
  if (!isFresh(context.state, record, context.latest)) throw cannot("late");
  return boosting(context, choice, record, (roll) => concludeFlight(context, { ...record, roll }));
};

export const boostGuard: Rule<"boostGuard"> = (context, choice, given) => {
  const { record, row } = defendable(context, choice, given);
  const { guard } = row;
  if (!guard) throw cannot("card");
  return boosting(context, choice, guard, (roll) => {
    reopen(context, record, choice.row);
    guard.roll = roll;
    advanceRow(context, record, choice.row);
    return record;
  });
};

export const boostCheck: Rule<"boostCheck"> = (context, choice) => {
  const { check } = context.state;
  if (!check?.open) throw cannot("late");
  return boosting(context, choice, check, (amended, move) => ({
    ...simpleAction(context, "boost", choice.by, move),
    discreet: true,
    undoable: amended.boosts.length === 1,
    amended,
  }));
};
