import { findById } from "./util/memo.ts";
import { clamp } from "./util/records.ts";

/** Anything that a step can change: a character, a trap, a battle. Its id is its document's UUID. */
export interface Entity {
  id: string;
  name: string;
  img?: string;
  values: Record<string, unknown>;
  /** What has been worked out from its values. It is told of each one that is replaced. */
  cache?: { replaced(entity: Entity, key: string, to: unknown): void; fork(): Entity["cache"] };
}

interface Difference {
  by: number;
}

interface Replacement {
  from: unknown;
  to: unknown;
}

/**
 * What really happened to one value: a difference after clamping, or a replacement. In a card's history it has the
 * number of its `step`, since cards that wait for answers make their changes in among one another's.
 */
export type Change = { who: string; key: string; tag: string; step?: number } & (Difference | Replacement);

export interface Entities {
  fighters: Entity[];
  scenery: Entity[];
  battle: Entity | null;
}

export const entitiesOf = ({ fighters, scenery, battle }: Entities): Entity[] => [
  ...fighters,
  ...scenery,
  ...(battle ? [battle] : []),
];

export const findEntity = ({ fighters, scenery, battle }: Entities, id: string): Entity | undefined =>
  findById(fighters, id) ?? (battle?.id === id ? battle : findById(scenery, id));

export type Limits = (entity: Entity, key: string) => readonly [min: number, max: number];

/** Equality of stored data, in which a missing value and `null` are the same. */
export function same(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return (a ?? null) === (b ?? null);
  if (a === b) return true;
  const [left, right] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  for (const key in left) if (!same(left[key], right[key])) return false;
  for (const key in right) if (!(key in left) && !same(null, right[key])) return false;
  return true;
}

export function inverseOf(change: Change): Change {
  const { who, key, tag } = change;
  return "by" in change ? { who, key, tag, by: -change.by } : { who, key, tag, from: change.to, to: change.from };
}

/** The only way for rules to change anything, so that whatever they do can be written, finished and reversed. */
export class Ledger {
  /** What this step did, reversals included. */
  readonly changes: Change[] = [];
  /** What the card has done over all its steps and has not taken back. */
  history: Change[];
  readonly #entities: Entities;
  readonly #limits: Limits;
  #tag = "";
  #settled = 0;

  constructor(entities: Entities, limits: Limits, history?: readonly Change[]) {
    this.#entities = entities;
    this.#limits = limits;
    this.history = history ? [...history] : [];
  }

  /** Gives the difference that was really made. Adding 0 brings a value back within limits that have moved. */
  add(entity: Entity, key: string, amount: number): number {
    const current = entity.values[key];
    if (typeof current !== "number") return 0;
    const limits = this.#limits(entity, key);
    const by = clamp(current + amount, limits[0], limits[1]) - current;
    if (by === 0) return 0;
    entity.values[key] = current + by;
    this.#note({ who: entity.id, key, tag: this.#tag, by });
    return by;
  }

  set<Which extends Entity, Key extends keyof Which["values"] & string>(
    entity: Which,
    key: Key,
    to: Which["values"][Key],
  ): void {
    this.#replace(entity, key, to);
  }

  /** Like `set`, but recorded even if it is so already, so that it outlasts the undoing of whatever made it so. */
  affirm(entity: Entity, key: string, to: unknown): void {
    if (same(entity.values[key], to)) this.history.push({ who: entity.id, key, tag: this.#tag, from: to, to });
    else this.#replace(entity, key, to);
  }

  /** The changes that have been made since this was last asked. */
  unsettled(): Change[] {
    const fresh = this.changes.slice(this.#settled);
    this.#settled = this.changes.length;
    return fresh;
  }

  /** Marks the changes that `action` makes, so that they can be reversed apart from the rest of the card's. */
  tagged(tag: string, action: () => void): void {
    const outer = this.#tag;
    this.#tag = tag;
    action();
    this.#tag = outer;
  }

  /** Takes back the recorded changes with this tag, or all of them. A value that was replaced again since is kept. */
  reverse(tag?: string): void {
    const taken = this.history.filter((change) => tag === undefined || change.tag === tag);
    if (!taken.length) return;
    const kept = this.history.filter((change) => !taken.includes(change));
    this.#make(taken.reverse().map(inverseOf), (entity, change) => same(entity.values[change.key], change.from));
    this.history = kept;
  }

  /** Makes a step's changes on a new reading of the state. */
  replay(changes: readonly Change[]): void {
    this.#make(changes, () => true);
  }

  // Replacements come first because they move the limits, and each number is clamped once, after all its differences.
  #make(changes: readonly Change[], holds: (entity: Entity, change: { key: string; from: unknown }) => boolean): void {
    for (const id of new Set(changes.map(({ who }) => who))) {
      const entity = findEntity(this.#entities, id);
      if (!entity) continue;
      const sums = new Map<string, number>();
      for (const change of changes.filter(({ who }) => who === entity.id)) {
        if ("by" in change) sums.set(change.key, (sums.get(change.key) ?? 0) + change.by);
        else if (holds(entity, change)) this.#replace(entity, change.key, change.to);
      }
      for (const [key, amount] of sums) this.add(entity, key, amount);
    }
  }

  #replace(entity: Entity, key: string, to: unknown): void {
    const from = entity.values[key] ?? null;
    if (from === to || same(from, to)) return;
    entity.values[key] = to;
    entity.cache?.replaced(entity, key, to);
    this.#note({ who: entity.id, key, tag: this.#tag, from, to });
  }

  #note(change: Change): void {
    this.changes.push(change);
    this.history.push(change);
  }
}

/** One change for each value, leaving out those that end where they began. */
export function netChanges(changes: readonly Change[]): Change[] {
  const net = new Map<string, Change>();
  for (const change of changes) {
    const id = `${change.who} ${change.key}`;
    const first = net.get(id);
    if (first && "by" in first && "by" in change) net.set(id, { ...first, by: first.by + change.by });
    else net.set(id, first && "from" in first ? { ...change, from: first.from } : change);
  }
  return [...net.values()].filter((each) => ("by" in each ? each.by !== 0 : !same(each.from, each.to)));
}
