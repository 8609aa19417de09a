/** Finding a game's characters among the world's actors. */
import { actorList } from "../helpers/arguments.ts";
import { sourceOf } from "../helpers/boundary.ts";
import { flagPath } from "../helpers/system.ts";
import { actorsIn, presenceIn, runningCombats } from "./combats.ts";
import { battleOfCopy, placedId } from "./copies.ts";
import { targetedActors } from "./targets.ts";
import { tokensOf } from "./tokens.ts";

export type MaybeActor = Actor.Implementation | null | undefined;

export const worldActors = (): Actor.Implementation[] => game.actors.contents;

export const targetIds = (targets: unknown): string[] =>
  actorList(targets, "MH.Refusal.Targets").map(({ uuid }) => placedId(uuid));

const inHerBattles = (): Actor.Implementation[] =>
  runningCombats()
    .filter((combat) => actorsIn(combat).some(({ isOwner }) => isOwner))
    .flatMap((combat) => actorsIn(combat).filter(({ uuid }) => presenceIn(combat, uuid) !== "hidden"));

/** Those whom this user may be offered by name: her targets first, then those of her battles, then her sidebar and the party. */
export const knownActors = (): Actor.Implementation[] => [
  ...new Set([
    ...targetedActors(),
    ...inHerBattles(),
    ...worldActors().filter((actor) => actor.visible || actor.hasPlayerOwner || isCompanion(actor)),
  ]),
];

/** Whether this user could point her out: in her sidebar, on a map, or as another player's character. */
export function isKnownTo(user: User.Implementation, actor: MaybeActor): boolean {
  if (!actor) return user.isGM;
  return (
    actor.hasPlayerOwner ||
    isCompanion(actor) ||
    actor.testUserPermission(user, "LIMITED") ||
    tokensOf(actor).some(({ hidden, parent }) => !hidden && parent === game.scenes.active)
  );
}

export const knownIds = (): string[] => knownActors().map(({ uuid }) => uuid);

export const COMPANION = flagPath("companion");

/** One whom nobody plays, and who was brought along to make up the numbers. */
export const isCompanion = (actor: Actor.Implementation): boolean =>
  !actor.hasPlayerOwner && sourceOf(actor, COMPANION) === true;

/** Those that players own, and their companions. While no player owns one, all that are `meant` for players. */
export function partyAmong<Hero extends Actor.Implementation>(
  actors: readonly Hero[],
  meant: (hero: Hero) => boolean = () => true,
): Hero[] {
  const heroes = actors.filter((actor) => !battleOfCopy(actor));
  const owned = heroes.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return owned.length ? [...owned, ...heroes.filter(isCompanion)] : heroes.filter(meant);
}
