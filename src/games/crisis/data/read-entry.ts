/** Reads items into the plain data of the career's rules. */
import { sum } from "../../../engine/util/lines.ts";
import type { Entry } from "../rules/career/entries.ts";
import type { Bonus } from "../rules/numbers.ts";
import { STATS } from "../rules/vocabulary.ts";
import type { CrisisItem } from "./items.ts";

function bonusesOf({ name, system }: CrisisItem): Bonus[] {
  if ("stats" in system) return STATS.map((to) => ({ name, to, value: system.stats[to] }));
  return "bonuses" in system ? Object.values(system.bonuses).map(({ to, value }) => ({ name, to, value })) : [];
}

/** A heroine's own item is known by its id, and one of the catalogue by its UUID. */
export function entryOf(item: CrisisItem, id = item.id ?? ""): Entry {
  const common = { id, slug: item.system.slug, name: item.name, img: item.img ?? "", bonuses: bonusesOf(item) };
  switch (item.type) {
    case "specialty":
      return { ...common, type: item.type, table: item.system.table };
    case "spell": {
      const { school, timing, cost } = item.system;
      return { ...common, type: item.type, school, timing, cost };
    }
    case "crisisAbility":
      return { ...common, type: item.type };
    case "crisisAct":
      return { ...common, type: item.type, track: item.system.track, needs: item.system.needs };
    case "weapon":
    case "gear":
      return { ...common, type: item.type, cost: item.system.cost };
    case "armour": {
      const { cost, directValue, parts } = item.system;
      return { ...common, type: item.type, cost, directValue, ap: sum(Object.values(parts)) };
    }
    case "seal":
      return { ...common, type: item.type, track: item.system.track };
  }
}
