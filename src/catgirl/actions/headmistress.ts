/** Running a scene: who is in it, and how it ends. */
import type { Posted } from "../../core/games/game.ts";
import { type Muster } from "../../core/games/muster.ts";
import { ask } from "../../core/table/asking.ts";
import { partyAmong, worldActors } from "../../core/table/cast.ts";
import type { Battlefield } from "../../core/table/combats.ts";
import { enlistParty, recruit } from "../../core/table/muster.ts";
import { NO_BATTLE } from "../../core/table/rulebook.ts";
import { recordOf } from "../../core/values/records.ts";
import { asAvenger, type AvengerActor, isAvenger, isHero } from "../data/avenger.ts";
import { sceneLog } from "../data/scene-log.ts";
import { MARKS } from "../rules/avenger.ts";
import { CATGIRL } from "../rules/vocabulary.ts";

export const party = (): AvengerActor[] => partyAmong(worldActors().filter(isAvenger), isHero);

export const addParty = (combat: Battlefield): Promise<Actor.Implementation[]> => enlistParty(CATGIRL, combat, party());

const UNHURT = { hp: { value: null }, realDamage: 0, marks: recordOf(MARKS, () => false) };

export function addToBattle(
  combat: Battlefield,
  actor: Actor.Implementation,
  count = 1,
): Promise<Actor.Implementation[]> {
  return recruit(CATGIRL, combat, { actor: asAvenger(actor), count, role: "foe", fresh: UNHURT });
}

export const endScene = (): Posted =>
  ask(CATGIRL, { kind: "endScene", option: sceneLog().id, battle: NO_BATTLE }, "public");

export const wreckScenery = (): Posted => ask(CATGIRL, { kind: "scenery" }, "public");

export const revive = (actor: Actor.Implementation): Posted =>
  ask(CATGIRL, { kind: "revive", by: asAvenger(actor).uuid }, "public");

export const MUSTER: Muster = {
  label: "MH.Catgirl.Board.Recruit",
  packs: ["catgirl-foes"],
  heroPack: "catgirl-avengers",
  isRecruit: (actor) => isAvenger(actor) && !party().includes(actor),
  addParty,
  addToBattle,
};
