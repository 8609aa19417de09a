/** Copies of a monster or trap that last one battle. They are world actors, because a battle may have no scene. */
import { actorAt, createActors, deleteActors, sourceOf } from "../helpers/boundary.ts";
import { flagPath, SYSTEM_ID } from "../helpers/system.ts";
import { lookup } from "./actor-lookups.ts";
import { actorsIn, allCombats, combatAt } from "./combats.ts";
import { allScenes, allTokens } from "./tokens.ts";

export const battleOfCopy = (actor: Actor.Implementation): unknown => sourceOf(actor, flagPath("copyFor"));

const allCopies = lookup((actors) => actors.filter(battleOfCopy));

export const copiesFor = (combat: Combat.Implementation): Actor.Implementation[] =>
  allCopies().filter((actor) => battleOfCopy(actor) === combat.uuid);

/** A battle's copy fights as its token once it has been placed, though a macro may still hold the copy itself. */
export function placedId(id: string): string {
  const copy = actorAt(id);
  const combat = copy && !copy.isToken && combatAt(battleOfCopy(copy));
  return (combat && combat.combatants.find(({ actorId }) => actorId === copy.id)?.actor?.uuid) || id;
}

/** Numbers them when there is more than one, going on from those already there. */
function namesFor(name: string, count: number, taken: string[]): string[] {
  if (count === 1 && !taken.includes(name) && !taken.includes(`${name} 1`)) return [name];
  const first = taken.includes(name) ? 2 : 1;
  const numbered = Array.from({ length: count + taken.length }, (_, index) => `${name} ${first + index}`);
  return numbered.filter((each) => !taken.includes(each)).slice(0, count);
}

/** `fresh` holds the fields of `system` that a copy does not inherit, such as its wounds. No copy takes the name of one who is `joining`. */
export function makeCopies(
  combat: Combat.Implementation,
  original: Actor.Implementation,
  count: number,
  fresh: object,
  joining: Actor.Implementation[] = [],
  flags: object = {},
): Promise<Actor.Implementation[]> {
  // Its statistics might call it a duplicate, which would give each copy an identity of its own.
  const { _id, _stats, folder, ownership, ...source } = original.toObject();
  const taken = [...copiesFor(combat), ...actorsIn(combat), ...joining].map(({ name }) => name);
  const data = namesFor(original.name, count, taken).map((name) =>
    foundry.utils.mergeObject(structuredClone(source), {
      name,
      system: fresh,
      prototypeToken: { name },
      flags: { [SYSTEM_ID]: { ...flags, copyFor: combat.uuid } },
    }),
  );
  return createActors(data);
}

/** Their tokens go first, since a token with no actor is of no use to anyone. */
export async function deleteCopies(copies: Actor.Implementation[]): Promise<void> {
  for (const scene of allScenes()) {
    const ids = scene.tokens
      .filter(({ actorId }) => copies.some(({ id }) => id === actorId))
      .flatMap(({ id }) => id ?? []);
    if (ids.length) await scene.deleteEmbeddedDocuments("Token", ids);
  }
  await deleteActors(copies);
}

/** For one who has left the battle. The GM may have pasted more tokens of the same copy, and they keep it. */
export async function dismissCopy({ id, token }: Actor.Implementation): Promise<void> {
  if (token?.id && token.parent?.tokens.has(token.id)) await token.delete();
  const inUse =
    allTokens().some(({ actorId }) => actorId === id) ||
    allCombats().some(({ combatants }) => combatants.some(({ actorId }) => actorId === id));
  if (!inUse) await deleteActors(allCopies().filter((copy) => copy.id === id));
}

export function sweepCopies(): Promise<void> {
  const living = allCombats().map(({ uuid }): unknown => uuid);
  return deleteCopies(allCopies().filter((actor) => !living.includes(battleOfCopy(actor))));
}
