/** Using a weapon, a spell or an ability, setting off a trap, and aiming either afterwards. */
import type { ChoiceOf } from "../../../../engine/choice.ts";
import { harmed, readHarm } from "../../../../engine/harm.ts";
import { newRecord, requireGm } from "../../../../engine/rule.ts";
import { fighterOf, inBattle, membersOf, roundOf } from "../../../../engine/state.ts";
import { summon } from "../../../../engine/summons.ts";
import { cannot, type Refusal } from "../../../../engine/util/refusal.ts";
import { samePersona } from "../charaloss.ts";
import type { CrisisChoice } from "../choices.ts";
import { situation } from "../rolls.ts";
import { BLANK_EFFECT, type Effect, STATUSES } from "../vocabulary.ts";
import { actionWarning, moveOf, outWarning, pay, priceWarning, spend, startWarning } from "./costs.ts";
import { effectsOn, rollAmounts, rollPlan } from "./effects.ts";
import { type Fighter, isDown, type Move, NO_WIND_UP, sideOf } from "./fighter.ts";
import type { Amount, UseRecord, WindUpRecord } from "./records.ts";
import { addRows } from "./rows.ts";
import { alliesOf, duePhase, isInPlay, markHappened, woundUp } from "./specials.ts";
import { type BattleContext, type BattleState, findTarget, isFresh, no, type Rule, type Trap } from "./state.ts";
import { aimWarning, targetsOf, type User } from "./targets.ts";
import { useEvent } from "../../../../engine/events.ts";

function pickedBy(state: BattleState, { targets }: { targets: string[] }): User[] {
  return targets.map((id) => findTarget(state, id) ?? fighterOf(state, id));
}

const startMoveKey = (state: BattleState, move: Move): string => `${roundOf(state)}:${move.id}`;

/** Once announced, it is its next full action. */
function windUpWarning(user: Fighter, move: Move): Refusal | undefined {
  const announced = woundUp(user);
  if (!announced || move.timing !== "full") return undefined;
  const words = { name: user.name, move: announced.name };
  return move === announced && user.values.windUp.ready ? undefined : no("windingUp", words);
}

function announce(context: BattleContext, user: Fighter, move: Move): WindUpRecord {
  const { state, ledger, events } = context;
  ledger.set(user, "windUp", { item: move.id, hp: user.values.hp, allies: alliesOf(state, user), ready: false });
  events.push(useEvent(user.id, move, "charge"));
  return newRecord(context, user.id, { kind: "windUp", move });
}

function playSpecial(context: BattleContext, user: Fighter, move: Move): void {
  const { special } = move;
  if (!special || !inBattle(context.state, user)) return;
  if (special.kind === "windUp") return context.ledger.set(user, "windUp", NO_WIND_UP);
  markHappened(context, user, move);
  if (special.kind === "summons") summon(context, special);
  else context.events.push({ kind: "phase", target: user.id });
}

function timingWarning(state: BattleState, user: Fighter, move: Move, picked: User[]): Refusal | undefined {
  const words = { name: user.name, move: move.name };
  switch (move.timing) {
    case "full":
    case "half":
      if (move.stowed) return no("stowed", words);
      return actionWarning(state, user, move.timing) ?? windUpWarning(user, move);
    case "special":
      if (move.special?.kind !== "phase") throw no("timing.passive", words);
      return duePhase(user) === move ? undefined : no("noPhase", words);
    case "start":
      return user.values.opened.includes(startMoveKey(state, move)) ? no("opened", words) : startWarning(state, user);
    case "utility":
      return inBattle(state, user) ? no("utility", words) : outWarning(user);
    case "comeback":
      return isDown(user) && picked.every((each) => each === user) ? undefined : outWarning(user);
    default:
      throw no(`timing.${move.timing}`, words);
  }
}

function spendTime(context: BattleContext, user: Fighter, move: Move): void {
  const { state, ledger } = context;
  if (move.timing === "full" || move.timing === "half") spend(context, user, move.timing);
  if (move.timing !== "start" || !inBattle(state, user)) return;
  const thisRound = user.values.opened.filter((each) => each.startsWith(`${roundOf(state)}:`));
  ledger.set(user, "opened", [...thisRound, startMoveKey(state, move)]);
}

function begin(
  context: BattleContext,
  user: User,
  move: Move,
  choice: ChoiceOf<CrisisChoice, "use">,
  source: Pick<UseRecord, "attacker" | "culprit">,
): UseRecord {
  const record: UseRecord = newRecord(context, user.id, {
    kind: "use",
    discreet: true,
    attacker: source.attacker,
    culprit: source.culprit,
    move,
    monster: user.kind === "monster",
    amounts: rollAmounts(context, user, move, situation(choice.modifier ?? 0)),
    rows: [],
  });
  context.events.push(useEvent(user.id, move, move.timing === "comeback" ? "comeback" : undefined));
  addRows(context, record, targetsOf(context.state, user, move, pickedBy(context.state, choice)));
  // A move with no target does whatever it does to its user.
  if (move.target === "none" && effectsOn(move, false).length) addRows(context, record, [user]);
  if (effectsOn(move, true).length) addRows(context, record, [user], true);
  return record;
}

export const use: Rule<"use"> = (context, given) => {
  const { state } = context;
  const user = fighterOf(state, given.by);
  const move = moveOf(user, given.item);
  const rises = move.timing === "comeback" && isDown(user) && !given.targets.length;
  const choice = rises ? { ...given, targets: [user.id] } : given;
  const picked = pickedBy(state, choice);
  const timing = timingWarning(state, user, move, picked);
  const lands = woundUp(user) === move;
  const announces = move.special?.kind === "windUp" && !lands && inBattle(state, user);
  const isFree = lands || move.timing === "special";
  const absent = isInPlay(user, move) ? undefined : no("notInPlay", { name: user.name, move: move.name });
  const aiming =
    announces || (move.timing === "special" && !picked.length) ? undefined : aimWarning(state, user, move, picked);
  return {
    warning: (lands ? undefined : absent) ?? timing ?? (isFree ? undefined : priceWarning(state, user, move)) ?? aiming,
    run() {
      spendTime(context, user, move);
      if (!isFree) pay(context, user, move);
      if (announces) return announce(context, user, move);
      playSpecial(context, user, move);
      return begin(context, user, move, choice, { attacker: user.attacker, culprit: user.id });
    },
  };
};

export function trapOf({ scenery }: BattleState, id: string): Trap {
  const trap = scenery.find((each) => each.id === id);
  if (!trap) throw cannot("gone");
  return trap;
}

/** A trap with no named setter is the boss's, or else the first enemy's. */
function setterOf(state: BattleState, trap: Trap): Pick<UseRecord, "attacker" | "culprit"> {
  const enemies = membersOf(state).filter((each) => sideOf(each) === "enemy");
  const { setter } = trap;
  const found = setter
    ? enemies.find(({ attacker }) => samePersona(attacker, setter))
    : (enemies.find(({ boss }) => boss) ?? enemies[0]);
  return {
    attacker: setter ?? found?.attacker ?? { identity: "", name: trap.name, masters: [] },
    culprit: found?.id ?? "",
  };
}

export const trigger: Rule<"trigger"> = (context, choice) => {
  requireGm(context);
  const { state, ledger } = context;
  const trap = trapOf(state, choice.by);
  const { struck } = trap.values;
  const warnings = [
    trap.values.state === "discarded" ? no("discarded", { name: trap.name }) : undefined,
    roundOf(state) > 0 && struck >= roundOf(state) ? no("struck", { name: trap.name }) : undefined,
    aimWarning(state, trap, trap.move, pickedBy(state, choice)),
  ];
  return {
    warning: warnings.find(Boolean),
    run() {
      ledger.set(trap, "state", trap.continuous ? "active" : "discarded");
      ledger.set(trap, "struck", roundOf(state));
      return begin(context, trap, trap.move, choice, setterOf(state, trap));
    },
  };
};

/** Like a trap's, it is never direct. */
export const harm: Rule<"harm"> = (context, choice) => {
  const targets = harmed(choice).map((id) => fighterOf(context.state, id));
  const status = STATUSES.find((each) => each === choice.status);
  const plan = status ? null : readHarm(choice.formula).plan;
  const effect: Effect = status ? { ...BLANK_EFFECT, kind: "inflict", status } : BLANK_EFFECT;
  const move: Move = {
    id: "",
    slug: "",
    name: "",
    img: "",
    source: "trap",
    timing: "full",
    cost: 0,
    reach: "ranged",
    target: "enemies",
    effects: [effect],
  };
  return {
    run() {
      const amounts: Amount[] = plan ? [{ kind: "damage", self: false, roll: rollPlan(context, plan) }] : [];
      const attacker = { identity: "", name: "", masters: [] };
      const record: UseRecord = newRecord(context, choice.by, {
        kind: "use",
        attacker,
        culprit: "",
        move,
        monster: false,
        amounts,
        rows: [],
      });
      addRows(context, record, targets);
      return record;
    },
  };
};

export const isUnaimed = ({ move, rows }: UseRecord): boolean =>
  move.target !== "none" && rows.every(({ self }) => self);

function lateWarning({ state, latest }: BattleContext, record: UseRecord, user?: User): Refusal | undefined {
  if (!isFresh(state, record, latest)) return cannot("late");
  return user && user.kind !== "trap" ? outWarning(user) : undefined;
}

/** Gives a roll its targets afterwards. Only the GM adds to those that it has. */
export const aim: Rule<"aim"> = (context, choice, record) => {
  if (record?.kind !== "use") throw cannot("card");
  if (choice.by !== record.by || !isUnaimed(record)) requireGm(context);
  // Two users who both saw a card without a target must not give it two.
  if (choice.row !== record.rows.length) throw cannot("aimed");
  const { state } = context;
  const user = findTarget(state, record.by);
  const picked = pickedBy(state, choice);
  const all = user && isUnaimed(record) ? targetsOf(state, user, record.move, picked) : picked;
  const targets = all.filter(({ id }) => !record.rows.some((row) => !row.self && [row.target, row.cover].includes(id)));
  if (!targets.length) throw cannot("aimed");
  if (targets.some(({ kind }) => (kind === "trap") !== (record.move.target === "trap"))) throw no("trapTarget");
  return {
    warning:
      (isUnaimed(record) ? lateWarning(context, record, user) : undefined) ??
      (user && aimWarning(state, user, record.move, picked)),
    run() {
      addRows(context, record, targets);
      return record;
    },
  };
};
