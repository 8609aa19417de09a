/** One target's way through a card, from the save to the changes. */
import { attackEvent } from "../../../../engine/events.ts";
import { facesFor, planTotal } from "../../../../engine/odds/d6-plan.ts";
import { landRow, mustHold } from "../../../../engine/targets.ts";
import { sum } from "../../../../engine/util/lines.ts";
import { armourOf, type Avenger } from "../avenger.ts";
import { passed } from "../checks.ts";
import { heal, hurt, isRationed, lostHp, stateOf } from "../health.ts";
import { type TableId, TABLES } from "../vocabulary.ts";
import { damageAfter, isReal, saveOf } from "./moves.ts";
import { succeeded, type TargetRow, type UseRecord } from "./records.ts";
import { type BattleContext, healthContextOf } from "./state.ts";

export const rowTag = (index: number): string => `row-${index}`;

export const drawLine = (context: BattleContext, table: TableId): number => context.roll(1, TABLES[table])[0] ?? 1;

/** `null` stands for all that she has lost. */
export function amountOf({ move, faces }: UseRecord, { override, saved, armour }: TargetRow): number | null {
  if (override !== null || !move.amount) return override;
  return damageAfter(planTotal(move.amount, faces ?? []), saved, sum(armour.map(({ value }) => value)));
}

function strike(context: BattleContext, record: UseRecord, row: TargetRow, target: Avenger): void {
  const [stood, amount] = [target.values.hp > 0, amountOf(record, row) ?? 0];
  hurt(healthContextOf(context), target, amount, row.real);
  context.events.push(attackEvent(record.by, target.id, amount));
  if (stood && target.values.hp <= 0) context.events.push({ kind: "fell", target: target.id });
  const table = target.kind === "cannonFodder" ? "fodder" : !record.realistic && "knockout";
  row.line = table && stood && target.values.hp <= 0 ? row.line || drawLine(context, table) : 0;
}

function mend(context: BattleContext, record: UseRecord, row: TargetRow, target: Avenger): void {
  const before = target.values.hp;
  heal(healthContextOf(context), target, amountOf(record, row) ?? lostHp(target));
  context.events.push({ kind: "healed", by: record.by, target: target.id, amount: target.values.hp - before });
}

export function land(context: BattleContext, record: UseRecord, row: TargetRow, target: Avenger): void {
  const { realistic } = context.state;
  const { use } = record.move;
  landRow(context, row, rowTag(record.rows.indexOf(row)), () => {
    if (use === "whiteMagic" && isRationed(target, realistic)) context.ledger.set(target, "healed", true);
    (use === "attack" ? strike : mend)(context, record, row, target);
  });
  row.left = { hp: target.values.hp, state: stateOf(target, realistic) };
}

export function deliver(context: BattleContext, record: UseRecord, row: TargetRow, target: Avenger): void {
  if (mustHold(context, target) || (row.grave && row.real)) row.state = "held";
  else land(context, record, row, target);
}

export function rollSave(context: BattleContext, row: TargetRow, target: Avenger): void {
  const checkPlan = saveOf(context.state, target);
  row.save = { ...checkPlan, faces: facesFor(checkPlan.plan, context.roll) };
  row.saved = passed(row.save);
}

/** A save has nothing to choose, so it is rolled at once unless her player likes to roll her own. */
export function openRow(context: BattleContext, record: UseRecord, row: TargetRow, target: Avenger): void {
  Object.assign(row, { state: succeeded(record) ? "open" : "void", left: null });
  if (row.state === "void") return void context.events.push({ kind: "missed", by: record.by, target: target.id });
  const owesSave = record.move.save && !row.save;
  if (owesSave && (target.rollsOwn || !context.writable(target.id))) return;
  if (owesSave) rollSave(context, row, target);
  deliver(context, record, row, target);
}

export function addRows(context: BattleContext, record: UseRecord, targets: readonly Avenger[]): void {
  for (const target of targets) {
    const armour = record.move.use === "attack" ? armourOf(target) : [];
    const blank = { state: "open", save: null, saved: false, override: null, left: null, line: 0 } as const;
    const row = {
      ...blank,
      target: target.id,
      armour,
      real: isReal(record.move, record.realistic),
      grave: target.played && !context.controls(target.id),
    };
    record.rows.push(row);
    openRow(context, record, row, target);
  }
}
