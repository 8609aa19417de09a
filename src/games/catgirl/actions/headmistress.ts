/** Running a scene: who is in it, and how it ends. */
import { recordOf } from "../../../engine/util/records.ts";
import { partyAmong, worldActors } from "../../../foundry/battle/actors.ts";
import { NO_BATTLE } from "../../../foundry/battle/adapter.ts";
import type { Posted } from "../../../foundry/games/options.ts";
import type { Roster } from "../../../foundry/games/roster.ts";
import { sendChoice } from "../../../foundry/sockets/send.ts";
import { adapter } from "../data/adapter.ts";
import { asAvenger, type AvengerActor, isAvenger, isHero } from "../data/avenger.ts";
import { sceneLog } from "../data/scene-log.ts";
import { MARKS } from "../rules/avenger.ts";
import { sceneId } from "../rules/battle/state.ts";
import { CATGIRL } from "../rules/vocabulary.ts";

export const party = (): AvengerActor[] => partyAmong(worldActors().filter(isAvenger), isHero);

const UNHURT = { hp: { value: null }, realDamage: 0, marks: recordOf(MARKS, () => false) };

export const endScene = (): Posted =>
  sendChoice(adapter, { kind: "endScene", scene: sceneId({ scenery: [sceneLog()] }), battle: NO_BATTLE }, "public");

export const wreckScenery = (): Posted => sendChoice(adapter, { kind: "scenery" }, "public");

export const revive = (actor: Actor.Implementation): Posted =>
  sendChoice(adapter, { kind: "revive", by: asAvenger(actor).uuid }, "public");

export const ROSTER: Roster = {
  game: CATGIRL,
  label: "MH.Catgirl.Board.Recruit",
  packs: ["catgirl-foes"],
  heroPack: "catgirl-avengers",
  party,
  joinsAs: (actor) => asAvenger(actor) && { role: "foe", fresh: UNHURT },
};
