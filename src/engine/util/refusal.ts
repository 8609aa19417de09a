export type Words = Record<string, string | number>;

/** Something a user asked for that cannot be done. `key` is the language key of the reason. */
export class Refusal extends Error {
  readonly key: string;
  readonly words: Words;

  constructor(key: string, words: Words = {}) {
    super(key);
    this.key = key;
    this.words = words;
  }
}

/** A reason from `MH.No`, which the games share. */
export const cannot = (key: string, words: Words = {}): Refusal => new Refusal(`MH.No.${key}`, words);

/** For a write that Foundry took without an error and did not make, as when a module's hook cancels it. */
export const notSaved = (name: string): Refusal => new Refusal("MH.Data.Refused", { name });

/** The most dice that one roll takes, well above any pool in play and below Foundry's own limit of 999. */
export const MAX_DICE = 500;

export function requireInteger(value: unknown, what: string, min: number, max: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  throw new Refusal(`MH.Refusal.Range.${what}`, { value: String(value), min, max });
}

/** A choice that the rules warn against. A GM can make it again with `force`. */
export class Warning extends Refusal {}

/** The reason that names the cards that rest on one which is being undone. Its `cards` are their ids, with spaces between. */
export const RESTED_ON = "MH.No.restedOn";
