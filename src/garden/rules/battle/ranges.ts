/** The range between each pair, and the ways to change it. */
import type { Choice } from "../../../core/steps/choice.ts";
import { requireGm, type Ruling } from "../../../core/steps/step.ts";
import { clamp } from "../../../core/values/records.ts";
import { cannot } from "../../../core/values/refusal.ts";
import type { Power } from "../powers.ts";
import { CLOSE, EXTREME, MEDIUM } from "../vocabulary.ts";
import { actionObjection, moveObjection, spendAction, spendMove, warmthObjection } from "./costs.ts";
import { type Fighter, isInFight, sideOf } from "./fighter.ts";
import { deed, type GardenStory, type Rule } from "./stories.ts";
import {
  battleOf,
  fighterOf,
  hasTurn,
  inBattle,
  membersOf,
  no,
  type Play,
  type RangeKey,
  roundOf,
  type World,
} from "./world.ts";

/** The lower id comes first, unless the pair was stored before one of them became a token and took its id. */
function keyOf({ battle }: World, a: Fighter, b: Fighter): RangeKey {
  const [low, high] = a.id < b.id ? [a.id, b.id] : [b.id, a.id];
  const reversed: RangeKey = `range ${high} ${low}`;
  return battle?.values[reversed] !== undefined ? reversed : `range ${low} ${high}`;
}

export const pairIn = (key: string): string[] => key.split(" ").slice(1);

export const rangeOf = (world: World, a: Fighter, b: Fighter): number =>
  a === b ? CLOSE : (world.battle?.values[keyOf(world, a, b)] ?? MEDIUM);

function setRange({ world, ledger }: Play, a: Fighter, b: Fighter, range: number): void {
  if (range !== rangeOf(world, a, b)) ledger.set(battleOf(world), keyOf(world, a, b), range);
}

function othersNamed(play: Play, fighter: Fighter, ids: readonly string[]): Fighter[] {
  return ids.map((id) => {
    const other = fighterOf(play.world, id);
    if (other.presence === "hidden" && !play.gm) throw cannot("unseen");
    if (other === fighter) throw no("herself", { name: fighter.name });
    if (![fighter, other].every((each) => membersOf(play.world).includes(each)))
      throw cannot("elsewhere", { name: other.name });
    return other;
  });
}

/** `option` is `closer` or `farther`. Without a target she moves against the whole other side. */
export const move: Rule = (play, { by, targets, option }) => {
  const { world } = play;
  const fighter = fighterOf(world, by);
  if (!inBattle(world, fighter)) throw cannot("notBegun");
  if (targets.length > 1 || !["closer", "farther"].includes(option)) throw no("oneStep");
  const others = targets.length
    ? othersNamed(play, fighter, targets)
    : membersOf(world).filter((each) => sideOf(each) !== sideOf(fighter) && isInFight(each));
  const next = (other: Fighter): number =>
    clamp(rangeOf(world, fighter, other) + (option === "closer" ? -1 : 1), CLOSE, EXTREME);
  if (others.every((other) => next(other) === rangeOf(world, fighter, other))) throw no(option, { name: fighter.name });
  return {
    objection: moveObjection(world, fighter),
    run() {
      for (const other of others) setRange(play, fighter, other, next(other));
      spendMove(play, fighter);
      return deed(play, "move", by);
    },
  };
};

/** `option` has one digit for each target: her new range to it. A target without one is at close range. */
function placing(play: Play, fighter: Fighter, { targets, option }: Choice): () => void {
  if (!/^[0-3]*$/.test(option)) throw no("band");
  const others = othersNamed(play, fighter, targets);
  return () => others.forEach((other, index) => setRange(play, fighter, other, Number(option[index] ?? CLOSE)));
}

/** The GM sets ranges at any time, and nobody spends anything. */
export const place: Rule = (play, choice) => {
  requireGm(play);
  const arrange = placing(play, fighterOf(play.world, choice.by), choice);
  return {
    run() {
      arrange();
      return null;
    },
  };
};

/** Heart Jump takes her action, and Heart Step her move. */
export function teleport(play: Play, fighter: Fighter, power: Power, choice: Choice): Ruling<GardenStory> {
  const { world, ledger } = play;
  const isStep = power.effect === "step";
  const arrange = placing(play, fighter, inBattle(world, fighter) ? choice : { ...choice, targets: [] });
  return {
    objection: (isStep ? moveObjection : actionObjection)(world, fighter) ?? warmthObjection(fighter, power),
    run() {
      arrange();
      ledger.add(fighter, "warmth", -power.cost);
      if (isStep) spendMove(play, fighter);
      else spendAction(play, fighter);
      if (isStep && hasTurn(world, fighter)) ledger.set(fighter, "stepped", roundOf(world));
      return deed(play, "teleport", fighter.id, power);
    },
  };
}
