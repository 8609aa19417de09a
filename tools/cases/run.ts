import { CATGIRL_CASES } from "./catgirl.ts";
import { CRISIS_CASES } from "./crisis.ts";
import { GARDEN_CASES } from "./garden.ts";

export interface Case {
  kind: string;
  given: never;
  expect: unknown;
}

const ADAPTERS: Record<string, ((given: never) => object) | undefined> = {
  ...CRISIS_CASES,
  ...GARDEN_CASES,
  ...CATGIRL_CASES,
};

const TOLERANCE = 1e-9;

function matches(actual: unknown, expected: unknown): boolean {
  if (typeof actual === "number" && typeof expected === "number") return Math.abs(actual - expected) <= TOLERANCE;
  if (typeof actual !== "object" || typeof expected !== "object" || !actual || !expected) return actual === expected;
  const keys = new Set([...Object.keys(actual), ...Object.keys(expected)]);
  return [...keys].every((key) => matches(Reflect.get(actual, key), Reflect.get(expected, key)));
}

/** What is wrong with the case, or `null` when it passes. */
export function failureOf({ kind, given, expect }: Case): string | null {
  const adapter = Object.hasOwn(ADAPTERS, kind) ? ADAPTERS[kind] : undefined;
  if (!adapter) return `unknown kind ${kind}`;
  try {
    const actual = adapter(given);
    return matches(actual, expect)
      ? null
      : `${kind} gave ${JSON.stringify(actual)}, expected ${JSON.stringify(expect)}`;
  } catch (error) {
    return `${kind} could not be run: ${(error as Error).message}`;
  }
}
