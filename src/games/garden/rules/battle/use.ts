/** Attacking, and using a power. */
import { namedFighters, newRecord, type Ruling } from "../../../../engine/rule.ts";
import { fighterOf, hasTurn, inBattle, roundOf } from "../../../../engine/state.ts";
import { summon } from "../../../../engine/summons.ts";
import { useRecord } from "../../../../engine/targets.ts";
import { type Explained, sum } from "../../../../engine/util/lines.ts";
import { cannot, type Refusal } from "../../../../engine/util/refusal.ts";
import { type Power, rootedIn, summonsOf } from "../powers.ts";
import { actionWarning, pauseWarning, spendAction, warmthWarning } from "./costs.ts";
import { canAct, type Fighter, powersWith } from "./fighter.ts";
import { beamPool, rollPool, statPool, strikePool } from "./pools.ts";
import { teleport } from "./ranges.ts";
import { type GardenRecord, isAttack, type Move, type UseRecord } from "./records.ts";
import { addRows } from "./rows.ts";
import { type BattleContext, type BattleState, interruptible, isFresh, no, type Rule, simpleAction } from "./state.ts";
import { candidatesFor, takesMany, targetsOf, targetWarning } from "./targets.ts";
import { useEvent } from "../../../../engine/events.ts";

/** A move as she would make it now. */
export interface Plan {
  move: Move;
  pool: Explained | null;
  sure: number;
}

function stepBonus(state: BattleState, fighter: Fighter): number {
  const stepped = hasTurn(state, fighter) && fighter.values.stepped === roundOf(state);
  return stepped ? sum(powersWith(fighter, "step").map(({ bonus }) => bonus)) : 0;
}

function beamOf(fighter: Fighter, power: Power): Power {
  const [beam] = powersWith(fighter, "beam");
  if (!beam) throw no("noBeam", { name: fighter.name, move: power.name });
  return beam;
}

/** Without a power it is a Drive attack. It gives `null` for a power that has no targets. */
export function planOf(state: BattleState, fighter: Fighter, power: Power | null, modifier = 0): Plan | null {
  const sure = stepBonus(state, fighter);
  const { id = "", name = "", img = "", cost = 0, raises = "offence" } = power ?? {};
  const known = { id, name, img, cost, raises: raises === "defence" ? raises : "offence" } as const;
  if (!power) return { move: { ...known, effect: "strike" }, pool: strikePool(fighter, modifier), sure };
  const { effect } = power;
  switch (effect) {
    case "beam":
      return { move: { ...known, effect }, pool: beamPool(fighter, power, false, modifier), sure };
    case "barrage": {
      const beam = beamOf(fighter, power);
      return {
        move: { ...known, effect, cost: cost + beam.cost },
        pool: beamPool(fighter, beam, true, modifier),
        sure,
      };
    }
    case "heal":
      return { move: { ...known, effect }, pool: null, sure: fighter.heart };
    case "healAll":
    case "raise":
    case "bind":
      return { move: { ...known, effect }, pool: statPool(fighter, "heart", modifier), sure: 0 };
    default:
      return null;
  }
}

export function powerOf(fighter: Fighter, id: string): Power {
  const power = fighter.powers.find((each) => each.id === id);
  if (!power) throw cannot("moveGone", { name: fighter.name });
  const words = { name: fighter.name, move: power.name, parent: power.parent };
  if (!fighter.values.transformed) throw no("human", words);
  if (!rootedIn(fighter.powers).includes(power)) throw no("dormant", words);
  if (power.effect === "raise" && power.raises === "unchosen") throw no("unchosen", words);
  return power;
}

const firstWarning = (
  state: BattleState,
  user: Fighter,
  move: Move,
  targets: readonly Fighter[],
): Refusal | undefined => targets.map((target) => targetWarning(state, user, move, target)).find(Boolean);

/** With no target she can choose one on the card, unless there is nobody to choose. */
function isWasted(state: BattleState, user: Fighter, move: Move, targets: readonly Fighter[]): boolean {
  if (targets.length || !inBattle(state, user)) return false;
  return takesMany(move) || candidatesFor(state, user, move).every((each) => targetWarning(state, user, move, each));
}

/** Only the `checked` of her targets must be in reach. */
export function useWarning(
  state: BattleState,
  user: Fighter,
  move: Move,
  targets: readonly Fighter[],
  checked = targets,
): Refusal | undefined {
  const warning = actionWarning(state, user) ?? warmthWarning(user, move);
  if (warning || !isWasted(state, user, move, targets)) return warning ?? firstWarning(state, user, move, checked);
  return move.name ? no("nobodyInReach", { move: move.name }) : no("nobodyClose");
}

export function carryOut(
  context: BattleContext,
  user: Fighter,
  record: UseRecord,
  targets: readonly Fighter[],
): UseRecord {
  const isCharged = user.values.charges > 0 && ["beam", "barrage"].includes(record.move.effect);
  context.events.push(useEvent(user.id, record.move, isCharged ? "beam" : undefined));
  record.held = spendAction(context, user);
  context.ledger.add(user, "warmth", -record.move.cost);
  if (isAttack(record.move)) context.ledger.set(user, "stepped", 0);
  addRows(context, record, targets);
  return record;
}

function perform(
  context: BattleContext,
  user: Fighter,
  { move, pool, sure }: Plan,
  choice: { targets: string[] },
): Ruling<GardenRecord> {
  const targets = targetsOf(context.state, user, move, namedFighters(context, choice.targets));
  return {
    warning: useWarning(context.state, user, move, targets),
    run() {
      const roll = pool && rollPool(context, pool);
      const hostile = user.kind === "winterFoe";
      const own = { discreet: true, hostile, move, roll, sure, held: false, rows: [], boosted: [], interrupter: "" };
      return carryOut(context, user, Object.assign(newRecord(context, user.id, { kind: "use" }), own), targets);
    },
  };
}

function charge(context: BattleContext, fighter: Fighter, power: Power): Ruling<GardenRecord> {
  beamOf(fighter, power);
  return {
    warning: actionWarning(context.state, fighter) ?? warmthWarning(fighter, power),
    run() {
      spendAction(context, fighter, { charging: true });
      context.ledger.add(fighter, "warmth", -power.cost);
      context.ledger.add(fighter, "charges", 1);
      context.events.push(useEvent(fighter.id, power, "charge"));
      return interruptible(simpleAction(context, "charge", fighter.id, power), { item: power.id });
    },
  };
}

/** House: once a battle. */
function callForHelp(context: BattleContext, fighter: Fighter, power: Power): Ruling<GardenRecord> {
  const { state, ledger, events } = context;
  if (!inBattle(state, fighter)) throw cannot("notBegun");
  const again = fighter.values.summoned ? no("summoned", { name: fighter.name }) : undefined;
  return {
    warning: actionWarning(state, fighter) ?? warmthWarning(fighter, power) ?? again,
    run() {
      spendAction(context, fighter);
      ledger.add(fighter, "warmth", -power.cost);
      ledger.set(fighter, "summoned", 1);
      events.push(useEvent(fighter.id, power));
      summon(context, summonsOf(power));
      return simpleAction(context, "summon", fighter.id, power);
    },
  };
}

export const use: Rule<"use"> = (context, choice) => {
  const user = fighterOf(context.state, choice.by);
  const power = choice.item ? powerOf(user, choice.item) : null;
  const plan = planOf(context.state, user, power, choice.extraDice);
  if (plan) {
    const ruling = perform(context, user, plan, choice);
    return { ...ruling, warning: pauseWarning(context.state, user) ?? ruling.warning };
  }
  if (power?.effect === "charge") return charge(context, user, power);
  if (power?.effect === "summon") return callForHelp(context, user, power);
  if (power?.effect === "jump" || power?.effect === "step") return teleport(context, user, power, choice);
  throw no(power?.effect === "shield" ? "defence" : "passive", { move: power?.name ?? "" });
};

/** She must still be able to make it. */
function aimWarning(state: BattleState, record: UseRecord, latest: boolean): Refusal | undefined {
  const user = fighterOf(state, record.by);
  const { name } = user;
  if (!isFresh(state, record, latest)) return cannot("late");
  if (!canAct(user)) return cannot("down", { name });
  return record.move.name && !user.values.transformed ? no("human", { name, move: record.move.name }) : undefined;
}

/** Gives a target to a roll that was made without one. */
export const aim: Rule<"aim"> = (context, choice, given) => {
  const record = useRecord(given);
  const { move, rows } = record;
  if (record.interrupter || (!context.gm && choice.by !== record.by)) throw cannot("card");
  const targets = namedFighters(context, choice.targets);
  const repeats = targets.some(({ id }) => rows.some(({ target }) => target === id));
  if (repeats || choice.row !== rows.length || (rows.length > 0 && !(takesMany(move) && context.gm)))
    throw cannot("aimed");
  if (targets.length > 1 && !takesMany(move)) throw no("oneStrike");
  return {
    warning:
      aimWarning(context.state, record, context.latest) ??
      firstWarning(context.state, fighterOf(context.state, record.by), move, targets),
    run() {
      addRows(context, record, targets);
      return record;
    },
  };
};
