/** Attacking and healing. */
import { harmed, readHarm } from "../../../../engine/harm.ts";
import { facesFor } from "../../../../engine/odds/d6-plan.ts";
import { namedFighters } from "../../../../engine/rule.ts";
import { fighterOf, fightersAround, momentIn } from "../../../../engine/state.ts";
import { useRecord } from "../../../../engine/targets.ts";
import { cannot, type Refusal } from "../../../../engine/util/refusal.ts";
import { type Avenger, sideOf } from "../avenger.ts";
import { isDead } from "../health.ts";
import type { Use } from "../vocabulary.ts";
import { abilityOf, planOf, targetWarning, userWarning } from "./moves.ts";
import { type CatgirlRecord, type Move, succeeded, type UseRecord } from "./records.ts";
import { addRows } from "./rows.ts";
import { type BattleContext, type BattleState, no, roundFor, type Rule, sceneId, sceneRecord } from "./state.ts";
import { useEvent } from "../../../../engine/events.ts";

export const FUMBLE_TAG = "fumble";

/** Those whom it could be meant for, the likeliest first: foes who stand for an attack, and hurt friends for healing. */
export function candidatesFor(state: BattleState, user: Avenger, { use }: { use: Use }): Avenger[] {
  const attack = use === "attack";
  const rank = (each: Avenger): number =>
    Number((sideOf(each) === sideOf(user)) === attack) * 2 +
    (attack ? Number(each.values.hp <= 0) : Math.max(0, each.values.hp / each.maxHp));
  return fightersAround(state, user)
    .filter((each) => !isDead(each) && !(attack && each === user))
    .sort((a, b) => rank(a) - rank(b));
}

function named(context: BattleContext, move: Move, ids: string[]): { targets: Avenger[]; warning?: Refusal } {
  const targets = namedFighters(context, ids);
  if (targets.length > 1 && !move.area) throw move.name ? cannot("oneTarget", { move: move.name }) : no("oneBlow");
  const warningFor = (target: Avenger): Refusal | undefined => targetWarning(context.state, move, target);
  const [dead] = targets.filter(isDead).map(warningFor);
  if (dead) throw dead;
  return { targets, warning: targets.map(warningFor).find(Boolean) };
}

/** What follows from the check's result, apart from the targets. */
export function conclude(context: BattleContext, record: UseRecord, user: Avenger): void {
  const { use, amount } = record.move;
  const limited = use === "whiteMagic" && record.realistic;
  if (limited && !succeeded(record))
    context.ledger.tagged(FUMBLE_TAG, () => context.ledger.affirm(user, "fumbled", true));
  if (amount && succeeded(record)) record.faces ??= facesFor(amount, context.roll);
  // Taking back a spell would be a way round both limits.
  record.undoable = !limited && record.ruled === null;
}

export const use: Rule<"use"> = (context, choice) => {
  const { state } = context;
  const user = fighterOf(state, choice.by);
  const ability = abilityOf(user, choice.item);
  const { move, checkPlan } = planOf(state, user, ability, choice);
  const { targets, warning } = named(context, move, choice.targets);
  return {
    warning: userWarning(state, user, ability) ?? warning,
    run() {
      const check = checkPlan && { ...checkPlan, faces: facesFor(checkPlan.plan, context.roll) };
      const common = { ...sceneRecord(context, user.id), discreet: true, hostile: sideOf(user) === "enemy" };
      const record: UseRecord = { ...common, kind: "use", move, check, ruled: null, faces: null, rows: [] };
      if (roundFor(state, user)) context.ledger.set(user, "acted", roundFor(state, user));
      context.events.push(useEvent(user.id, move));
      conclude(context, record, user);
      addRows(context, record, targets);
      return record;
    },
  };
};

/** Armour still helps. */
export const harm: Rule<"harm"> = (context, choice) => {
  const targets = harmed(choice).map((id) => fighterOf(context.state, id));
  const { plan, real } = readHarm(choice.formula);
  const move: Move = {
    use: "attack",
    name: "",
    img: "",
    source: real ? "lethalWeapon" : "taunt",
    save: false,
    area: false,
    amount: plan,
  };
  return {
    run() {
      const faces = facesFor(plan, context.roll);
      const record: UseRecord = {
        ...sceneRecord(context, choice.by),
        undoable: true,
        kind: "use",
        hostile: true,
        move,
        check: null,
        ruled: null,
        faces,
        rows: [],
      };
      addRows(context, record, targets);
      return record;
    },
  };
};

export function useInScene({ state }: BattleContext, given: CatgirlRecord | null): UseRecord {
  const record = useRecord(given);
  if (record.scene !== sceneId(state)) throw no("pastScene");
  return record;
}

/** Gives a target to a roll that was made without one, or one more to an area. */
export const aim: Rule<"aim"> = (context, choice, given) => {
  const record = useInScene(context, given);
  const aimed = record.rows.map(({ target }) => target);
  if (choice.by !== record.by) throw cannot("card");
  if (choice.row !== aimed.length || choice.targets.some((id) => aimed.includes(id))) throw cannot("aimed");
  if (aimed.length && !record.move.area) throw cannot("aimed");
  const { targets, warning } = named(context, record.move, choice.targets);
  return {
    warning: record.moment === momentIn(context.state) ? warning : cannot("late"),
    run() {
      addRows(context, record, targets);
      return record;
    },
  };
};
