/** What she does with the start of a round and with her turn. */
import type { ChoiceOf } from "../../../engine/choice.ts";
import { heroRank, preyRank } from "../../../engine/foes.ts";
import { planChance } from "../../../engine/odds/d6-plan.ts";
import type { Random } from "../../../engine/odds/random.ts";
import { cardAt, fighterOf, findFighter, membersOf, roundOf } from "../../../engine/state.ts";
import { useRecord } from "../../../engine/targets.ts";
import { turnStateOf } from "../../../engine/turns.ts";
import { findById } from "../../../engine/util/memo.ts";
import { hasStarted, isSpent } from "../rules/battle/costs.ts";
import { type Fighter, isStanding, type Move, numbersFor, sideOf, statusesOf } from "../rules/battle/fighter.ts";
import { areaOf, inMelee, sameArea, standingIn } from "../rules/battle/formation.ts";
import { probePlan } from "../rules/battle/probe.ts";
import { alliesOf, probesOf, specialsOf, woundUp } from "../rules/battle/specials.ts";
import { type BattleState, MAX_COUNTER } from "../rules/battle/state.ts";
import { isAimed, suits } from "../rules/battle/targets.ts";
import type { CrisisChoice } from "../rules/choices.ts";
import { isMet } from "../rules/needs.ts";
import type { Reach } from "../rules/vocabulary.ts";
import {
  bestDamage,
  canPay,
  canSpare,
  type CrisisScorer,
  goodOf,
  type Option,
  optionOf,
  optionsOf,
  STATUS_HARM,
  worthOn,
} from "./worth.ts";
import { finisherWorth, callWorth } from "./moments.ts";

/** Whom she goes for, in melee and at range. Heroines gang up, and a monster follows its temperament. */
type Prey = Record<Reach, Fighter | undefined>;

/** Whom a wind-up has made the one to hit. */
function urgencyOf(state: BattleState, foe: Fighter): number {
  const stop = woundUp(foe)?.special.stop;
  if (stop === "damage" || stop === "status") return MAX_COUNTER;
  const isMinion = !stop && membersOf(state).some((each) => woundUp(each)?.special.stop === "minion");
  // A boss's minions fall quickly, and hit as often as it does.
  return isMinion ? MAX_COUNTER : foe.boss ? -MAX_COUNTER : 0;
}

function preyOf(state: BattleState, user: Fighter, random: Random): Prey {
  const prey: Prey = { melee: undefined, ranged: undefined };
  let nearRank = Infinity;
  let farRank = Infinity;
  const side = sideOf(user);
  for (const foe of membersOf(state)) {
    if (sideOf(foe) === side || !isStanding(foe)) continue;
    const wounds = numbersFor(foe).maxHp.total - foe.values.hp;
    const near = inMelee(state, user, foe);
    const rank =
      side === "party"
        ? heroRank(wounds) - urgencyOf(state, foe)
        : preyRank(user.temperament ?? "wild", wounds, near, random());
    if (rank < farRank) {
      prey.ranged = foe;
      farRank = rank;
    }
    if (rank < nearRank && near) {
      prey.melee = foe;
      nearRank = rank;
    }
  }
  return prey;
}

/** Summed over all whom it would take in. */
function effectWorth(state: BattleState, user: Fighter, option: Option, target: Fighter | undefined): number {
  const { move } = option;
  const reaches = (other: Fighter): boolean =>
    isStanding(other) && suits(move, user, other) && (move.reach === "ranged" || inMelee(state, user, other));
  if (move.target === "self" || move.target === "none") return worthOn(option, user);
  if (isAimed(move) && move.target !== "row") return target && reaches(target) ? worthOn(option, target) : 0;
  const area = target && areaOf(state, target);
  let worth = 0;
  for (const other of membersOf(state))
    if (reaches(other) && (!area || sameArea(area, areaOf(state, other)))) worth += worthOn(option, other);
  return worth;
}

/** A wind-up takes two turns, and is no use if it would be stopped at once or could not be at all. */
function timeShare(state: BattleState, user: Fighter, { special }: Move): number {
  if (special?.kind !== "windUp") return 1;
  // It would land on its second turn, before anyone could do anything about it.
  if (user.values.again < roundOf(state) && specialsOf(user, "secondTurn").length) return 0;
  const isDoomed = special.stop === "status" && isMet(special.status, statusesOf(user));
  return isDoomed || (special.stop === "minion" && !alliesOf(state, user)) ? 0 : 0.5;
}

/** Each copy brings about two attacks like its summoner's. */
const summonsWorth = (user: Fighter, { special }: Move): number =>
  special?.kind === "summons" ? special.count * 2 * Math.max(1, bestDamage(user)) : 0;

function probeWorth(
  state: BattleState,
  user: Fighter,
  { item, targets: [id = ""] }: ChoiceOf<CrisisChoice, "probe">,
): number {
  const monster = fighterOf(state, id);
  const move = findById(probesOf(monster), item);
  if (!move) return 0;
  const { damage, riders } = optionOf(monster, move);
  // She cannot know what a weak point will bring, and supposes it worth two of her attacks.
  const prize = move.special.kind === "windUp" ? damage * 2 + riders.length : bestDamage(user) * 2;
  return prize * planChance(probePlan(user, move.special), move.special.needed);
}

/** A move must be worth what its points would bring as a defence or a boost. */
const POINT_WORTH = { mp: 0.75, cp: 3 };

/** MP that is back next round, and that she could spend on nothing else, only breaks ties. */
function mpWorth(user: Fighter): number {
  const { defence, roll } = optionsOf(user);
  const takesMp = ({ pool }: Option): boolean => pool === "mp";
  return user.mpRecovery !== null || defence.some(takesMp) || roll.some(takesMp) ? POINT_WORTH.mp : 0.01;
}

function useScorer(state: BattleState, user: Fighter, options: Option[], random: Random): ReturnType<CrisisScorer> {
  if (!options.length) return undefined;
  const prey = preyOf(state, user, random);
  const announced = woundUp(user);
  return (choice) => {
    if (choice.kind === "probe") return probeWorth(state, user, choice);
    if (choice.kind === "finisher") return finisherWorth(state, user, choice.targets[0] ?? "", POINT_WORTH.cp);
    if (choice.kind === "callBack") return callWorth(state, user, choice.targets[0] ?? "");
    if (choice.kind !== "use") return 0;
    const option = options.find(({ move }) => move.id === choice.item);
    if (!option) return 0;
    const { move, hostile, pool, cost } = option;
    const id = choice.targets[0];
    if (isAimed(move) && (!id || (hostile && id !== prey[move.reach]?.id))) return 0;
    if (move === announced) return Infinity;
    const mayUseAll = move.timing === "full" && pool === "mp";
    if (!(mayUseAll ? canPay(user, option) : canSpare(state, user, option))) return 0;
    const worth =
      effectWorth(state, user, option, id ? findFighter(state, id) : undefined) * timeShare(state, user, move) +
      summonsWorth(user, move);
    const price = cost && cost * (pool === "cp" ? POINT_WORTH.cp : mpWorth(user) / (mayUseAll ? 2 : 1));
    return (worth > 0 ? worth + goodOf(option.recoil, move, user) : 0) - price;
  };
}

/** One move each, in the order of the members, before anybody has acted. */
export const start: CrisisScorer = (state, { by }, random) => {
  const { round, turn, done } = turnStateOf(state);
  const first = done.length ? undefined : findFighter(state, turn);
  if (!first || hasStarted(state, first)) return undefined;
  const user = fighterOf(state, by);
  const { start: options } = optionsOf(user);
  if (!options.length) return undefined;
  const thisRound = `${round}:`;
  const hasOpened = ({ values }: Fighter): boolean => values.opened.some((each) => each.startsWith(thisRound));
  const last = membersOf(state).findLast((each) => each === user || hasOpened(each));
  return last === user && !hasOpened(user) ? useScorer(state, user, options, random) : undefined;
};

/** Shaking a status off costs nothing, so it wins a tie. */
const TIE = 1e-9;

/** Once she has attacked, what MP she has left is for her defence. */
export const half: CrisisScorer = (state, { by }, random) => {
  const user = fighterOf(state, by);
  if (isSpent(state, user, "full")) return undefined;
  const options = optionsOf(user);
  const shoots = (each: Option): boolean => each.damage > 0 && each.move.reach === "ranged" && canPay(user, each);
  if (user.values.row === "back" && !options.full.some(shoots)) return (choice) => Number(choice.kind === "move");
  const hides = user.temperament === "coward" && user.values.row === "front" && options.full.some(shoots);
  if (
    hides &&
    user.values.hp < numbersFor(user).maxHp.total &&
    alliesOf(state, user) > 0 &&
    standingIn(state, areaOf(state, user)).length > 1
  )
    return (choice) => Number(choice.kind === "move" && choice.to === "back");
  const useWorth = useScorer(state, user, options.half, random);
  if (!useWorth && !statusesOf(user).length) return undefined;
  return (choice) =>
    choice.kind === "shake"
      ? choice.status === "marked"
        ? 0
        : STATUS_HARM[choice.status] + TIE
      : (useWorth?.(choice) ?? 0);
};

export const full: CrisisScorer = (state, { by }, random) => {
  const user = fighterOf(state, by);
  return useScorer(state, user, optionsOf(user).full, random);
};

/** The roll has been made and paid for, so it goes to whoever it does most to. */
export const aim: CrisisScorer = (state, { by, card }) => {
  const user = fighterOf(state, by);
  const option = optionOf(user, useRecord(cardAt(state, card).record).move);
  return (choice) => {
    const target = choice.kind === "aim" ? findFighter(state, choice.targets[0] ?? "") : undefined;
    return target && isStanding(target) ? worthOn(option, target) / target.values.hp : 0;
  };
};
