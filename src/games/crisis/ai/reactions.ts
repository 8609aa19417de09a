/** What is done about an attack: boosts, defence, cover, Crisis Acts and comebacks. */
import { bestOf } from "../../../engine/bot.ts";
import type { Decision } from "../../../engine/choice.ts";
import { planMean, rolledTotal } from "../../../engine/odds/d6-plan.ts";
import { cardAt, fighterOf, findFighter, membersOf, momentIn } from "../../../engine/state.ts";
import { useRecord } from "../../../engine/targets.ts";
import { turnStateOf } from "../../../engine/turns.ts";
import { memoize } from "../../../engine/util/memo.ts";
import { actKey, qualifies } from "../rules/battle/acts.ts";
import { rerolls } from "../rules/battle/boosts.ts";
import {
  type Act,
  actCount,
  apKey,
  apLeft,
  type Fighter,
  isDown,
  isStanding,
  sideOf,
  totalSp,
} from "../rules/battle/fighter.ts";
import { blowOf, damageRoll } from "../rules/battle/hit.ts";
import { type HitPlace, takerOf, type TargetRow, type UseRecord } from "../rules/battle/records.ts";
import { type BattleState, MAX_COUNTER } from "../rules/battle/state.ts";
import { revives, suits } from "../rules/battle/targets.ts";
import { charalossPool } from "../rules/charaloss.ts";
import { ACTS_PER_SESSION } from "../rules/vocabulary.ts";
import { canPay, canSpare, type CrisisScorer, only, type Option, optionsOf } from "./worth.ts";

const D6_MEAN = 3.5;

/** Her Acts, the most CP for each SP first, and the SP at which she would still resist charaloss half the time. */
const actPlanOf = memoize(
  ({ acts, build, emotions }: Fighter): { acts: Act[]; limit: number } => ({
    acts: acts.toSorted((a, b) => b.cp * a.sp - a.cp * b.sp || b.cp - a.cp),
    limit: charalossPool(build, emotions, null).total * D6_MEAN,
  }),
  ({ acts }) => acts,
);

const recordAt = (state: BattleState, { card }: Decision): UseRecord => useRecord(cardAt(state, card).record);

const wayBack = (helper: Fighter, fallen: Fighter): Option | undefined =>
  optionsOf(helper).comeback.find(
    (option) => canPay(helper, option) && suits(option.move, helper, fallen) && revives(option.move),
  );

/** One on her turn when a friend has been through more than she has, so that the back row has its moments too. */
const isBehind = (state: BattleState, heroine: Fighter): boolean =>
  membersOf(state).some((each) => sideOf(each) === sideOf(heroine) && actCount(each) > actCount(heroine) + 1);

/** One after each hit that she stands, and once she has fallen as many as her comeback needs. */
export const act: CrisisScorer = (state, decision) => {
  const heroine = fighterOf(state, decision.by);
  const hit = decision.card ? recordAt(state, decision).rows[decision.row ?? 0]?.hit : undefined;
  const wanted = decision.card
    ? hit?.damage && !hit.felled && !isDown(heroine)
    : isDown(heroine)
      ? optionsOf(heroine).comeback.length && !wayBack(heroine, heroine)
      : isBehind(state, heroine);
  if (!wanted || actCount(heroine) >= ACTS_PER_SESSION) return undefined;
  const { acts, limit } = actPlanOf(heroine);
  const room = limit - totalSp(heroine);
  return only(acts.find((each) => each.sp <= room && !heroine.values[actKey(each)] && qualifies(heroine, each.needs)));
};

/** Her friends bring her back in the turn that she falls, or when the battle begins without her. */
function hasJustFallen(state: BattleState, { id }: Fighter): boolean {
  const { round, done } = turnStateOf(state);
  const felled = (row: TargetRow): boolean => takerOf(row) === id && row.hit?.felled === true;
  return (
    (round === 1 && !done.length) ||
    state.cards.some(
      ({ record, latest }) =>
        latest && record.kind === "use" && record.moment === momentIn(state) && record.rows.some(felled),
    )
  );
}

export const comeback: CrisisScorer = (state, { by }) => {
  const helper = fighterOf(state, by);
  if (!optionsOf(helper).comeback.some((option) => canPay(helper, option))) return undefined;
  return (choice) => {
    const fallen = choice.kind === "use" ? findFighter(state, choice.targets[0] ?? "") : undefined;
    const ready =
      fallen?.values.fate === "resisted" && (fallen === helper || (isStanding(helper) && hasJustFallen(state, fallen)));
    return (ready && only(wayBack(helper, fallen)?.move)?.(choice)) || 0;
  };
};

/** It blames nobody whom no card has named. */
export const charaloss: CrisisScorer = () => (choice) => Number("targets" in choice && !choice.targets?.length);

/** She goes through her boosts once, in order, and then one friend may. */
export const boost: CrisisScorer = (state, { by, card }) => {
  const { record: given, latest } = cardAt(state, card);
  const helper = fighterOf(state, by);
  const { roll: options } = optionsOf(helper);
  if (!latest || !options.some((option) => canPay(helper, option))) return undefined;
  const record = useRecord(given);
  const roll = damageRoll(record);
  if (!roll?.faces.length || record.rows.every(({ self, hit }) => self || hit?.felled)) return undefined;
  const user = fighterOf(state, record.by);
  const boostsOf = (fighter: Fighter): Option[] =>
    optionsOf(fighter).roll.filter(({ move }) => suits(move, fighter, user));
  const hers = boostsOf(helper);
  const isAFriends = (slug: string): boolean => ![...hers, ...boostsOf(user)].some(({ move }) => move.slug === slug);
  if (roll.boosts.some(isAFriends)) return undefined;
  const left = hers.slice(hers.findLastIndex(({ move }) => roll.boosts.includes(move.slug)) + 1);
  const isWasted = ({ move }: Option): boolean => rerolls(move) && rolledTotal(roll) > planMean(roll.plan) - 2;
  return only(left.find((option) => canSpare(state, helper, option) && !isWasted(option))?.move);
};

function wouldFell(state: BattleState, record: UseRecord, row: TargetRow, taker: Fighter): boolean {
  const blow = blowOf(state, record, row, taker);
  return blow !== null && blow.places[0] === "hp" && blow.damage >= taker.values.hp;
}

/** A monster that falls before an ally can answer is left to fall. */
const isUrgent = (state: BattleState, record: UseRecord, row: TargetRow, target: Fighter): boolean =>
  row.hit ? row.hit.felled && target.kind === "heroine" : wouldFell(state, record, row, target);

export const guard: CrisisScorer = (state, decision) => {
  const record = recordAt(state, decision);
  const row = record.rows[decision.row ?? 0];
  const helper = fighterOf(state, decision.by);
  if (!row || (row.hit && (row.take || row.target === helper.id || !cardAt(state, decision.card).latest)))
    return undefined;
  const target = fighterOf(state, row.target);
  const usable = optionsOf(helper).defence.filter((each) => canPay(helper, each) && suits(each.move, helper, target));
  if (!usable.length) return undefined;
  const urgent = isUrgent(state, record, row, target);
  if (!urgent && row.hit && (!row.hit.damage || row.hit.felled)) return undefined;
  return only(bestOf(usable, (each) => (urgent || canSpare(state, helper, each) ? each.reduce : 0), 0)?.move);
};

/** HP counts for more than AP, which is good for nothing else. */
const HP_COST = 1.6;

/** A part also stops all the excess of the blow that breaks it, so breaking one loses about half a blow more. */
function costAt(taker: Fighter, place: HitPlace, damage: number, usual: number): number {
  if (place === "hp") return damage >= taker.values.hp ? MAX_COUNTER : damage * HP_COST;
  const ap = taker.values[apKey(taker.armour, place)] ?? 0;
  return damage < ap ? damage : ap + usual / 2;
}

const usualBlow = (record: UseRecord): number => planMean(damageRoll(record)?.plan ?? { dice: 0, modifiers: [] });

/** The part that the blow wastes least of, or her HP. */
export const defend: CrisisScorer = (state, decision) => {
  const record = recordAt(state, decision);
  const [row, taker] = [record.rows[decision.row ?? 0], fighterOf(state, decision.by)];
  const damage = (row && blowOf(state, record, row, taker)?.damage) ?? 0;
  return (choice) => (choice.kind === "take" ? -costAt(taker, choice.place, damage, usualBlow(record)) : -Infinity);
};

/** The share of all that she has left which the blow would take. */
function strainOn(state: BattleState, record: UseRecord, row: TargetRow, taker: Fighter): number {
  const reserves = taker.values.hp * HP_COST + apLeft(taker);
  const { hit } = row;
  if (hit && row.target === taker.id)
    return hit.felled ? MAX_COUNTER : (hit.damage * HP_COST) / (reserves + hit.damage * HP_COST);
  const blow = blowOf(state, record, row, taker);
  return blow
    ? Math.min(...blow.places.map((place) => costAt(taker, place, blow.damage, usualBlow(record)))) / reserves
    : 0;
}

/** Covering must be clearly better, or the party would trade every blow back and forth. */
const COVER_MARGIN = 1.25;

/** She covers a blow that would cost a friend much more of what is left than it costs her. Of monsters, a guardian does. */
export const cover: CrisisScorer = (state, decision) => {
  const { record: given, latest } = cardAt(state, decision.card);
  const record = useRecord(given);
  const row = record.rows[decision.row ?? 0];
  const ally = fighterOf(state, decision.by);
  if (!row || (sideOf(ally) === "enemy" && ally.temperament !== "guardian")) return undefined;
  const isSettled = row.hit && !row.hit.felled && (row.take || !latest || record.moment !== momentIn(state));
  if (isSettled || record.rows.some((each) => each.target === ally.id || each.cover === ally.id)) return undefined;
  const target = fighterOf(state, row.target);
  // A monster that has fallen is left to fall.
  if (target.kind === "monster" && row.hit?.felled) return undefined;
  const hers = strainOn(state, record, row, ally);
  return hers < 1 && hers * COVER_MARGIN < strainOn(state, record, row, target) ? () => 1 : undefined;
};
