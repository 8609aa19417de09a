import { sum } from "../../src/engine/util/lines.ts";

export interface Favourite {
  name: string;
  move: string;
  share: number;
}

/** Counts what each character spends her actions on. */
export class Favourites {
  readonly #counts = new Map<string, Map<string, number>>();

  add(name: string, move: string): void {
    const hers = this.#counts.get(name) ?? new Map<string, number>();
    this.#counts.set(name, hers.set(move, (hers.get(move) ?? 0) + 1));
  }

  get all(): Favourite[] {
    return [...this.#counts].map(([name, hers]) => {
      const [move = "", count = 0] = [...hers].sort((a, b) => b[1] - a[1])[0] ?? [];
      return { name, move, share: count / sum([...hers.values()]) };
    });
  }
}
