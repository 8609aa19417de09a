/** A use that is more than an ordinary one. */
export type Highlight = "act" | "comeback" | "charge" | "beam" | "finisher";

/** What happened, for whatever shows a battle. Rules emit events and never listen to them. */
export type BattleEvent =
  /** `item` is the id of what she used, and is blank for a bare-handed blow. */
  | { kind: "used"; by: string; name: string; item?: string; as?: Highlight }
  | { kind: "covered"; by: string; target: string }
  | { kind: "transformed"; target: string; to?: "heroine" | "everyday" | "dark" | "light" }
  /** `part` is the piece of armour that took the hit, if one did. */
  | { kind: "hit" | "healed"; by: string; target: string; amount: number; part?: string }
  | { kind: "missed" | "blocked"; by: string; target: string }
  | { kind: "broke"; target: string; part: string }
  /** `reopened` takes back what the card has done to her so far. */
  | { kind: "fell" | "despaired" | "reopened" | "summoned" | "phase"; target: string }
  | { kind: "roundBegan"; round: number }
  | { kind: "undone" };

export const attackEvent = (by: string, target: string, amount: number, part?: string): BattleEvent =>
  amount ? { kind: "hit", by, target, amount, part } : { kind: "blocked", by, target };

export const useEvent = (
  by: string,
  { id = "", name }: { id?: string; name: string },
  as?: Highlight,
): BattleEvent => ({ kind: "used", by, name, item: id, as });

/** Everyone whom it names. */
export const namedIn = (event: BattleEvent): string[] => [
  ...("by" in event ? [event.by] : []),
  ...("target" in event ? [event.target] : []),
];
