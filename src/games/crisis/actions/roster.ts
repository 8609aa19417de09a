/** Bringing heroines, monsters and traps into a battle. */
import { enlistParty, recruit } from "../../../foundry/battle/roster.ts";
import type { Roster } from "../../../foundry/games/roster.ts";
import { sourceOf } from "../../../foundry/helpers/boundary.ts";
import { flagPath } from "../../../foundry/helpers/system.ts";
import { sendChoice } from "../../../foundry/sockets/send.ts";
import { asCharacter, isCharacter, party } from "../data/actors.ts";
import { adapter } from "../data/adapter.ts";
import { isHeroine } from "../data/heroine.ts";
import { isTrap, UNSPRUNG } from "../data/trap.ts";
import { CRISIS } from "../rules/vocabulary.ts";

const UNHURT = { hp: { value: null }, mp: { value: null } };

/** When the party is surrounded, newcomers are spread over the directions. */
async function dealOut(combat: Combat.Implementation, actors: Actor.Implementation[]): Promise<void> {
  const directions = Number(sourceOf(combat, flagPath("lanes")) ?? 1);
  const targets = actors.map(({ uuid }) => uuid);
  if (directions > 1) await sendChoice(adapter, { kind: "surround", battle: combat.uuid, directions, targets });
}

export async function addParty(combat: Combat.Implementation): Promise<void> {
  await dealOut(combat, await enlistParty(CRISIS, combat, party()));
}

export async function addToBattle(
  combat: Combat.Implementation,
  actor: Actor.Implementation,
  count = 1,
): Promise<Actor.Implementation[]> {
  const role = isTrap(actor) ? "scenery" : isHeroine(asCharacter(actor)) ? "hero" : "foe";
  const added = await recruit(CRISIS, combat, { actor, count, role, fresh: role === "scenery" ? UNSPRUNG : UNHURT });
  await dealOut(combat, added);
  return added;
}

export const ROSTER: Roster = {
  label: "MH.Crisis.Board.Recruit",
  packs: ["crisis-monsters", "crisis-traps"],
  heroPack: "crisis-heroines",
  isRecruit: (actor) => (isCharacter(actor) || isTrap(actor)) && !party().some(({ uuid }) => uuid === actor.uuid),
  addParty,
  addToBattle,
};
