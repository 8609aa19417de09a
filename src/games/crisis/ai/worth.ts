/** What a move is worth, in HP, to a character who plays sensibly. docs/manual/forecast.md says the same in words. */
import { bestOf, type Scorer } from "../../../engine/bot.ts";
import { planMean } from "../../../engine/odds/d6-plan.ts";
import { memoize } from "../../../engine/util/memo.ts";
import { recordOf } from "../../../engine/util/records.ts";
import { isSpent, priceOf } from "../rules/battle/costs.ts";
import { amountPlans, effectsOn, isHarmful, lastingKey } from "../rules/battle/effects.ts";
import {
  type DerivedStats,
  derivedStatsOf,
  type Fighter,
  type Move,
  numbersFor,
  partsOf,
  sideOf,
  STATUS_KEYS,
} from "../rules/battle/fighter.ts";
import { woundUp } from "../rules/battle/specials.ts";
import { type BattleState, standingOn } from "../rules/battle/state.ts";
import type { CrisisChoice } from "../rules/choices.ts";
import {
  type BonusKey,
  type Effect,
  MOVE_TIMINGS,
  PASSING_STATUSES,
  type Row,
  type Status,
  type Timing,
} from "../rules/vocabulary.ts";
import { hasFinisher } from "../rules/battle/finisher.ts";

export const STATUS_HARM: Record<Status, number> = {
  bound: 3,
  dazed: 3.5,
  slowed: 1,
  distracted: 1.5,
  drained: 2,
  sapped: 1.5,
  marked: 3,
};
const ANY_HARM = 2;

/** For each point, for a round. What is not listed decides no battle. */
const BONUS_WORTH: Partial<Record<BonusKey, number>> = {
  ...{ weaponDamage: 0.6, spellDamage: 0.6, defence: 0.5, healing: 0.2, directValue: 0.5, spellCost: -1.5 },
  ...{ body: 0.4, agility: 0.4, intelligence: 0.4, magic: 0.4, maxHp: 0.1, maxMp: 0.4 },
};
const ROUNDS_LEFT = 2.5;

/** HP does not come back between battles, and a heroine who falls stops fighting. */
const HEAL_WORTH = 1.5;

/** A move as it is for her at present. */
export interface Option {
  move: Move;
  pool: "mp" | "cp";
  cost: number;
  hostile: boolean;
  /** Averages. */
  damage: number;
  heal: number;
  repair: number;
  reduce: number;
  /** What it does to its targets, and to her, besides those amounts. */
  riders: Effect[];
  recoil: Effect[];
}

const WEIGHED: readonly Effect["kind"][] = ["inflict", "cure", "bonus"];

export function optionOf(fighter: Fighter, move: Move): Option {
  const plans = amountPlans(fighter, move).filter(({ self }) => !self);
  const mean = (kind: string): number =>
    Math.max(0, ...plans.filter((each) => each.kind === kind).map(({ plan }) => planMean(plan)));
  const riders = (self: boolean): Effect[] => effectsOn(move, self).filter(({ kind }) => WEIGHED.includes(kind));
  const { pool, cost } = priceOf(fighter, move);
  const hostile = ["enemy", "row", "enemies"].includes(move.target);
  return {
    move,
    pool,
    cost,
    hostile,
    damage: mean("damage"),
    heal: mean("heal"),
    repair: mean("repair"),
    reduce: mean("reduce"),
    riders: riders(false),
    recoil: riders(true),
  };
}

/** False for a move that the forecast never uses, and lists as left out. */
function isWeighed(move: Move): boolean {
  if (move.timing === "utility" || move.target === "trap" || move.stowed) return false;
  const counts = ({ kind, bonus }: Effect): boolean =>
    kind === "bonus" ? bonus in BONUS_WORTH : kind !== "move" && kind !== "disarm";
  const sensible =
    isHarmful(move) === ["enemy", "row", "enemies"].includes(move.target) ||
    !isHarmful(move) ||
    effectsOn(move, false).length > 1;
  return sensible && (move.special !== undefined || [...effectsOn(move, false), ...effectsOn(move, true)].some(counts));
}

type Repertoire = Record<Timing, Option[]>;

const repertoires = memoize((_derived: DerivedStats): { known?: Repertoire } => ({}));

export function optionsOf(fighter: Fighter): Repertoire {
  return (repertoires(derivedStatsOf(fighter)).known ??= recordOf(MOVE_TIMINGS, (timing) =>
    fighter.moves.filter((move) => move.timing === timing && isWeighed(move)).map((move) => optionOf(fighter, move)),
  ));
}

function harmOn({ values }: Fighter, statuses: readonly Status[]): number {
  let harm = 0;
  for (const status of statuses) if (values[STATUS_KEYS[status]]) harm += STATUS_HARM[status];
  return harm;
}

/** The good that these do to her, which is negative for harm. */
export function goodOf(effects: readonly Effect[], move: Move, fighter: Fighter): number {
  let good = 0;
  for (const effect of effects) {
    const { kind, status } = effect;
    if (kind === "cure") good += harmOn(fighter, status === "any" ? PASSING_STATUSES : [status]);
    else if (kind === "inflict")
      good -= status === "any" ? ANY_HARM : fighter.values[STATUS_KEYS[status]] ? 0 : STATUS_HARM[status];
    else if (!fighter.values[lastingKey(move, effect)])
      good += effect.value * (BONUS_WORTH[effect.bonus] ?? 0) * (effect.lasts === "battle" ? ROUNDS_LEFT : 1);
  }
  return good;
}

/** The other side sees the HP that she has lost, and whether she is reeling, but not what she has left. */
export function likelyHp(target: Fighter): number {
  const wounds = numbersFor(target).maxHp.total - target.values.hp;
  return target.kind === "monster" && wounds >= target.values.hp ? wounds * 0.7 : Infinity;
}

function stoppingWorth(riders: readonly Effect[], target: Fighter): number {
  const move = woundUp(target);
  if (move?.special.stop !== "status") return 0;
  const wanted = move.special.status;
  const stops = riders.some(({ kind, status }) => kind === "inflict" && (wanted === "any" || status === wanted));
  return stops ? optionOf(target, move).damage * 2 : 0;
}

export const bestDamage = (fighter: Fighter): number =>
  Math.max(0, ...optionsOf(fighter).full.map(({ damage }) => damage));

/** Healing is saved for someone at half her HP or less. */
export function worthOn({ move, hostile, damage, heal, repair, riders }: Option, target: Fighter): number {
  const { hp } = target.values;
  const good = riders.length ? goodOf(riders, move, target) : 0;
  if (hostile) return Math.min(damage, likelyHp(target)) - good + stoppingWorth(riders, target);
  const lost = heal ? numbersFor(target).maxHp.total - hp : 0;
  let cracked = 0;
  if (repair) for (const { ap, max } of partsOf(target)) cracked = Math.max(cracked, max - ap);
  return good + (lost >= hp ? Math.min(heal, lost) * HEAL_WORTH : 0) + Math.min(repair, cracked) / 2;
}

export const canPay = ({ values }: Fighter, { pool, cost }: Option, kept = 0): boolean =>
  (pool === "mp" ? values.mp : values.cp) - kept >= cost;

/** About how much of a side stands in one row. */
const ROW_SHARE = 0.7;

export const comebackCp = (fighter: Fighter): number =>
  optionsOf(fighter).comeback.find(({ pool }) => pool === "cp")?.cost ?? 0;

/** Her first CP adds far more to a finisher than to any other roll. */
const awaitsFinisher = (state: BattleState, fighter: Fighter): boolean =>
  sideOf(fighter) === "party" && hasFinisher(state) && standingOn(state, "enemy").some(({ boss }) => boss);

/** Whether she can pay and still keep the CP of her comeback and the finisher, or the MP of her best attack until she has made it. */
export function canSpare(state: BattleState, fighter: Fighter, option: Option): boolean {
  if (!canPay(fighter, option)) return false;
  const { full } = optionsOf(fighter);
  if (option.pool === "cp")
    return !option.cost || canPay(fighter, option, comebackCp(fighter) + Number(awaitsFinisher(state, fighter)));
  if (isSpent(state, fighter, "full")) return true;
  const behind = fighter.values.row === "back";
  const foes = standingOn(state, sideOf(fighter) === "party" ? "enemy" : "party").length;
  const reachOf = ({ target }: Move): number =>
    target === "enemies" ? foes : target === "row" ? Math.max(1, foes * ROW_SHARE) : 1;
  const damageOf = (each: Option): number =>
    canPay(fighter, each) && !(behind && each.move.reach === "melee") ? each.damage * reachOf(each.move) : 0;
  const best = bestOf(full, damageOf, 0);
  return canPay(fighter, option, best?.pool === "mp" ? best.cost : 0);
}

export type CrisisScorer = Scorer<BattleState, CrisisChoice>;

/** For a decision in which one item is wanted, or none is. */
export const only = (wanted: { id: string } | undefined): ReturnType<CrisisScorer> =>
  wanted && ((choice) => Number("item" in choice && choice.item === wanted.id));

/** Those who fight best at range stand behind the others. */
export const bestRow = (fighter: Fighter): Row =>
  bestOf(optionsOf(fighter).full, ({ damage }) => damage)?.move.reach === "ranged" ? "back" : "front";
