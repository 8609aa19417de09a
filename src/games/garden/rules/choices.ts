/** All that can be chosen in Heaven's Garden, besides what every game has. */
import { inAmount, oneOf, type RequestField, type RequestFields, yesOrNo } from "../../../engine/choice-request.ts";

export const DIRECTIONS = ["closer", "farther"] as const;

export type GardenChoice =
  /**
   * Without an item it is a Drive attack. A teleport has her new range to each target in `ranges`, and a target that has
   * none there is at close range.
   */
  | { kind: "use"; by: string; item: string; targets: string[]; extraDice?: number; ranges?: number[] }
  /** Without a target she moves against the whole other side. */
  | { kind: "move"; by: string; targets: string[]; direction: (typeof DIRECTIONS)[number] }
  | { kind: "place"; by: string; targets: string[]; ranges?: number[] }
  | { kind: "hold" | "other"; by: string }
  /** It names the shape, so that a second click cannot turn her back. */
  | { kind: "transform"; by: string; transformed: boolean }
  /** Without `by` it is the GM's rest for all of `targets`. */
  | { kind: "rest"; by?: string; targets?: string[] }
  | { kind: "defend"; card: string; row: number; by: string }
  | { kind: "shield"; card: string; row: number; by: string; item: string }
  | { kind: "interrupt" | "letPass" | "resume"; card: string; by: string };

/** One digit for each. */
const ranges: RequestField<number[] | undefined> = {
  read: ({ option }) => [...option].map(Number),
  write: (all = []) => ({ option: all.join("") }),
};

export const REQUEST_FIELDS: RequestFields<GardenChoice> = {
  use: { extraDice: inAmount, ranges },
  move: { direction: oneOf(DIRECTIONS) },
  place: { ranges },
  transform: { transformed: yesOrNo() },
};
