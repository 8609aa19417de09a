/** House: the party's finisher. One heroine calls for it, each gives what CP she will, and then it strikes. */
import { useEvent } from "../../../../engine/events.ts";
import type { D6Plan } from "../../../../engine/odds/d6-plan.ts";
import { namedFighters, newRecord } from "../../../../engine/rule.ts";
import { fighterOf, findFighter, inBattle, membersOf } from "../../../../engine/state.ts";
import { cannot } from "../../../../engine/util/refusal.ts";
import { rollPenalties } from "../rolls.ts";
import { BLANK_EFFECT } from "../vocabulary.ts";
import { actionWarning, changeCp, spend } from "./costs.ts";
import { rollPlan } from "./effects.ts";
import { type Fighter, isStanding, type Move, sideOf, statusesOf } from "./fighter.ts";
import type { FinisherRecord, Gift, UseRecord } from "./records.ts";
import { addRows } from "./rows.ts";
import { type BattleContext, type BattleState, heroineOf, no, requireHouse, type Rule, standingOn } from "./state.ts";
import { targetWarning } from "./targets.ts";

export const MAX_GIFT = 5;
const BASE_DICE = 2;
const GIVER_BONUS = 5;

export const FINISHER: Move = {
  id: "finisher",
  slug: "finisher",
  name: "",
  img: "",
  source: "ability",
  timing: "full",
  cost: 0,
  reach: "ranged",
  target: "enemy",
  effects: [BLANK_EFFECT],
};

export const hasFinisher = (state: BattleState): boolean =>
  !state.asWritten && !membersOf(state).some(({ values }) => values.spent.includes(FINISHER.id));

export const giversIn = (state: BattleState): Fighter[] =>
  standingOn(state, "party").filter(({ values }) => values.cp > 0);

/** A die for each CP, and for each heroine who gives any, 5 and her level. */
export function finisherPlan(leader: Fighter, gifts: readonly [Fighter, number][]): D6Plan {
  const modifiers = gifts.flatMap(([{ name, build }, cp]) =>
    cp
      ? [
          { name, value: cp, dice: true },
          { name, value: GIVER_BONUS + build.level },
        ]
      : [],
  );
  return { dice: BASE_DICE, modifiers: [...modifiers, ...rollPenalties(statusesOf(leader))], floored: true };
}

export function giftsOn(state: BattleState, rows: readonly Gift[]): [Fighter, number][] {
  return rows.flatMap(({ target, cp }): [Fighter, number][] => {
    const giver = findFighter(state, target);
    return giver ? [[giver, cp]] : [];
  });
}

function isWithParty(state: BattleState, id: string): boolean {
  const heroine = findFighter(state, id);
  return heroine !== undefined && isStanding(heroine) && sideOf(heroine) === "party" && inBattle(state, heroine);
}

/** It lapses if the one who called for it falls, leaves or changes sides first. */
export const isGathering = (state: BattleState, { by }: FinisherRecord): boolean => isWithParty(state, by);

export const isAskedToGive = (state: BattleState, record: FinisherRecord, row: Gift): boolean =>
  row.state === "open" && isWithParty(state, row.target) && isGathering(state, record);

/** From here on the card is an attack like any other. */
function strike(context: BattleContext, { by, target, rows, moment }: FinisherRecord): UseRecord {
  const { state } = context;
  const [leader, foe] = [fighterOf(state, by), findFighter(state, target)];
  const gifts = rows.filter(({ cp }) => cp > 0);
  const record: UseRecord = newRecord(context, by, {
    kind: "use",
    attacker: leader.attacker,
    culprit: by,
    move: FINISHER,
    monster: false,
    amounts: [{ kind: "damage", self: false, roll: rollPlan(context, finisherPlan(leader, giftsOn(state, gifts))) }],
    rows: [],
    gifts,
  });
  record.moment = moment;
  context.events.push(useEvent(by, FINISHER, "finisher"));
  addRows(context, record, foe && isStanding(foe) && sideOf(foe) === "enemy" ? [foe] : []);
  return record;
}

export const finisher: Rule<"finisher"> = (context, { by, targets }) => {
  const { state, ledger } = context;
  requireHouse(state);
  const leader = heroineOf(state, by);
  const [foe] = namedFighters(context, targets);
  if (!inBattle(state, leader)) throw cannot("notBegun");
  if (sideOf(leader) !== "party") throw no("partyOnly", { name: leader.name });
  if (!foe || targets.length > 1 || sideOf(foe) === "party") throw no("finisherTarget");
  const givers = giversIn(state);
  return {
    warning:
      actionWarning(state, leader, "full") ??
      (hasFinisher(state) ? undefined : no("finisherUsed")) ??
      (givers.length ? undefined : no("nothingToGive")) ??
      targetWarning(state, leader, FINISHER, foe),
    run() {
      spend(context, leader, "full");
      ledger.set(leader, "spent", [...leader.values.spent, FINISHER.id]);
      const rows = givers.map(({ id }): Gift => ({ target: id, state: "open", cp: 0 }));
      return newRecord(context, by, { kind: "finisher", target: foe.id, rows });
    },
  };
};

/** The last gift sets it off. */
export const give: Rule<"give"> = (context, { by, row: index, amount }, record) => {
  const { state } = context;
  const row = record?.kind === "finisher" ? record.rows[index] : undefined;
  if (record?.kind !== "finisher" || row?.target !== by || !isAskedToGive(state, record, row)) throw cannot("late");
  const giver = fighterOf(state, by);
  const max = Math.min(MAX_GIFT, giver.values.cp);
  if (amount < 0 || amount > max) throw no("gift", { name: giver.name, max });
  return {
    run() {
      changeCp(context, giver, -amount);
      Object.assign(row, { state: "landed", cp: amount });
      return record.rows.some((each) => isAskedToGive(state, record, each)) ? record : strike(context, record);
    },
  };
};

/** The one who called for it need not wait for a friend who does not answer. */
export const unleash: Rule<"unleash"> = (context, { by }, record) => {
  if (record?.kind !== "finisher" || record.by !== by || !isGathering(context.state, record)) throw cannot("late");
  return { run: () => strike(context, record) };
};
