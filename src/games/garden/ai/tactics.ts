/** How a knight or a foe plays in the forecast. docs/manual/forecast.md says the same in words. */
import { type Bout, choose, type Told } from "../../../engine/simulation/battle-runner.ts";
import { hasAction } from "../rules/battle/costs.ts";
import { canAct, type Fighter, isInFight, powersWith, type Side, sideOf } from "../rules/battle/fighter.ts";
import { guardPool } from "../rules/battle/pools.ts";
import { rangeOf } from "../rules/battle/ranges.ts";
import { type GardenRecord, isAttack } from "../rules/battle/records.ts";
import { shieldsAtHand, strengthOf } from "../rules/battle/rows.ts";
import { type BattleEntity, type BattleState, fighterOf } from "../rules/battle/state.ts";
import { planOf } from "../rules/battle/use.ts";
import { canPay } from "../rules/health.ts";
import type { Power } from "../rules/powers.ts";
import { CLOSE, type Effect, LONG } from "../rules/vocabulary.ts";

export interface Field {
  bout: Bout<BattleState, BattleEntity, GardenRecord>;
  sides: Record<Side, Fighter[]>;
}

interface Intent {
  power: Power | null;
  target?: Fighter;
  worth: number;
  /** She must first come to close range. */
  closes?: boolean;
}

/** In HP: a point of warmth, an action taken from an enemy, and a friend brought back to her feet. */
const [WARMTH, ACTION, RESCUE] = [0.25, 2.5, 4];
/** A shield goes up when at least this much damage is expected without it, or when the blow would fell her. */
const SHIELD_AT = 1.5;
const ROUNDS_LEFT = 3;

const affords = ({ values, heart }: Fighter, cost: number): boolean => canPay(cost, values.warmth, heart);

/** Half of all dice succeed. */
const damageOn = (target: Fighter, successes: number): number =>
  Math.max(0.1, successes + 1 - guardPool(target, true).total / 2);

const harmTo = (target: Fighter, successes: number): number =>
  Math.min(damageOn(target, successes), target.values.hp + 2);

const helpTo = ({ values: { hp }, maxHp }: Fighter, amount: number): number =>
  hp > 1 ? 0 : Math.min(amount, maxHp - hp) / 2 + (hp < 0 && hp + amount >= 0 ? RESCUE : 0);

function best<Each>(all: readonly Each[], worthOf: (each: Each) => number): Each | undefined {
  let [found, most]: [Each?, number?] = [];
  for (const each of all) {
    const worth = worthOf(each);
    if (most === undefined || worth > most) [found, most] = [each, worth];
  }
  return found;
}

function intentsOf({ bout: { state, random }, sides }: Field, user: Fighter): Intent[] {
  const side = sideOf(user);
  const foes = sides[side === "party" ? "enemy" : "party"].filter(canAct);
  // Knights gang up on the weakest. A foe picks by chance, and stays with whoever is close.
  const prey = best(foes, (foe) => (side === "party" ? -foe.values.hp : random()));
  if (!prey) return [];
  const near =
    rangeOf(state, user, prey) === CLOSE ? prey : (foes.find((foe) => rangeOf(state, user, foe) === CLOSE) ?? prey);
  const closes = rangeOf(state, user, near) > CLOSE;
  const strike = harmTo(near, (planOf(state, user, null)?.pool?.total ?? 0) / 2);
  const intents: Intent[] = [{ power: null, target: near, closes, worth: strike }];
  const consider = (effect: Effect, weigh: (successes: number, power: Power) => Omit<Intent, "power">): void => {
    const [power] = powersWith(user, effect);
    if (
      !power ||
      (effect === "raise" && power.raises === "unchosen") ||
      (effect === "barrage" && !powersWith(user, "beam").length)
    )
      return;
    const plan = planOf(state, user, power);
    if (!plan || !affords(user, plan.move.cost)) return;
    const { target, worth } = weigh((plan.pool?.total ?? 0) / 2 + plan.sure, power);
    if (!target || rangeOf(state, user, target) <= LONG)
      intents.push({ power, target, worth: worth - plan.move.cost * WARMTH });
  };
  const friends = sides[side].filter(isInFight);
  const total = (all: Fighter[], worthOf: (each: Fighter) => number): number =>
    all.reduce((sum, each) => sum + worthOf(each), 0);
  consider("beam", (successes) => {
    const [charge] = powersWith(user, "charge");
    // Two turns of dice in one beam meet one defence instead of two.
    const doubled = harmTo(prey, successes * 2) / 2;
    const paid =
      charge && !user.values.charges && user.values.warmth + 1 >= charge.cost * 2 && affords(user, charge.cost);
    if (paid) intents.push({ power: charge, worth: doubled - charge.cost * WARMTH });
    return { target: prey, worth: harmTo(prey, successes) };
  });
  consider("barrage", (successes) => ({ worth: total(foes, (foe) => harmTo(foe, successes)) }));
  consider("heal", (amount) => {
    const target = best(friends, (friend) => (friend === user ? -1 : helpTo(friend, amount)));
    return { target, worth: target && target !== user ? helpTo(target, amount) : 0 };
  });
  consider("healAll", (amount) => ({ worth: total(friends, (friend) => helpTo(friend, amount)) }));
  consider("raise", (successes, { raises }) => ({
    worth: user.values[raises === "defence" ? raises : "offence"] ? 0 : (successes / 2) * ROUNDS_LEFT,
  }));
  consider("bind", (successes) => {
    const worthOf = (foe: Fighter): number =>
      foe.values.cancelled
        ? 0
        : Math.max(0.4, successes - foe.heart / 2) * ACTION * (Math.max(foe.drive, foe.heart) / 4);
    const target = best(foes, worthOf) ?? prey;
    return { target, worth: worthOf(target) };
  });
  return intents;
}

function answer({ bout }: Field, card: Told<BattleEntity, GardenRecord>): void {
  const { record } = card;
  if (record?.kind !== "use") return;
  record.rows.forEach((row, index) => {
    if (row.state !== "open") return;
    const target = fighterOf(bout.state, row.target);
    const damage = isAttack(record.move) && canAct(target) ? damageOn(target, strengthOf(record)) : 0;
    const [shield] = damage >= Math.min(SHIELD_AT, target.values.hp + 0.5) ? shieldsAtHand(bout.state, target) : [];
    bout.step(
      shield
        ? choose("shield", shield.by.id, shield.power.id, undefined, "", index)
        : choose("defend", target.id, "", undefined, "", index),
      card,
    );
  });
}

export function takeTurn(field: Field, user: Fighter): void {
  const { bout } = field;
  if (!canAct(user) || !hasAction(bout.state, user)) return;
  const intent = best(intentsOf(field, user), ({ worth }) => worth);
  if (!intent) return;
  const { power, target, closes } = intent;
  const targets = target && [target.id];
  const [step] = power ? [] : powersWith(user, "step");
  if (step && affords(user, step.cost)) bout.step(choose("use", user.id, step.id, targets));
  else if (closes) bout.step(choose("move", user.id, "", targets, "closer"));
  answer(field, bout.step(choose("use", user.id, power?.id, targets)));
}
