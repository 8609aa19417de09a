/** Bringing knights and foes into a battle. */
import { enlistParty, recruit } from "../../../foundry/battle/roster.ts";
import type { Roster } from "../../../foundry/games/roster.ts";
import { asCharacter, isCharacter, isKnight, party } from "../data/actors.ts";
import { GARDEN } from "../rules/vocabulary.ts";

const UNHURT = { hp: { value: null }, warmth: { value: null } };

export const addParty = (combat: Combat.Implementation): Promise<Actor.Implementation[]> =>
  enlistParty(GARDEN, combat, party());

export function addToBattle(
  combat: Combat.Implementation,
  actor: Actor.Implementation,
  count = 1,
): Promise<Actor.Implementation[]> {
  return recruit(GARDEN, combat, { actor, count, role: isKnight(asCharacter(actor)) ? "hero" : "foe", fresh: UNHURT });
}

export const ROSTER: Roster = {
  label: "MH.Garden.Board.Recruit",
  packs: ["garden-foes"],
  heroPack: "garden-knights",
  isRecruit: (actor) => isCharacter(actor) && !party().some(({ uuid }) => uuid === actor.uuid),
  addParty,
  addToBattle,
};
