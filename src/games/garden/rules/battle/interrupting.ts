/** A held action that comes before another action, which then goes on. */
import type { Ruling } from "../../../../engine/rule.ts";
import { fighterOf, findFighter, roundOf } from "../../../../engine/state.ts";
import { rowsOf } from "../../../../engine/targets.ts";
import { findById } from "../../../../engine/util/memo.ts";
import { cannot } from "../../../../engine/util/refusal.ts";
import { isHolding } from "./costs.ts";
import { canAct, type Fighter, isInFight } from "./fighter.ts";
import { rangeOf } from "./ranges.ts";
import { type GardenRecord, isInterruptible, type SimpleAction, type UseRecord } from "./records.ts";
import { other } from "./simple-actions.ts";
import { type BattleContext, type BattleState, isFresh, no, type Rule } from "./state.ts";
import { takesMany, targetsOf } from "./targets.ts";
import { carryOut, use, useWarning } from "./use.ts";

/** Heart Step leads up to the action that follows it, so it can be pre-empted only until then. */
export function isUnderWay(
  { state, latest }: Pick<BattleContext, "state" | "latest">,
  record: UseRecord | SimpleAction,
): boolean {
  if (!isFresh(state, record, latest)) return false;
  if (record.kind === "use") return !record.rows.some((row) => row.shield ?? row.guard);
  return latest || findById(findFighter(state, record.by)?.powers ?? [], record.choice?.item ?? "")?.effect !== "step";
}

const targetsOn = (state: BattleState, { rows }: UseRecord): Fighter[] =>
  rows.flatMap(({ target }) => findFighter(state, target) ?? []);

/** Takes the action back until the holder has acted. Its dice are kept, so that stepping in is no way to a reroll. */
export const interrupt: Rule<"interrupt"> = (context, { by }, record) => {
  const { state, ledger, events } = context;
  if (!isInterruptible(record) || record.interrupter) throw cannot("card");
  if (by === record.by || !isHolding(state, fighterOf(state, by))) throw cannot("card");
  if (!isUnderWay(context, record)) throw cannot("late");
  const user = fighterOf(state, record.by);
  return {
    run() {
      for (const row of rowsOf(record))
        if (row.state === "landed") events.push({ kind: "reopened", target: row.target });
      ledger.reverse();
      ledger.set(user, "paused", roundOf(state));
      if (record.kind !== "use") return { ...record, interrupter: by };
      return { ...record, interrupter: by, ranges: targetsOn(state, record).map((each) => rangeOf(state, user, each)) };
    },
  };
};

/** She keeps her action, and the autopilot goes on. */
export const letPass: Rule<"letPass"> = ({ state }, { by }, record) => {
  if (!isInterruptible(record) || record.passed?.includes(by) || !isHolding(state, fighterOf(state, by)))
    throw cannot("card");
  return { run: () => ({ ...record, passed: [...(record.passed ?? []), by] }) };
};

/** A move that she made before she was interrupted came after the action, and takes nobody out of its reach. */
function goOn(context: BattleContext, user: Fighter, record: UseRecord): Ruling<GardenRecord> {
  const { state } = context;
  const before = targetsOn(state, record);
  const targets = takesMany(record.move) ? targetsOf(state, user, record.move, before) : before;
  const isAsBefore = (each: Fighter): boolean =>
    isInFight(each) && record.ranges?.[before.indexOf(each)] === rangeOf(state, user, each);
  return {
    warning: useWarning(
      state,
      user,
      record.move,
      targets,
      targets.filter((each) => !isAsBefore(each)),
    ),
    run: () => carryOut(context, user, { ...record, interrupter: "", rows: [] }, targets),
  };
}

/** It rolls no dice, so it is simply chosen again. */
function chooseAgain(context: BattleContext, { kind, by, choice, moment }: SimpleAction): Ruling<GardenRecord> {
  const ruling =
    kind === "other" || !choice
      ? other(context, { kind: "other", by }, null)
      : use(context, { kind: "use", by, ...choice }, null);
  return {
    warning: ruling.warning,
    run() {
      const record = ruling.run();
      return record && { ...record, moment };
    },
  };
}

/** An interrupted action comes to nothing once its turn is over, or its user is down. */
export function mayGoOn(state: BattleState, record: GardenRecord, latest: boolean): boolean {
  const user = findFighter(state, record.by);
  return isFresh(state, record, latest) && user !== undefined && canAct(user);
}

/** The action goes on if its user still can. The holder may also let it, and keep her action. */
export const resume: Rule<"resume"> = (context, { by }, record) => {
  const { state } = context;
  if (!isInterruptible(record) || !record.interrupter || ![record.by, record.interrupter].includes(by))
    throw cannot("card");
  if (!isFresh(state, record, context.latest)) throw cannot("late");
  const user = fighterOf(state, record.by);
  const holder = findFighter(state, record.interrupter);
  const early =
    holder && by !== holder.id && isHolding(state, holder) ? no("holding", { name: holder.name }) : undefined;
  const ruling = record.kind === "use" ? goOn(context, user, record) : chooseAgain(context, record);
  return {
    warning: early ?? ruling.warning,
    run() {
      context.ledger.set(user, "paused", 0);
      return ruling.run();
    },
  };
};
