import { type Part, PARTS } from "./vocabulary.ts";

export type PartState = "whole" | "cracked" | "splitting" | "broken";

export interface ArmourPart {
  part: Part;
  ap: number;
  max: number;
}

/** An armour lacks the parts to which it gives no AP. */
export function armourParts(full: Record<Part, number>, lost: Partial<Record<Part, number>> = {}): ArmourPart[] {
  return PARTS.filter((part) => full[part] > 0).map((part) => ({
    part,
    ap: Math.max(0, full[part] - (lost[part] ?? 0)),
    max: full[part],
  }));
}

export function partState({ ap, max }: ArmourPart): PartState {
  if (ap === 0) return "broken";
  if (ap === max) return "whole";
  return ap * 2 > max ? "cracked" : "splitting";
}
