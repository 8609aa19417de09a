/** Follows one fighter through the forecast, so that her numbers are worked out once for each set of statuses and bonuses. */
import { actCount, type DerivedStats, deriveStats, type Fighter } from "../rules/battle/fighter.ts";

interface Known {
  derived: DerivedStats;
  /** Where each change of a status or bonus has led from here, by its key and then its new value. */
  next: Map<string, Map<unknown, Known>>;
}

/** Larger than any that a battle of sensible characters reaches. Past it, her numbers are worked out each time. */
const MAX_CACHED = 20_000;

function find(all: Map<string, Known>, fighter: Fighter): Known {
  const derived = deriveStats(fighter);
  const bonuses = derived.lasting.map((key) => `${key}=${fighter.values[key]?.value}`);
  const signature = [...derived.build.statuses, ...bonuses].join();
  const known = all.get(signature) ?? { derived, next: new Map() };
  if (all.size < MAX_CACHED) all.set(signature, known);
  return known;
}

export class StatsCache {
  acts: number;
  derived: DerivedStats;
  /** All her battles share it. */
  readonly #all: Map<string, Known>;
  #known: Known;

  private constructor(all: Map<string, Known>, known: Known, acts: number) {
    this.#all = all;
    this.#known = known;
    this.derived = known.derived;
    this.acts = acts;
  }

  static of(fighter: Fighter): StatsCache {
    const all = new Map<string, Known>();
    return new StatsCache(all, find(all, fighter), actCount(fighter));
  }

  fork(): StatsCache {
    return new StatsCache(this.#all, this.#known, this.acts);
  }

  replaced(fighter: Fighter, key: string, to: unknown): void {
    if (key.startsWith("act.")) this.acts += to ? 1 : -1;
    if (!key.startsWith("status.") && !key.startsWith("lasting.")) return;
    const { next } = this.#known;
    const value = typeof to === "object" && to && "value" in to ? to.value : to;
    const known = next.get(key)?.get(value) ?? find(this.#all, fighter);
    if (!next.get(key)?.has(value) && this.#all.size < MAX_CACHED)
      next.set(key, (next.get(key) ?? new Map<unknown, Known>()).set(value, known));
    this.#known = known;
    this.derived = known.derived;
  }
}
