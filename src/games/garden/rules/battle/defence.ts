/** The answers to a card: a shield, Drive, and the GM's word. */
import { requireGm } from "../../../../engine/rule.ts";
import { fighterOf } from "../../../../engine/state.ts";
import { reopenRow, useRecord } from "../../../../engine/targets.ts";
import { cannot } from "../../../../engine/util/refusal.ts";
import { warmthWarning } from "./costs.ts";
import { type Fighter, powersWith } from "./fighter.ts";
import { rollPool, shieldPool } from "./pools.ts";
import { type GardenRecord, isAttack, type TargetRow, type UseRecord } from "./records.ts";
import { land, resolve, rowTag, shieldsFor, takeRaisedDice } from "./rows.ts";
import { type BattleContext, isFresh, no, type Rule } from "./state.ts";
import { useEvent } from "../../../../engine/events.ts";

function rowOf(
  context: BattleContext,
  choice: { row: number },
  given: GardenRecord | null,
): { record: UseRecord; row: TargetRow; target: Fighter } {
  const record = useRecord(given);
  const row = record.rows[choice.row];
  if (!row || record.interrupter) throw cannot("card");
  return { record, row, target: fighterOf(context.state, row.target) };
}

/** She rolls Drive with no shield, or Heart against Bonds. */
export const defend: Rule<"defend"> = (context, choice, given) => {
  const { record, row, target } = rowOf(context, choice, given);
  if (choice.by !== target.id) throw cannot("card");
  if (row.state !== "open") throw no("answered", { name: target.name });
  return {
    run() {
      resolve(context, record, row, target);
      return record;
    },
  };
};

/** A friend's shield that comes just after the defender has rolled takes the hit back. The Drive dice stay as they fell. */
export const shield: Rule<"shield"> = (context, choice, given) => {
  const { record, row, target } = rowOf(context, choice, given);
  const helper = fighterOf(context.state, choice.by);
  const power = shieldsFor(helper, target).find(({ id }) => id === choice.item);
  if (!power || !isAttack(record.move) || helper.id === record.by) throw cannot("card");
  if (row.shield) throw no("shielded", { name: target.name });
  if (row.state !== "open" && helper === target) throw no("answered", { name: target.name });
  if (row.state === "landed" && !(isFresh(context.state, record, context.latest) && row.left?.hp === target.values.hp))
    throw cannot("late");
  return {
    warning: warmthWarning(helper, power),
    run() {
      reopenRow(context, row, rowTag(choice.row));
      context.ledger.tagged(shieldTag(choice.row), () => context.ledger.add(helper, "warmth", -power.cost));
      context.events.push(useEvent(helper.id, power));
      if (helper !== target) context.events.push({ kind: "covered", by: helper.id, target: target.id });
      const roll = rollPool(context, shieldPool(helper, power, takeRaisedDice(record, helper)));
      row.shield = { by: helper.id, name: power.name, reflects: powersWith(helper, "reflect").length > 0, roll };
      resolve(context, record, row, target);
      return record;
    },
  };
};

export const shieldTag = (index: number): string => `shield-${index}`;

export const confirm: Rule<"confirm"> = (context, choice, given) => {
  requireGm(context);
  const { record, row, target } = rowOf(context, choice, given);
  if (row.state !== "held") throw cannot("confirmed");
  return {
    run() {
      land(context, record, row, target);
      return record;
    },
  };
};
