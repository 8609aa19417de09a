/** What she does with the start of a round and with her turn. */
import { choose } from "../../../engine/simulation/battle-runner.ts";
import { canAct, type Fighter, isStanding, sideOf, STATUS_KEYS } from "../rules/battle/fighter.ts";
import { areaOf, inMelee, sameArea } from "../rules/battle/formation.ts";
import { otherSide } from "../rules/battle/state.ts";
import { suits } from "../rules/battle/targets.ts";
import { PASSING_STATUSES, type Status } from "../rules/vocabulary.ts";
import { canPay, type Field } from "./field.ts";
import { keptFor, playOut } from "./reactions.ts";
import { goodOf, type Option, optionsOf, STATUS_HARM, worthOn } from "./worth.ts";

interface Intent {
  option: Option;
  target: Fighter | undefined;
  worth: number;
}

/** Whom she goes for, in melee and at range. Heroines gang up on the weakest, and monsters pick by chance. */
type Prey = Record<"melee" | "ranged", Fighter | undefined>;

function preyOf({ bout, sides }: Field, user: Fighter): Prey {
  const foes = sides[otherSide(sideOf(user))];
  const byChance = user.kind === "monster";
  let melee: Fighter | undefined;
  let ranged: Fighter | undefined;
  let nearRank = Infinity;
  let farRank = Infinity;
  for (const foe of foes) {
    if (!isStanding(foe)) continue;
    const rank = byChance ? bout.random() : foe.values.hp;
    if (rank < farRank) {
      ranged = foe;
      farRank = rank;
    }
    if (rank < nearRank && inMelee(bout.state, user, foe)) {
      melee = foe;
      nearRank = rank;
    }
  }
  return { melee, ranged };
}

function intentOf({ bout: { state }, sides }: Field, user: Fighter, option: Option, prey: Prey): Intent {
  const { move, hostile } = option;
  const reaches = (other: Fighter): boolean =>
    isStanding(other) && (move.reach === "ranged" || inMelee(state, user, other));
  let target = hostile ? prey[move.reach] : undefined;
  let worth = 0;
  if (move.target === "self" || move.target === "none") worth = worthOn(option, user);
  else if (move.target === "enemy") worth = target ? worthOn(option, target) : 0;
  else if (move.target === "friend" || move.target === "ally") {
    for (const friend of sides[sideOf(user)]) {
      const good = suits(move, user, friend) && reaches(friend) ? worthOn(option, friend) : 0;
      if (good > worth) [target, worth] = [friend, good];
    }
  } else {
    const area = move.target === "row" && target && areaOf(state, target);
    for (const other of sides[hostile ? otherSide(sideOf(user)) : sideOf(user)])
      if (reaches(other) && (!area || sameArea(area, areaOf(state, other)))) worth += worthOn(option, other);
    if (move.target !== "row") target = undefined;
  }
  return { option, target, worth: worth > 0 ? worth + goodOf(option.recoil, move, user) : 0 };
}

/** A move must be worth what its points would bring as a defence or a boost. */
const POINT_WORTH = { mp: 0.75, cp: 3 };

/** MP that is back next round, and that she could spend on nothing else, only breaks ties. */
function mpWorth(user: Fighter): number {
  const { defence, roll } = optionsOf(user);
  const takesMp = ({ pool }: Option): boolean => pool === "mp";
  return user.mpRecovery !== null || defence.some(takesMp) || roll.some(takesMp) ? POINT_WORTH.mp : 0.01;
}

function bestIntent(field: Field, user: Fighter, options: readonly Option[], prey: Prey): Intent | undefined {
  let best: Intent | undefined;
  for (const option of options) {
    const mayUseAll = option.move.timing === "full" && option.pool === "mp";
    if (!canPay(user, option) || (!mayUseAll && !canPay(user, option, keptFor(field, user, option)))) continue;
    const intent = intentOf(field, user, option, prey);
    intent.worth -=
      option.cost && option.cost * (option.pool === "cp" ? POINT_WORTH.cp : mpWorth(user) / (mayUseAll ? 2 : 1));
    if (intent.worth > (best?.worth ?? 0)) best = intent;
  }
  return best;
}

function carryOut(field: Field, user: Fighter, { option, target }: Intent): void {
  playOut(field, field.bout.step(choose("use", user.id, option.move.id, target && [target.id])), user);
}

export function openRound(field: Field): void {
  for (const user of field.bout.state.fighters) {
    const { start } = optionsOf(user);
    const intent = start.length && canAct(user) ? bestIntent(field, user, start, preyOf(field, user)) : undefined;
    if (intent) carryOut(field, user, intent);
  }
}

function worstStatus({ values }: Fighter): Status | undefined {
  let worst: Status | undefined;
  for (const status of PASSING_STATUSES)
    if (values[STATUS_KEYS[status]] && (!worst || STATUS_HARM[status] > STATUS_HARM[worst])) worst = status;
  return worst;
}

export function takeTurn(field: Field, user: Fighter): void {
  if (!canAct(user)) return;
  const { full, half } = optionsOf(user);
  let prey = preyOf(field, user);
  const stranded =
    user.values.row === "back" &&
    !full.some((each) => each.damage > 0 && each.move.reach === "ranged" && canPay(user, each));
  const status = worstStatus(user);
  const quick = bestIntent(field, user, half, prey);
  if (stranded) field.bout.step(choose("move", user.id, "", undefined, "front"));
  else if (quick && quick.worth > (status ? STATUS_HARM[status] : 0)) carryOut(field, user, quick);
  else if (status) field.bout.step(choose("shake", user.id, "", undefined, status));
  if (stranded || quick?.option.hostile) prey = preyOf(field, user);
  const main = bestIntent(field, user, optionsOf(user).full, prey);
  if (main) carryOut(field, user, main);
}
