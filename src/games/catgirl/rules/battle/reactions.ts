/** The answers to a card: a save, and the Headmistress's word. */
import type { Choice } from "../../../../engine/choice.ts";
import { requireGm } from "../../../../engine/step.ts";
import { cannot } from "../../../../engine/util/refusal.ts";
import { armourOf, type Avenger } from "../avenger.ts";
import { targetWarning } from "./moves.ts";
import { type CatgirlRecord, newRecord, type Rule, succeeded, type TargetRow, type UseRecord } from "./records.ts";
import { deliver, land, openRow, rollSave, rowTag } from "./rows.ts";
import { avengerOf, type BattleContext, findAvenger, no } from "./state.ts";
import { conclude, FUMBLE_TAG, useRecord } from "./use.ts";

function rowAt(context: BattleContext, index: number, given: CatgirlRecord | null): [UseRecord, TargetRow, Avenger] {
  const record = useRecord(context, given);
  const row = record.rows[index];
  if (!row || row.state === "void") throw cannot("card");
  return [record, row, avengerOf(context.state, row.target)];
}

export const save: Rule = (context, choice, given) => {
  const [record, row, target] = rowAt(context, choice.row, given);
  if (choice.by !== target.id) throw cannot("card");
  if (row.state !== "open") throw no("answered", { name: target.name });
  return {
    run() {
      rollSave(context, row, target);
      deliver(context, record, row, target);
      return record;
    },
  };
};

export const confirm: Rule = (context, choice, given) => {
  requireGm(context);
  const [record, row, target] = rowAt(context, choice.row, given);
  if (row.state !== "held") throw cannot("confirmed");
  return {
    // Another spell may have reached her while this one waited.
    warning: record.move.use === "whiteMagic" ? targetWarning(context.state, record.move, target) : undefined,
    run() {
      land(context, record, row, target);
      return record;
    },
  };
};

/** Replacing a result that she has since been healed from, or hurt on top of, would not give the right HP. */
function requireUnchanged({ state }: BattleContext, { target, left }: TargetRow): void {
  const avenger = findAvenger(state, target);
  if (left && avenger && avenger.values.hp !== left.hp) throw no("changed", { name: avenger.name });
}

function alteration(
  { option, amount }: Choice,
  { move, realistic }: UseRecord,
  { state }: TargetRow,
  target: Avenger,
): Partial<TargetRow> {
  const on = amount > 0;
  if (option === "amount" && state !== "open") return { override: Math.max(0, amount) };
  if (move.use !== "attack") throw cannot("card");
  if (option === "real" && realistic) return { real: on };
  if (option === "saved") return { saved: on, override: null };
  if (option === "armour") return { armour: on ? armourOf(target) : [], override: null };
  throw cannot("card");
}

/** `option` is what she changes and `amount` its new value, so that a second click changes nothing more. */
export const override: Rule = (context, choice, given) => {
  requireGm(context);
  const [record, row, target] = rowAt(context, choice.row, given);
  const altered = alteration(choice, record, row, target);
  requireUnchanged(context, row);
  return {
    run() {
      context.ledger.reverse(rowTag(choice.row));
      Object.assign(row, altered);
      record.undoable = false;
      if (row.state === "landed") land(context, record, row, target);
      else if (row.state === "open" && choice.option === "saved") deliver(context, record, row, target);
      return record;
    },
  };
};

/** `option` is `success` or `failure`. With `check` it is about a plain check's card, and begins one of its own. */
export const declare: Rule = (context, { check, option }, given) => {
  requireGm(context);
  const result = option === "success";
  if (check) return { run: () => ({ ...newRecord(context, ""), kind: "declare", declared: result, discreet: true }) };
  const record = useRecord(context, given);
  const user = avengerOf(context.state, record.by);
  if (result === succeeded(record)) throw cannot("card");
  for (const row of record.rows) requireUnchanged(context, row);
  return {
    run() {
      for (const tag of [FUMBLE_TAG, ...record.rows.map((_, index) => rowTag(index))]) context.ledger.reverse(tag);
      record.ruled = result;
      conclude(context, record, user);
      for (const row of record.rows) {
        const target = findAvenger(context.state, row.target);
        if (target) openRow(context, record, row, target);
      }
      return record;
    },
  };
};
