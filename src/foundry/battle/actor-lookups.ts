/** Searches of the world's actors that every step would repeat. A long campaign has too many for that. */
let version = 0;

export function followActors(): void {
  for (const hook of ["createActor", "deleteActor"] as const) Hooks.on(hook, () => version++);
  Hooks.on("updateActor", (_actor, changed) => {
    if ("name" in changed || "type" in changed || foundry.utils.getProperty(changed, "system.identity") !== undefined)
      version++;
  });
}

/** `search` may go only by which actors there are, by their names, types and identities, and by what never changes. */
export function lookup<Found>(search: (actors: Actor.Implementation[]) => Found): () => Found {
  let last: { at: string; found: Found } | undefined;
  return () => {
    const at = `${version} ${game.actors.size}`;
    if (last?.at !== at) last = { at, found: search(game.actors.contents) };
    return last.found;
  };
}
