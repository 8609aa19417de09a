/** What follows a defeat or a battle: the charaloss roll, turning dark, the battle's end and a rest. */
import { type D6Plan, reachesTarget, rolledTotal } from "../../../../engine/odds/d6-plan.ts";
import { newRecord, requireGm, type Ruling } from "../../../../engine/rule.ts";
import { battleOf, fighterOf, findFighter, inBattle, membersOf, isMember } from "../../../../engine/state.ts";
import type { Explained } from "../../../../engine/util/lines.ts";
import { cannot, MAX_DICE, type Refusal, requireInteger } from "../../../../engine/util/refusal.ts";
import { type Attacker, charalossPlan, charalossPool } from "../charaloss.ts";
import { situation } from "../rolls.ts";
import { DURATIONS, PASSING_STATUSES } from "../vocabulary.ts";
import { recoverMp } from "./costs.ts";
import { rollPlan } from "./effects.ts";
import { buildOf, type Fighter, isDown, keysOf, numbersFor, statusesOf, totalSp } from "./fighter.ts";
import type { SimpleAction } from "./records.ts";
import { expire } from "./rounds.ts";
import {
  type BattleContext,
  type BattleState,
  heroineOf,
  MAX_COUNTER,
  no,
  type Rule,
  simpleAction,
  standingOn,
} from "./state.ts";

export const owesCharaloss = (fighter: Fighter): boolean =>
  fighter.kind === "heroine" &&
  isDown(fighter) &&
  fighter.values.fate === "none" &&
  fighter.values.allegiance !== "dark";

export function charalossOf(
  fighter: Fighter,
  attacker: Attacker | null,
  modifier = 0,
): { pool: Explained; plan: D6Plan; sp: number } {
  const pool = charalossPool(buildOf(fighter), fighter.emotions, attacker);
  const dice = requireInteger(pool.total, "dice", 0, MAX_DICE);
  return { pool, plan: charalossPlan(dice, statusesOf(fighter), situation(modifier)), sp: totalSp(fighter) };
}

function serveBoss({ state, ledger }: BattleContext, fighter: Fighter): void {
  const boss = standingOn(state, "enemy").find((each) => each.boss && isMember(state, each));
  if (boss) ledger.set(fighter, "master", { identity: boss.attacker.identity, name: boss.attacker.name });
}

export const charaloss: Rule<"charaloss"> = (context, { by, modifier, stranger, targets: [named = ""] }) => {
  const { state, ledger } = context;
  const fighter = heroineOf(state, by);
  if (!owesCharaloss(fighter)) throw no("noCharaloss", { name: fighter.name });
  return {
    run() {
      const isNamed = !fighter.values.felledBy;
      const felt = stranger ? { identity: "", name: stranger, masters: [] } : null;
      const felledBy = fighter.values.felledBy ?? findFighter(state, named)?.attacker ?? felt;
      const { pool, plan, sp } = charalossOf(fighter, felledBy, modifier);
      const attacker = felledBy?.name ?? "";
      const roll = rollPlan(context, plan);
      const resisted = reachesTarget(rolledTotal(roll), sp);
      ledger.set(fighter, "fate", resisted ? "resisted" : "fell");
      ledger.add(fighter, "defeats", 1);
      if (!resisted) context.events.push({ kind: "despaired", target: by });
      if (!resisted) serveBoss(context, fighter);
      if (resisted && !inBattle(state, fighter)) ledger.add(fighter, "hp", 1);
      return newRecord(context, by, {
        kind: "charaloss",
        // Naming the attacker was a choice, which she may take back. The roll itself is none.
        undoable: isNamed,
        discreet: true,
        attacker,
        pool: pool.lines,
        roll,
        sp,
      });
    },
  };
};

const healFully = ({ ledger }: BattleContext, fighter: Fighter): number =>
  ledger.add(fighter, "hp", numbersFor(fighter).maxHp.total);

export const turnDark: Rule<"turnDark"> = (context, { by }) => {
  requireGm(context);
  const fighter = heroineOf(context.state, by);
  if (fighter.values.fate !== "fell" || !isDown(fighter)) throw no("notFallen", { name: fighter.name });
  return {
    run() {
      if (!fighter.values.master) serveBoss(context, fighter);
      context.ledger.set(fighter, "allegiance", "dark");
      healFully(context, fighter);
      context.events.push({ kind: "transformed", target: by, to: "dark" });
      return { ...simpleAction(context, "turnDark", by), undoable: false };
    },
  };
};

function recover(context: BattleContext, fighter: Fighter): void {
  for (const status of PASSING_STATUSES) context.ledger.set(fighter, `status.${status}`, false);
  expire(context, fighter, ...DURATIONS);
  recoverMp(context, fighter);
}

/** AP and Marked stay as they are. One who has yet to roll for charaloss gets her 1 HP when she resists. */
export const finish: Rule<"finish"> = (context) => {
  requireGm(context);
  const begun = battleOf(context.state).values.clock.round > 0;
  return {
    run() {
      if (!begun) return null;
      for (const fighter of membersOf(context.state).filter(({ copy }) => !copy)) {
        recover(context, fighter);
        if (isDown(fighter) && fighter.values.fate === "resisted") context.ledger.add(fighter, "hp", 1);
      }
      return simpleAction(context, "finish", "");
    },
  };
};

function restWarning(state: BattleState, fighter: Fighter): Refusal | undefined {
  const words = { name: fighter.name };
  if (inBattle(state, fighter)) return cannot("restInBattle", words);
  if (owesCharaloss(fighter)) return no("charalossFirst", words);
  return isDown(fighter) && fighter.values.fate === "fell" ? no("fell", words) : undefined;
}

function resting(context: BattleContext, fighters: Fighter[], record: SimpleAction): Ruling<SimpleAction> {
  return {
    warning: fighters.map((each) => restWarning(context.state, each)).find(Boolean),
    run() {
      for (const fighter of fighters) {
        recover(context, fighter);
        context.ledger.set(fighter, "status.marked", false);
        healFully(context, fighter);
        for (const key of keysOf(fighter, "ap")) context.ledger.add(fighter, key, MAX_COUNTER);
      }
      return record;
    },
  };
}

export const rest: Rule<"rest"> = (context, { by }) =>
  resting(context, [fighterOf(context.state, by)], simpleAction(context, "rest", by));

export const partyRest: Rule<"partyRest"> = (context, { targets }) => {
  requireGm(context);
  const fighters = targets.map((id) => fighterOf(context.state, id));
  return resting(context, fighters, simpleAction(context, "partyRest", ""));
};
