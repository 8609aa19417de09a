/** What happened, for whatever shows a battle. Rules emit events and never listen to them. */
export type BattleEvent =
  | { kind: "used"; by: string; name: string }
  | { kind: "hit" | "healed"; by: string; target: string; amount: number }
  | { kind: "missed" | "blocked"; by: string; target: string }
  | { kind: "broke"; target: string; part: string }
  /** `reopened` takes back what the card has done to her so far. */
  | { kind: "fell" | "transformed" | "reopened" | "summoned" | "phase"; target: string }
  | { kind: "roundBegan"; round: number }
  | { kind: "undone" };

export const attackEvent = (by: string, target: string, amount: number): BattleEvent =>
  amount ? { kind: "hit", by, target, amount } : { kind: "blocked", by, target };
