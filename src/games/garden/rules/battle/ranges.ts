/** The range between each pair, and the ways to change it. */
import type { Choice } from "../../../../engine/choice.ts";
import { requireGm, type Ruling } from "../../../../engine/step.ts";
import { clamp } from "../../../../engine/util/records.ts";
import { cannot } from "../../../../engine/util/refusal.ts";
import type { Power } from "../powers.ts";
import { CLOSE, EXTREME, MEDIUM } from "../vocabulary.ts";
import { actionWarning, moveWarning, spendAction, spendMove, warmthWarning } from "./costs.ts";
import { type Fighter, isInFight, sideOf } from "./fighter.ts";
import { type GardenRecord, type Rule, simpleAction } from "./records.ts";
import {
  type BattleContext,
  battleOf,
  type BattleState,
  fighterOf,
  hasTurn,
  inBattle,
  membersOf,
  no,
  type RangeKey,
  roundOf,
} from "./state.ts";

/** The lower id comes first, unless the pair was stored before one of them became a token and took its id. */
function keyOf({ battle }: BattleState, a: Fighter, b: Fighter): RangeKey {
  const [low, high] = a.id < b.id ? [a.id, b.id] : [b.id, a.id];
  const reversed: RangeKey = `range ${high} ${low}`;
  return battle?.values[reversed] !== undefined ? reversed : `range ${low} ${high}`;
}

export const pairIn = (key: string): string[] => key.split(" ").slice(1);

export const rangeOf = (state: BattleState, a: Fighter, b: Fighter): number =>
  a === b ? CLOSE : (state.battle?.values[keyOf(state, a, b)] ?? MEDIUM);

function setRange({ state, ledger }: BattleContext, a: Fighter, b: Fighter, range: number): void {
  if (range !== rangeOf(state, a, b)) ledger.set(battleOf(state), keyOf(state, a, b), range);
}

function othersNamed(context: BattleContext, fighter: Fighter, ids: readonly string[]): Fighter[] {
  return ids.map((id) => {
    const other = fighterOf(context.state, id);
    if (other.presence === "hidden" && !context.gm) throw cannot("unseen");
    if (other === fighter) throw no("herself", { name: fighter.name });
    if (![fighter, other].every((each) => membersOf(context.state).includes(each)))
      throw cannot("elsewhere", { name: other.name });
    return other;
  });
}

/** `option` is `closer` or `farther`. Without a target she moves against the whole other side. */
export const move: Rule = (context, { by, targets, option }) => {
  const { state } = context;
  const fighter = fighterOf(state, by);
  if (!inBattle(state, fighter)) throw cannot("notBegun");
  if (targets.length > 1 || !["closer", "farther"].includes(option)) throw no("oneStep");
  const others = targets.length
    ? othersNamed(context, fighter, targets)
    : membersOf(state).filter((each) => sideOf(each) !== sideOf(fighter) && isInFight(each));
  const next = (other: Fighter): number =>
    clamp(rangeOf(state, fighter, other) + (option === "closer" ? -1 : 1), CLOSE, EXTREME);
  if (others.every((other) => next(other) === rangeOf(state, fighter, other))) throw no(option, { name: fighter.name });
  return {
    warning: moveWarning(state, fighter),
    run() {
      for (const other of others) setRange(context, fighter, other, next(other));
      spendMove(context, fighter);
      return simpleAction(context, "move", by);
    },
  };
};

/** `option` has one digit for each target: her new range to it. A target without one is at close range. */
function placing(context: BattleContext, fighter: Fighter, { targets, option }: Choice): () => void {
  if (!/^[0-3]*$/.test(option)) throw no("band");
  const others = othersNamed(context, fighter, targets);
  return () => others.forEach((other, index) => setRange(context, fighter, other, Number(option[index] ?? CLOSE)));
}

/** The GM sets ranges at any time, and nobody spends anything. */
export const place: Rule = (context, choice) => {
  requireGm(context);
  const arrange = placing(context, fighterOf(context.state, choice.by), choice);
  return {
    run() {
      arrange();
      return null;
    },
  };
};

/** Heart Jump takes her action, and Heart Step her move. */
export function teleport(context: BattleContext, fighter: Fighter, power: Power, choice: Choice): Ruling<GardenRecord> {
  const { state, ledger } = context;
  const isStep = power.effect === "step";
  const arrange = placing(context, fighter, inBattle(state, fighter) ? choice : { ...choice, targets: [] });
  return {
    warning: (isStep ? moveWarning : actionWarning)(state, fighter) ?? warmthWarning(fighter, power),
    run() {
      arrange();
      ledger.add(fighter, "warmth", -power.cost);
      if (isStep) spendMove(context, fighter);
      else spendAction(context, fighter);
      if (isStep && hasTurn(state, fighter)) ledger.set(fighter, "stepped", roundOf(state));
      return simpleAction(context, "teleport", fighter.id, power);
    },
  };
}
