/** All that can be chosen in Catgirl Avengers, besides what every game has. */
import { inAmount, inOption, oneOf, type RequestFields, yesOrNo } from "../../../engine/choice-request.ts";
import { DIFFICULTIES, type Difficulty } from "./vocabulary.ts";

export const OVERRIDES = ["amount", "real", "saved", "armour"] as const;

export type CatgirlChoice =
  /** Without an item it is a plain blow. */
  | { kind: "use"; by: string; item: string; targets: string[]; difficulty?: Difficulty; modifier?: number }
  | { kind: "save"; card: string; row: number; by: string }
  /** `value` is the field's new value and not a difference, so that a second click changes nothing more. */
  | { kind: "override"; card: string; row: number; field: (typeof OVERRIDES)[number]; value: number }
  /** It is about a move's card, or about a plain check, whose roller is its target. */
  | { kind: "declare"; card?: string; check?: string; success: boolean; targets?: string[] }
  /** `scene` is the one that she saw, so that two presses at once end one scene. */
  | { kind: "endScene"; scene: string; battle?: string }
  | { kind: "revive"; by: string }
  | { kind: "scenery" | "changeMode" };

export const REQUEST_FIELDS: RequestFields<CatgirlChoice> = {
  use: {
    difficulty: { read: ({ option }) => DIFFICULTIES.find((each) => each === option), write: (option) => ({ option }) },
    modifier: inAmount,
  },
  override: { field: oneOf(OVERRIDES), value: inAmount },
  declare: { success: yesOrNo("success", "failure") },
  endScene: { scene: inOption },
};
