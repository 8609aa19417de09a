/** Bringing knights and foes into a battle. */
import { type Muster } from "../../core/games/muster.ts";
import type { Battlefield } from "../../core/table/combats.ts";
import { enlistParty, recruit } from "../../core/table/muster.ts";
import { asCharacter, isCharacter, isKnight, party } from "../data/cast.ts";
import { GARDEN } from "../rules/vocabulary.ts";

const UNHURT = { hp: { value: null }, warmth: { value: null } };

export const addParty = (combat: Battlefield): Promise<Actor.Implementation[]> => enlistParty(GARDEN, combat, party());

export function addToBattle(
  combat: Battlefield,
  actor: Actor.Implementation,
  count = 1,
): Promise<Actor.Implementation[]> {
  return recruit(GARDEN, combat, { actor, count, role: isKnight(asCharacter(actor)) ? "hero" : "foe", fresh: UNHURT });
}

export const MUSTER: Muster = {
  label: "MH.Garden.Board.Recruit",
  packs: ["garden-foes"],
  heroPack: "garden-knights",
  isRecruit: (actor) => isCharacter(actor) && !party().some(({ uuid }) => uuid === actor.uuid),
  addParty,
  addToBattle,
};
