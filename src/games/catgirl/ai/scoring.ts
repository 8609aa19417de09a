/** How the bot plays an avenger or her rivals: the move from which it can expect most HP, on whom it cares for most. */
import { bestOf, type Scorer, type Scoring, type Tactics } from "../../../engine/bot.ts";
import type { SharedChoice } from "../../../engine/choice.ts";
import { heroRank, preyRank } from "../../../engine/foes.ts";
import type { Random } from "../../../engine/odds/random.ts";
import { cardAt, fighterOf, fightersAround, findFighter } from "../../../engine/state.ts";
import { useRecord } from "../../../engine/targets.ts";
import { sum } from "../../../engine/util/lines.ts";
import { memoize } from "../../../engine/util/memo.ts";
import { type Ability, type Avenger, sideOf } from "../rules/avenger.ts";
import { abilityOf, armourTotal, type Plan, planOf } from "../rules/battle/moves.ts";
import { prospectOf } from "../rules/battle/odds.ts";
import { type BattleState, roundFor } from "../rules/battle/state.ts";
import type { CatgirlChoice } from "../rules/choices.ts";
import { canAct, lostHp, recoveredAt } from "../rules/health.ts";
import { MAX_HP } from "../rules/vocabulary.ts";

/** In HP: knocking an enemy out, or waking a friend. */
const TURNABOUT = 4;

/** The other side sees only whether she is hurt. Extras are known to be flimsy. */
function asSeen(target: Avenger): Avenger {
  const whole = target.kind === "cannonFodder" ? 5 : 11;
  const hp = lostHp(target) ? Math.ceil(whole / 2) : whole;
  return { ...target, maxHp: whole, values: { ...target.values, hp, real: 0 } };
}

const prospects = memoize((_abilities: Ability[]) => new Map<string, number>());

/** Exact odds are slow, and a battle asks for the same few again and again. */
function expectedOn(state: BattleState, user: Avenger, plan: Plan, target: Avenger): number {
  const { bod, values, maxHp } = target;
  const key = JSON.stringify([plan, state.realistic, bod, values.hp, maxHp, values.hindered, armourTotal(target)]);
  const known = prospects(user.abilities);
  if (!known.has(key)) {
    const { expected, turns } = prospectOf(state, plan, target);
    known.set(key, Math.min(expected, plan.move.use === "attack" ? values.hp : Infinity) + turns * TURNABOUT);
  }
  return known.get(key) ?? 0;
}

function worthOn(state: BattleState, user: Avenger, plan: Plan, id: string): number {
  const target = findFighter(state, id);
  const attack = plan.move.use === "attack";
  if (!target || target.presence !== "here" || (sideOf(target) === sideOf(user)) === attack) return 0;
  if (attack ? !canAct(target) : target.values.hp >= recoveredAt(target)) return 0;
  return expectedOn(state, user, plan, attack ? asSeen(target) : target);
}

function preyOf(state: BattleState, user: Avenger, random: Random): Avenger | undefined {
  const foes = fightersAround(state, user).filter(
    (each) => sideOf(each) !== sideOf(user) && canAct(each) && each.presence === "here",
  );
  const rankOf = (foe: Avenger): number =>
    sideOf(user) === "party"
      ? heroRank(lostHp(foe) + (foe.kind === "cannonFodder" ? MAX_HP : 0))
      : preyRank(user.temperament ?? "wild", lostHp(foe), foe.values.acted !== roundFor(state, foe), random());
  return bestOf(foes, (foe) => -rankOf(foe));
}

const action: Scorer<BattleState, CatgirlChoice> = (state, { by }, random) => {
  const user = findFighter(state, by);
  if (!user || !canAct(user) || (user.values.acted !== "" && user.values.acted === roundFor(state, user)))
    return undefined;
  const prey = preyOf(state, user, random);
  return (choice) => {
    if (choice.kind !== "use" || !choice.targets.length) return 0;
    const ability = abilityOf(user, choice.item);
    if (ability.use === "attack" && choice.targets.length === 1 && choice.targets[0] !== prey?.id) return 0;
    const plan = planOf(state, user, ability);
    return sum(choice.targets.map((id) => worthOn(state, user, plan, id)));
  };
};

export const SCORING: Scoring<BattleState, CatgirlChoice> = {
  action,
  aim(state, { by, card }) {
    const plan = { move: useRecord(cardAt(state, card).record).move, checkPlan: null };
    return (choice) =>
      choice.kind === "aim" ? worthOn(state, fighterOf(state, by), plan, choice.targets[0] ?? "") : 0;
  },
};

function reasonFor(state: BattleState, choice: CatgirlChoice | SharedChoice): string {
  if (choice.kind !== "use") return choice.kind;
  const user = fighterOf(state, choice.by);
  if (abilityOf(user, choice.item).use !== "attack") return "heal";
  if (choice.targets.length > 1) return "many";
  return sideOf(user) === "party" ? "gangUp" : (user.temperament ?? "wild");
}

export const TACTICS: Tactics<BattleState, CatgirlChoice> = { scoring: SCORING, reasonFor };
