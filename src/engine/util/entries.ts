import { plainName } from "./typed-input.ts";

/** An item, as far as telling it from others goes. */
export interface Named {
  type: string;
  slug: string;
  name: string;
}

/** By slug where both have one, so that renaming an item does not make it a different one. */
export function sameEntry(a: Named, b: Named): boolean {
  return a.type === b.type && (a.slug && b.slug ? a.slug === b.slug : plainName(a.name) === plainName(b.name));
}

/** The first of each entry that occurs more than once. */
export function distinct<Each extends Named>(entries: readonly Each[]): Each[] {
  const [slugs, names, loose] = [new Set<string>(), new Set<string>(), new Set<string>()];
  // As `sameEntry` has it, without comparing every pair.
  return entries.filter(({ type, slug, name }) => {
    const [bySlug, byName] = [`${type} ${slug}`, `${type} ${plainName(name)}`];
    const isNew = slug ? !slugs.has(bySlug) && !loose.has(byName) : !names.has(byName);
    (slug ? slugs : loose).add(slug ? bySlug : byName);
    names.add(byName);
    return isNew;
  });
}
