/** HP and warmth. */
import { LAST_HP } from "./vocabulary.ts";

export type Kind = "knight" | "winterFoe";
export type State = "fine" | "staggering" | "incapacitated" | "detransformed" | "defeated";

export function stateAt(hp: number, kind: Kind): State {
  if (hp >= 0) return hp > 0 ? "fine" : "staggering";
  if (kind === "winterFoe") return "defeated";
  return hp < LAST_HP ? "detransformed" : "incapacitated";
}

/** Heart debt: a cost above her maximum can be paid from a full pool, which then goes below zero. */
export function canPay(cost: number, warmth: number, heart: number): boolean {
  return cost === 0 || cost <= warmth || (cost > heart && warmth >= heart);
}
