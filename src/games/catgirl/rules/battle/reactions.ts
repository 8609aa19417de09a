/** The answers to a card: a save, and the Headmistress's word. */
import type { ChoiceOf } from "../../../../engine/choice.ts";
import { requireGm } from "../../../../engine/rule.ts";
import { fighterOf, findFighter } from "../../../../engine/state.ts";
import { reopenRow } from "../../../../engine/targets.ts";
import { cannot } from "../../../../engine/util/refusal.ts";
import { armourOf, type Avenger } from "../avenger.ts";
import type { CatgirlChoice } from "../choices.ts";
import { targetWarning } from "./moves.ts";
import { type CatgirlRecord, succeeded, type TargetRow, type UseRecord } from "./records.ts";
import { deliver, land, openRow, rollSave, rowTag } from "./rows.ts";
import { type BattleContext, no, type Rule, sceneRecord } from "./state.ts";
import { conclude, FUMBLE_TAG, useInScene } from "./use.ts";

function rowAt(context: BattleContext, index: number, given: CatgirlRecord | null): [UseRecord, TargetRow, Avenger] {
  const record = useInScene(context, given);
  const row = record.rows[index];
  if (!row || row.state === "void") throw cannot("card");
  return [record, row, fighterOf(context.state, row.target)];
}

export const save: Rule<"save"> = (context, choice, given) => {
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

export const confirm: Rule<"confirm"> = (context, choice, given) => {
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
  const avenger = findFighter(state, target);
  if (left && avenger && avenger.values.hp !== left.hp) throw no("changed", { name: avenger.name });
}

function alteration(
  { field, value }: ChoiceOf<CatgirlChoice, "override">,
  { move, realistic }: UseRecord,
  { state }: TargetRow,
  target: Avenger,
): Partial<TargetRow> {
  const on = value > 0;
  if (field === "amount" && state !== "open") return { override: Math.max(0, value) };
  if (move.use !== "attack") throw cannot("card");
  if (field === "real" && realistic) return { real: on };
  if (field === "saved") return { saved: on, override: null };
  if (field === "armour") return { armour: on ? armourOf(target) : [], override: null };
  throw cannot("card");
}

export const override: Rule<"override"> = (context, choice, given) => {
  requireGm(context);
  const [record, row, target] = rowAt(context, choice.row, given);
  const altered = alteration(choice, record, row, target);
  requireUnchanged(context, row);
  return {
    run() {
      const was = row.state;
      reopenRow(context, row, rowTag(choice.row));
      Object.assign(row, altered, { state: was });
      record.undoable = false;
      if (row.state === "landed") land(context, record, row, target);
      else if (row.state === "open" && choice.field === "saved") deliver(context, record, row, target);
      return record;
    },
  };
};

/** With `check` it is about a plain check's card, and begins one of its own. */
export const declare: Rule<"declare"> = (context, { check, success, targets: [roller = ""] = [] }, given) => {
  requireGm(context);
  if (check)
    return { run: () => ({ ...sceneRecord(context, ""), kind: "declare", roller, declared: success, discreet: true }) };
  const record = useInScene(context, given);
  const user = fighterOf(context.state, record.by);
  if (success === succeeded(record)) throw cannot("card");
  for (const row of record.rows) requireUnchanged(context, row);
  return {
    run() {
      context.ledger.reverse(FUMBLE_TAG);
      record.rows.forEach((row, index) => reopenRow(context, row, rowTag(index)));
      record.ruled = success;
      conclude(context, record, user);
      for (const row of record.rows) {
        const target = findFighter(context.state, row.target);
        if (target) openRow(context, record, row, target);
      }
      return record;
    },
  };
};
