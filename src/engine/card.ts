import type { CardDice } from "./dice.ts";
import type { Change } from "./ledger.ts";
import type { RolledPlan } from "./odds/d6-plan.ts";

/** What a card remembers. A game adds its own fields, always the same ones for a kind, because Foundry merges updates. */
export interface ActionRecord {
  kind: string;
  by: string;
  battle: string;
  /** Whose turn it was once this had been done. The engine fills it in. */
  moment: string;
  /** Whether the owner of `by` may undo it. A GM always may. */
  undoable: boolean;
  /** Whether it follows the user's message mode. The others are always public. */
  discreet: boolean;
  /** The new roll of the check that it changes. */
  amended?: RolledPlan;
  /** The result that a GM has given that check instead. */
  declared?: boolean;
}

export interface DatedRecord extends ActionRecord {
  /** 0 outside a battle. */
  round: number;
}

/** One action, with all the reactions to it. */
export interface Card<Recorded extends ActionRecord = ActionRecord> {
  id: string;
  record: Recorded;
  /** All that an undo would give back. */
  history: Change[];
  /** Whether it is the last that its character began. */
  latest: boolean;
  /** The number of its latest step. */
  step: number;
  /** The forecast's cards have none. */
  dice?: CardDice;
}

export const isRoundOf = (record: Partial<ActionRecord>, battle?: string): boolean =>
  record.kind === "round" && record.battle === battle;
