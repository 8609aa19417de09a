/** The range between each pair, and the ways to change it. */
import type { ChoiceOf } from "../../../../engine/choice.ts";
import { requireGm, type Ruling, withoutCard } from "../../../../engine/rule.ts";
import { battleOf, fighterOf, hasTurn, inBattle, membersOf, roundOf } from "../../../../engine/state.ts";
import { clamp } from "../../../../engine/util/records.ts";
import { cannot } from "../../../../engine/util/refusal.ts";
import type { GardenChoice } from "../choices.ts";
import type { Power } from "../powers.ts";
import { BANDS, CLOSE, EXTREME, MEDIUM } from "../vocabulary.ts";
import { actionWarning, moveWarning, spendAction, spendMove, warmthWarning } from "./costs.ts";
import { type Fighter, isInFight, sideOf } from "./fighter.ts";
import type { GardenRecord } from "./records.ts";
import {
  type BattleContext,
  type BattleState,
  interruptible,
  no,
  type RangeKey,
  type Rule,
  simpleAction,
} from "./state.ts";
import { useEvent } from "../../../../engine/events.ts";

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

export const move: Rule<"move"> = (context, { by, targets, direction }) => {
  const { state } = context;
  const fighter = fighterOf(state, by);
  if (!inBattle(state, fighter)) throw cannot("notBegun");
  if (targets.length > 1) throw no("oneStep");
  const others = targets.length
    ? othersNamed(context, fighter, targets)
    : membersOf(state).filter((each) => sideOf(each) !== sideOf(fighter) && isInFight(each));
  const next = (other: Fighter): number =>
    clamp(rangeOf(state, fighter, other) + (direction === "closer" ? -1 : 1), CLOSE, EXTREME);
  if (others.every((other) => next(other) === rangeOf(state, fighter, other)))
    throw no(direction, { name: fighter.name });
  return {
    warning: moveWarning(state, fighter),
    run() {
      for (const other of others) setRange(context, fighter, other, next(other));
      spendMove(context, fighter);
      return simpleAction(context, "move", by);
    },
  };
};

export type Placing = ChoiceOf<GardenChoice, "use" | "place">;

function placing(context: BattleContext, fighter: Fighter, { targets, ranges = [] }: Placing): () => void {
  if (!ranges.every((range) => BANDS[range])) throw no("band");
  const others = othersNamed(context, fighter, targets);
  return () => others.forEach((other, index) => setRange(context, fighter, other, ranges[index] ?? CLOSE));
}

/** The GM sets ranges at any time, and nobody spends anything. */
export const place: Rule<"place"> = (context, choice) => {
  requireGm(context);
  return withoutCard(placing(context, fighterOf(context.state, choice.by), choice));
};

/** Heart Jump takes her action, and Heart Step her move. */
export function teleport(
  context: BattleContext,
  fighter: Fighter,
  power: Power,
  choice: Placing,
): Ruling<GardenRecord> {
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
      context.events.push(useEvent(fighter.id, power));
      return interruptible(simpleAction(context, "teleport", fighter.id, power), { ...choice, item: power.id });
    },
  };
}
