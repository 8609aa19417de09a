/** Follows one fighter through the forecast, so that her numbers are worked out once for each stance in all its battles. */
import { actCount, type DerivedStats, deriveStats, type Fighter } from "../rules/battle/fighter.ts";

interface Known {
  derived: DerivedStats;
  /** Where each change of a status or bonus has led from here, by its key and then its new value. */
  next: Map<string, Map<unknown, Known>>;
}

/** Larger than any that a battle of sensible characters reaches. Past it, a new stance is worked out each time. */
const MAX_CACHED = 20_000;

export class Memory {
  acts = 0;
  readonly #fighter: Fighter;
  readonly #all = new Map<string, Known>();
  readonly #first: { acts: number; known: Known };
  #known: Known;

  constructor(fighter: Fighter) {
    this.#fighter = fighter;
    this.#known = this.#find();
    this.#first = { acts: actCount(fighter), known: this.#known };
    this.reset();
  }

  #find(): Known {
    const derived = deriveStats(this.#fighter);
    const signature = [
      ...derived.build.statuses,
      ...derived.lasting.map((key) => `${key}=${this.#fighter.values[key]?.value}`),
    ].join();
    const known = this.#all.get(signature) ?? { derived, next: new Map() };
    if (this.#all.size < MAX_CACHED) this.#all.set(signature, known);
    return known;
  }

  reset(): void {
    this.acts = this.#first.acts;
    this.#known = this.#first.known;
  }

  derived(): DerivedStats {
    return this.#known.derived;
  }

  replaced(key: string, to: unknown): void {
    const group = GROUPS.get(key) ?? learn(key);
    if (group === "act") this.acts += to ? 1 : -1;
    if (group !== "status" && group !== "lasting") return;
    const { next } = this.#known;
    const value = typeof to === "object" && to && "value" in to ? to.value : to;
    const known = next.get(key)?.get(value) ?? this.#find();
    if (!next.get(key)?.has(value) && this.#all.size < MAX_CACHED)
      next.set(key, (next.get(key) ?? new Map<unknown, Known>()).set(value, known));
    this.#known = known;
  }
}

const GROUPS = new Map<string, string>();

function learn(key: string): string {
  const [group = ""] = key.split(".");
  GROUPS.set(key, group);
  return group;
}
