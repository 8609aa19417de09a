/** All that can be chosen in Heroine Crisis, besides what every game has. */
import { inAmount, inOption, oneOf, type RequestFields, yesOrNo } from "../../../engine/choice-request.ts";
import { recordOf } from "../../../engine/util/records.ts";
import type { HitPlace } from "./battle/records.ts";
import { PARTS, type Row, ROWS, type Status, STATUSES } from "./vocabulary.ts";

/** One row of an attack's card. */
interface OnRow {
  card: string;
  row: number;
  by: string;
}

export type CrisisChoice =
  | { kind: "use" | "trigger"; by: string; item: string; targets: string[]; modifier?: number }
  | { kind: "act"; by: string; item: string }
  /** `item` is the weak point or the wind-up of its one target. With a blank `by`, the GM says that it is found. */
  | { kind: "probe"; by: string; item: string; targets: string[] }
  | { kind: "finisher" | "callBack"; by: string; targets: string[] }
  | { kind: "move"; by: string; to: Row; lane: number }
  | { kind: "transform"; by: string; transformed: boolean }
  | { kind: "shake"; by: string; status: Status }
  | { kind: "other" | "wait" | "flee" | "rest" | "turnDark"; by: string }
  /** When no card felled her, a target is the attacker, or `stranger` names one who has no actor. */
  | { kind: "charaloss"; by: string; targets: string[]; stranger?: string; modifier?: number }
  | { kind: "partyRest"; targets: string[] }
  | { kind: "reveal"; by: string; revealed: boolean }
  /** Each row is dealt out among the directions: its `targets` alone, if there are any. */
  | { kind: "surround"; directions: number; targets: string[]; battle?: string }
  | { kind: "split"; split: boolean }
  | { kind: "boost"; card: string; by: string; item: string }
  | { kind: "boostCheck"; check: string; by: string; item: string }
  | { kind: "unleash"; card: string; by: string }
  | (OnRow & { kind: "give"; amount: number })
  | (OnRow & { kind: "guard" | "boostGuard"; item: string })
  | (OnRow & { kind: "cover" | "uncover" | "reconsider" })
  | (OnRow & { kind: "take"; place: HitPlace });

export const REQUEST_FIELDS: RequestFields<CrisisChoice> = {
  ...recordOf(["use", "trigger"], () => ({ modifier: inAmount })),
  charaloss: { modifier: inAmount, stranger: inOption },
  move: { to: oneOf(ROWS), lane: inAmount },
  shake: { status: oneOf(STATUSES) },
  reveal: { revealed: yesOrNo() },
  transform: { transformed: yesOrNo() },
  surround: { directions: inAmount },
  split: { split: yesOrNo() },
  take: { place: oneOf([...PARTS, "hp"]) },
};
