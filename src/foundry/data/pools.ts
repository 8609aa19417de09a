/**
 * A full pool is stored as `null`, so that it stays full while the maximum moves: a new heroine who is given her
 * specialties does not start out wounded.
 */
import { clamp } from "../../engine/util/records.ts";
import { sourceOf } from "../helpers/boundary.ts";

/** No pool that may go below 0 goes below this. */
export const LOWEST = -999;

export interface Pool {
  value: number | null;
  max: number;
}

export function storedPool(value: number, max: number, min = 0): number | null {
  return value >= max ? null : Math.max(min, value);
}

export function poolValue({ value, max }: Pool, min = 0): number {
  return clamp(value ?? max, min, max);
}

/** The pool as stored, which is what fields and battles change: an effect on it must not be saved along. */
export function storedValue(actor: Actor.Implementation, pool: string, max: number, min = 0): number {
  return poolValue({ value: sourceOf(actor, `system.${pool}.value`) as number | null, max }, min);
}
