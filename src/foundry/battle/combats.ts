/** A battle's turn state as Foundry's tracker holds it, so that the tracker shows the truth and the GM can edit it there. */
import type { Presence } from "../../engine/state.ts";
import type { TurnState } from "../../engine/turn-state.ts";
import { sourceOf } from "../helpers/boundary.ts";
import { flagPath } from "../helpers/system.ts";
import { stampOn } from "./step-log.ts";

/** The host's count of steps when the combat was made. Foundry may load its combats in any order. */
export const MADE_AT = flagPath("madeAt");

const madeAt = (combat: Combat.Implementation): number => Number(sourceOf(combat, MADE_AT)) || 0;

/** Oldest first. */
export const allCombats = (): Combat.Implementation[] =>
  game.combats.contents.toSorted((a, b) => madeAt(a) - madeAt(b));

export const combatAt = (id: unknown): Combat.Implementation | undefined =>
  game.combats.contents.find(({ uuid }) => uuid === id);

export function actorsIn(combat: Combat.Implementation): Actor.Implementation[] {
  return combat.combatants.contents.flatMap(({ actor }) => actor ?? []);
}

/** Those that have begun, the one played last coming first. A battle that was left open then gets in nobody's way. */
export const runningCombats = (): Combat.Implementation[] =>
  allCombats()
    .filter(({ round }) => round > 0)
    .sort((a, b) => stampOn(b.uuid) - stampOn(a.uuid));

/** A battle that has begun comes before one that is being prepared. */
export function combatOf(id: string): Combat.Implementation | undefined {
  return [...runningCombats(), ...allCombats()].find((combat) => actorsIn(combat).some(({ uuid }) => uuid === id));
}

export function presenceIn(combat: Combat.Implementation | undefined, id: string): Presence {
  const combatant = combat?.combatants.find(({ actor }) => actor?.uuid === id);
  return combatant?.defeated ? "out" : combatant?.hidden ? "hidden" : "here";
}

const [byName, byId] = [new Intl.Collator("en", { numeric: true }), new Intl.Collator("en")];

/** Their UUIDs, in the fixed order that breaks the last ties. */
export function memberIds(actors: readonly Actor.Implementation[]): string[] {
  const sorted = actors.toSorted((a, b) => byName.compare(a.name, b.name) || byId.compare(a.uuid, b.uuid));
  return [...new Set(sorted.map(({ uuid }) => uuid))];
}

export function readTurnState(combat: Combat.Implementation): TurnState {
  const { round } = combat;
  const done = sourceOf(combat, flagPath("done"));
  return {
    round,
    reached: Number(sourceOf(combat, flagPath("reached")) ?? 0),
    turn: (round > 0 && combat.combatant?.actor?.uuid) || "",
    done: Array.isArray(done) ? done.map(String) : [],
    order: combat.turns.flatMap(({ actor, initiative }) =>
      actor && initiative !== null ? { id: actor.uuid, initiative: Math.floor(initiative) } : [],
    ),
  };
}
