/** Reads data that another client or an older version wrote. What is missing or malformed comes out blank. */
import { clamp } from "./records.ts";

export const MAX_TEXT = 200;
const MAX_AMOUNT = 9999;
const MAX_ENTRIES = 200;

export const looseText = (value: unknown): string => (typeof value === "string" ? value.slice(0, MAX_TEXT) : "");

export const looseInteger = (value: unknown): number =>
  Number.isInteger(value) ? clamp(Number(value), -MAX_AMOUNT, MAX_AMOUNT) : 0;

export const looseList = (value: unknown): unknown[] => (Array.isArray(value) ? value.slice(0, MAX_ENTRIES) : []);

/** Without repeats. */
export const looseIds = (value: unknown): string[] => [...new Set(looseList(value).map(looseText))];

export const looseFields = (value: unknown): Record<string, unknown> => (typeof value === "object" ? { ...value } : {});
