/** What fitting a battle has changed. The battle keeps it, so that it can be undone after a reload. */
import { sourceOf } from "../helpers/boundary.ts";
import { flagPath } from "../helpers/system.ts";

export const FIT = flagPath("fit");

export interface FitRecord {
  summary: string;
  /** The stored HP of each foe that was there before. */
  hp: { id: string; max: number; value: number | null }[];
  added: string[];
  /** The whole data of the copies that were taken out. */
  removed: { data: Record<string, unknown>; hidden: boolean }[];
}

export const fitOf = (combat: Combat.Implementation): FitRecord | undefined =>
  (sourceOf(combat, FIT) as FitRecord | null) ?? undefined;
