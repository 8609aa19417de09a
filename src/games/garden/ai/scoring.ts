/** How the bot plays a knight or a foe. docs/manual/forecast.md says the same in words. */
import { bestOf, type Scorer, type Scoring, type Tactics } from "../../../engine/bot.ts";
import type { SharedChoice } from "../../../engine/choice.ts";
import { heroRank, preyRank } from "../../../engine/foes.ts";
import type { Random } from "../../../engine/odds/random.ts";
import { cardAt, fighterOf, fightersAround, findFighter, roundOf } from "../../../engine/state.ts";
import { useRecord } from "../../../engine/targets.ts";
import { sum } from "../../../engine/util/lines.ts";
import { findById } from "../../../engine/util/memo.ts";
import { hasAction } from "../rules/battle/costs.ts";
import { canAct, type Fighter, powersWith, sideOf } from "../rules/battle/fighter.ts";
import { guardPool, strikePool } from "../rules/battle/pools.ts";
import { rangeOf } from "../rules/battle/ranges.ts";
import { isAttack } from "../rules/battle/records.ts";
import { shieldsAtHand, strengthOf } from "../rules/battle/rows.ts";
import type { BattleState } from "../rules/battle/state.ts";
import { candidatesFor } from "../rules/battle/targets.ts";
import { type Plan, planOf } from "../rules/battle/use.ts";
import type { GardenChoice } from "../rules/choices.ts";
import { canPay } from "../rules/health.ts";
import type { Power } from "../rules/powers.ts";
import { CLOSE, type Effect, MEDIUM } from "../rules/vocabulary.ts";

/** In HP: a point of warmth, an action taken from an enemy, and a friend brought back to her feet. */
const [WARMTH, ACTION, RESCUE] = [0.25, 2.5, 4];
/** A shield goes up when at least this much damage is expected without it, or when the blow would fell her. */
const SHIELD_AT = 1.5;
const ROUNDS_LEFT = 3;
/** For what is done only when nothing else can be. */
const LAST_RESORT = 0.01;

/** A Drive attack wins a tie, and a charge wins one with the other powers. */
const TIE = 1e-9;

const affords = ({ values, heart }: Fighter, cost: number): boolean => canPay(cost, values.warmth, heart);

/** Half of all dice succeed. */
const damageOn = (target: Fighter, successes: number): number =>
  Math.max(0.1, successes + 1 - guardPool(target, true).total / 2);

/** The other side sees only whether she is hurt, or staggering. */
const likelyHp = ({ values: { hp }, maxHp }: Fighter): number => (hp >= maxHp ? 6 : hp > 0 ? 3 : 0);

const harmTo = (target: Fighter, successes: number): number =>
  Math.min(damageOn(target, successes), likelyHp(target) + 2);

const helpTo = ({ values: { hp }, maxHp }: Fighter, amount: number): number =>
  hp > 1 ? 0 : Math.min(amount, maxHp - hp) / 2 + (hp < 0 && hp + amount >= 0 ? RESCUE : 0);

/** Whom she goes for: `near` with a Drive attack, and `prey` with a beam. */
interface Field {
  state: BattleState;
  user: Fighter;
  foes: Fighter[];
  prey: Fighter;
  near: Fighter;
}

function fieldOf(state: BattleState, user: Fighter, random: Random): Field | undefined {
  const side = sideOf(user);
  const foes = fightersAround(state, user).filter(
    (each) => sideOf(each) !== side && canAct(each) && each.presence === "here",
  );
  const rankOf = (foe: Fighter): number => {
    const wounds = foe.maxHp - foe.values.hp;
    if (side === "party") return heroRank(wounds);
    return preyRank(user.temperament ?? "wild", wounds, rangeOf(state, user, foe) === CLOSE, random());
  };
  const prey = bestOf(foes, (foe) => -rankOf(foe));
  // For a Drive attack she stays with whoever is close.
  const near = prey && ([prey, ...foes].find((foe) => rangeOf(state, user, foe) === CLOSE) ?? prey);
  return near && { state, user, foes, prey, near };
}

/** Two turns of dice in one beam meet one defence instead of two. */
function chargeWorth({ state, user, prey }: Field, { cost }: Power): number {
  const [beam] = powersWith(user, "beam");
  const { charges, warmth } = user.values;
  if (!beam || charges || warmth + 1 < cost * 2 || !affords(user, cost) || !affords(user, beam.cost)) return 0;
  return harmTo(prey, planOf(state, user, beam)?.pool?.total ?? 0) / 2 - cost * WARMTH + TIE;
}

function effectWorth(
  { state, user, foes, prey }: Field,
  { move, pool, sure }: Plan,
  target: Fighter | undefined,
): number {
  const successes = (pool?.total ?? 0) / 2 + sure;
  switch (move.effect) {
    case "barrage":
      return sum(foes.map((foe) => harmTo(foe, successes)));
    case "heal":
      return target ? helpTo(target, successes) : 0;
    case "healAll":
      return sum(candidatesFor(state, user, move).map((friend) => helpTo(friend, successes)));
    case "raise":
      return target || user.values[move.raises] ? 0 : (successes / 2) * ROUNDS_LEFT;
    case "bind":
      if (!target || !foes.includes(target) || target.values.cancelled) return 0;
      return Math.max(0.4, successes - target.heart / 2) * ACTION * (Math.max(target.drive, target.heart) / 4);
    default:
      return target === prey ? harmTo(prey, successes) : 0;
  }
}

function powerWorth(field: Field, power: Power, target: Fighter | undefined): number {
  const { state, user, prey } = field;
  if (power.effect === "charge") return chargeWorth(field, power);
  if (power.effect === "summon")
    return user.values.summoned || !affords(user, power.cost) ? 0 : power.bonus * ACTION * 2;
  if (power.effect === "beam" ? target !== prey : power.effect === "barrage" && !powersWith(user, "beam").length)
    return 0;
  const plan = planOf(state, user, power);
  return plan && affords(user, plan.move.cost) ? effectWorth(field, plan, target) - plan.move.cost * WARMTH : 0;
}

/** The move that leads to a Drive attack is worth as much as the attack. Once she has made it, she strikes. */
const action: Scorer<BattleState, GardenChoice> = (state, { by }, random) => {
  const user = findFighter(state, by);
  const field = user && canAct(user) && hasAction(state, user) ? fieldOf(state, user, random) : undefined;
  if (!user || !field) return undefined;
  const { near } = field;
  const range = rangeOf(state, user, near);
  const moved = user.values.moved >= roundOf(state);
  const step = moved ? undefined : powersWith(user, "step").find(({ cost }) => affords(user, cost));
  const strike = harmTo(near, strikePool(user).total / 2) + 2 * TIE;
  return (choice) => {
    if (choice.kind === "transform") return user.values.transformed ? 0 : Infinity;
    if (choice.kind !== "use" && choice.kind !== "move") return 0;
    const isNear = choice.targets[0] === near.id;
    if (choice.kind === "move")
      return !isNear || moved || step || range === CLOSE || choice.direction === "farther"
        ? 0
        : range === MEDIUM
          ? strike
          : LAST_RESORT;
    if (choice.item === step?.id) return isNear ? strike : 0;
    if (!choice.item) return !isNear || step || range > CLOSE ? 0 : moved ? Infinity : strike;
    const power = user.powers.find(({ id }) => id === choice.item);
    return power ? powerWorth(field, power, findFighter(state, choice.targets[0] ?? "")) : 0;
  };
};

/** Her own shield comes before a friend's. */
const shield: Scorer<BattleState, GardenChoice> = (state, { by, card, row: index = 0 }) => {
  const record = useRecord(cardAt(state, card).record);
  const row = record.rows[index];
  if (row?.state !== "open") return undefined;
  const target = fighterOf(state, row.target);
  const damage = isAttack(record.move) && canAct(target) ? damageOn(target, strengthOf(record)) : 0;
  const [wanted] =
    damage >= Math.min(findFighter(state, by)?.temperament === "guardian" ? 0.5 : SHIELD_AT, target.values.hp + 0.5)
      ? shieldsAtHand(state, target)
      : [];
  return (choice) => (choice.kind !== "shield" ? 0 : wanted?.by.id === by && wanted.power.id === choice.item ? 1 : -1);
};

/** The roll has been made, so any target is better than none. The one who is most hurt needs healing, or falls soonest. */
const aim: Scorer<BattleState, GardenChoice> = (state) => (choice) => {
  const target = choice.kind === "aim" ? findFighter(state, choice.targets[0] ?? "") : undefined;
  return target?.presence === "here" ? 1 + target.maxHp - target.values.hp : 0;
};

export const SCORING: Scoring<BattleState, GardenChoice> = { action, aim, shield, defend: shield };

function reasonFor(state: BattleState, choice: GardenChoice | SharedChoice): string {
  if (choice.kind !== "use") return choice.kind;
  const user = fighterOf(state, choice.by);
  const effect = findById(user.powers, choice.item)?.effect ?? "beam";
  const reasons: Partial<Record<Effect, string>> = {
    barrage: "many",
    heal: "heal",
    healAll: "heal",
    raise: "help",
    bind: "hinder",
    charge: "windUp",
    summon: "summons",
    step: "move",
  };
  return reasons[effect] ?? (sideOf(user) === "party" ? "gangUp" : (user.temperament ?? "wild"));
}

export const TACTICS: Tactics<BattleState, GardenChoice> = { scoring: SCORING, reasonFor };
