/** House: the ways back for a dark heroine, which are a friend's call and her master's defeat. */
import { type D6Plan, reachesTarget, rolledTotal, type Modifier } from "../../../../engine/odds/d6-plan.ts";
import { samePersona } from "../charaloss.ts";
import { namedFighters, newRecord } from "../../../../engine/rule.ts";
import { inBattle, membersOf, fighterOf } from "../../../../engine/state.ts";
import { Refusal, cannot } from "../../../../engine/util/refusal.ts";
import { rollPenalties } from "../rolls.ts";
import { actionWarning, spend } from "./costs.ts";
import { rollPlan } from "./effects.ts";
import { type Fighter, sideOf, numbersFor, totalSp, statusesOf, isDown } from "./fighter.ts";
import type { CallRecord } from "./records.ts";
import { type BattleContext, type Rule, requireHouse, heroineOf, no } from "./state.ts";

const LEAST_TARGET = 10;

export const isDarkHeroine = (fighter: Fighter): boolean => fighter.kind === "heroine" && sideOf(fighter) === "enemy";

export const isWithinCall = (dark: Fighter): boolean => dark.values.hp * 2 <= numbersFor(dark).maxHp.total;

export const callTarget = (dark: Fighter): number => Math.max(LEAST_TARGET, totalSp(dark));

export function callPlan(friend: Fighter, dark: Fighter): D6Plan {
  const affection = (from: Fighter, to: Fighter): Modifier[] =>
    from.emotions
      .filter((emotion) => emotion.kind === "affection" && samePersona(emotion, to.attacker))
      .map(({ rank }) => ({ key: "MH.Crisis.Pool.affection", name: to.name, value: rank, dice: true }));
  return {
    dice: 2,
    modifiers: [...affection(friend, dark), ...affection(dark, friend), ...rollPenalties(statusesOf(friend))],
  };
}

export const isHeard = ({ roll, needed }: CallRecord): boolean => reachesTarget(rolledTotal(roll), needed);

/** At 0 HP she comes back as one who has resisted, or she would owe a charaloss roll to her own friends. */
function free({ ledger, events }: BattleContext, dark: Fighter): void {
  if (isDarkHeroine(dark)) ledger.set(dark, "allegiance", dark.played ? "player" : "npc");
  ledger.set(dark, "master", null);
  if (isDown(dark)) ledger.set(dark, "fate", "resisted");
  events.push({ kind: "transformed", target: dark.id, to: "light" });
}

export function freeIfMasterless(context: BattleContext, fighter: Fighter): void {
  const { master, fate } = fighter.values;
  const isHeld = fate === "fell" || isDarkHeroine(fighter);
  if (!master || context.state.asWritten || !isHeld || !inBattle(context.state, fighter)) return;
  const masters = membersOf(context.state).filter(({ attacker }) => samePersona(attacker, master));
  if (masters.length && masters.every(isDown)) free(context, fighter);
}

/** A call that went unheard is judged again when its roll is boosted. */
export function concludeCall(context: BattleContext, record: CallRecord): CallRecord {
  const dark = fighterOf(context.state, record.target);
  if (isHeard(record) && isDarkHeroine(dark)) free(context, dark);
  return record;
}

export const callBack: Rule<"callBack"> = (context, { by, targets }) => {
  const { state } = context;
  requireHouse(state);
  const friend = heroineOf(state, by);
  const [dark] = namedFighters(context, targets);
  if (sideOf(friend) !== "party") throw no("partyOnly", { name: friend.name });
  if (!dark || !isDarkHeroine(dark)) throw no("notDark");

  const elsewhere =
    inBattle(state, friend) && inBattle(state, dark) ? undefined : cannot("elsewhere", { name: dark.name });
  return {
    warning:
      elsewhere ??
      actionWarning(state, friend, "full") ??
      (isWithinCall(dark) ? undefined : no("tooStrong", { name: dark.name })),
    run() {
      if (!context.writable(dark.id)) throw new Refusal("MH.Table.NeedsGm");
      spend(context, friend, "full");
      const own = { target: dark.id, needed: callTarget(dark), roll: rollPlan(context, callPlan(friend, dark)) };
      return concludeCall(context, newRecord(context, by, { kind: "callBack", ...own }));
    },
  };
};
