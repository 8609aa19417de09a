import { type BattleAdapter, combatFor, readBaseState, type Scope } from "../../../foundry/battle/adapter.ts";
import { actorsIn } from "../../../foundry/battle/combats.ts";
import { actorAt, sourceOf } from "../../../foundry/helpers/boundary.ts";
import { flagPath } from "../../../foundry/helpers/system.ts";
import { SuccessPoolRoll } from "../dice/success-pool-roll.ts";
import type { BattleState, RangeKey } from "../rules/battle/state.ts";
import type { GardenChoice } from "../rules/choices.ts";
import { engine } from "../rules/engine.ts";
import { summonsOf } from "../rules/powers.ts";
import { GARDEN } from "../rules/vocabulary.ts";
import { isCharacter, party } from "./actors.ts";
import { readFighter, writeFighter } from "./fighters.ts";
import { isPower, powerFrom } from "./power.ts";

/** Stored as a list of pairs, because a key holds UUIDs and Foundry would split it at their dots. */
type StoredRanges = { pair: RangeKey; range: number }[];

function readRanges(combat: Combat.Implementation): Record<RangeKey, number | null> {
  const ranges = (sourceOf(combat, flagPath("ranges")) ?? []) as StoredRanges;
  return Object.fromEntries(ranges.map(({ pair, range }) => [pair, range]));
}

export function readState(scope: Scope): BattleState {
  const combat = combatFor(scope);
  const members = combat ? actorsIn(combat) : [];
  const actors = [...new Set([...members, ...party(), ...scope.ids.map(actorAt)])].filter(isCharacter);
  return {
    ...readBaseState(combat, isCharacter, readRanges),
    fighters: actors.map((actor) => readFighter(actor, members.includes(actor) ? combat : undefined)),
  };
}

export const adapter: BattleAdapter<BattleState, GardenChoice> = {
  game: GARDEN,
  engine,
  read: readState,
  write: writeFighter,
  summons: {
    of: (item) => (isPower(item) && item.system.effect === "summon" ? summonsOf(powerFrom(item)) : undefined),
    pack: "garden-foes",
    fresh: { hp: { value: null }, warmth: { value: null } },
  },
  battleFlags: ({ values: { clock: _clock, ...pairs } }) => ({
    [flagPath("ranges")]: Object.entries(pairs).flatMap(([pair, range]) => (range === null ? [] : { pair, range })),
  }),
  // Initiative's dice are plain ones.
  rollOf: (formula) => (formula.includes("cs") ? new SuccessPoolRoll(formula) : new foundry.dice.Roll(formula)),
};
