import { findById } from "../values/memo.ts";
import { clamp } from "../values/records.ts";

/** Anything that a step can change: a character, a trap, a battle. Its id is its document's UUID. */
export interface Subject {
  id: string;
  name: string;
  values: Record<string, unknown>;
  /** Told of each value that is replaced, so that what was worked out from it can be forgotten. */
  memory?: { replaced(key: string, to: unknown): void };
}

/** What really happened to one value: a difference after clamping, or a replacement. */
export type Change = { who: string; key: string; tag: string } & ({ by: number } | { from: unknown; to: unknown });

export type Limits<Each> = (subject: Each, key: string) => readonly [min: number, max: number];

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
export class Ledger<Each extends Subject = Subject> {
  /** What this step did, reversals included. */
  readonly changes: Change[] = [];
  /** What the card has done over all its steps and has not taken back. */
  record: Change[];
  readonly #subjects: readonly Each[];
  readonly #limits: Limits<Each>;
  #tag = "";
  #settled = 0;

  constructor(subjects: readonly Each[], limits: Limits<Each>, record?: readonly Change[]) {
    this.#subjects = subjects;
    this.#limits = limits;
    this.record = record ? [...record] : [];
  }

  /** Gives the difference that was really made. Adding 0 brings a value back within limits that have moved. */
  add(subject: Each, key: string, amount: number): number {
    const current = subject.values[key];
    if (typeof current !== "number") return 0;
    const limits = this.#limits(subject, key);
    const by = clamp(current + amount, limits[0], limits[1]) - current;
    if (by === 0) return 0;
    subject.values[key] = current + by;
    this.#note({ who: subject.id, key, tag: this.#tag, by });
    return by;
  }

  set<Which extends Each, Key extends keyof Which["values"] & string>(
    subject: Which,
    key: Key,
    to: Which["values"][Key],
  ): void {
    this.#replace(subject, key, to);
  }

  /** Like `set`, but recorded even if it is so already, so that it outlasts the undoing of whatever made it so. */
  affirm(subject: Each, key: string, to: unknown): void {
    if (same(subject.values[key], to)) this.record.push({ who: subject.id, key, tag: this.#tag, from: to, to });
    else this.#replace(subject, key, to);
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
    const taken = this.record.filter((change) => tag === undefined || change.tag === tag);
    if (!taken.length) return;
    const kept = this.record.filter((change) => !taken.includes(change));
    this.#make(taken.reverse().map(inverseOf), (subject, change) => same(subject.values[change.key], change.from));
    this.record = kept;
  }

  /** Makes a step's changes on a new reading of the world. */
  replay(changes: readonly Change[]): void {
    this.#make(changes, () => true);
  }

  // Replacements come first because they move the limits, and each number is clamped once, after all its differences.
  #make(changes: readonly Change[], holds: (subject: Each, change: { key: string; from: unknown }) => boolean): void {
    for (const id of new Set(changes.map(({ who }) => who))) {
      const subject = findById(this.#subjects, id);
      if (!subject) continue;
      const sums = new Map<string, number>();
      for (const change of changes.filter(({ who }) => who === subject.id)) {
        if ("by" in change) sums.set(change.key, (sums.get(change.key) ?? 0) + change.by);
        else if (holds(subject, change)) this.#replace(subject, change.key, change.to);
      }
      for (const [key, amount] of sums) this.add(subject, key, amount);
    }
  }

  #replace(subject: Each, key: string, to: unknown): void {
    const from = subject.values[key] ?? null;
    if (from === to || same(from, to)) return;
    subject.values[key] = to;
    subject.memory?.replaced(key, to);
    this.#note({ who: subject.id, key, tag: this.#tag, from, to });
  }

  #note(change: Change): void {
    this.changes.push(change);
    this.record.push(change);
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

/**
 * Splits an undone card's record from a later card's that set some of the same values. Those values stay, and undoing
 * the later card then takes them back to what they were before both.
 */
export function handOver(undone: readonly Change[], later: readonly Change[]): { undone: Change[]; later: Change[] } {
  const alike = (a: Change, b: Change): boolean =>
    "to" in a && "to" in b && a.who === b.who && a.key === b.key && same(a.to, b.to);
  return {
    undone: undone.filter((each) => !later.some((other) => alike(each, other))),
    later: later.map((each) => {
      const first = undone.find((other) => alike(each, other));
      return first && "to" in first && "to" in each && same(each.from, each.to) ? { ...each, from: first.from } : each;
    }),
  };
}
