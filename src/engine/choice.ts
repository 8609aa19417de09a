import { looseIds, looseInteger, looseText } from "./util/loose.ts";
import { Refusal } from "./util/refusal.ts";

/** Something that a user asks the rules to do. Each kind reads only the fields that it needs. */
export interface Choice {
  kind: string;
  /** Who does it. The user must own her, and only a GM may leave it blank. */
  by: string;
  item: string;
  targets: string[];
  option: string;
  row: number;
  amount: number;
  battle: string;
  /** The id of the card that it goes on with. Without one it begins a card. */
  card: string;
  /** The id of the check whose roll it changes. */
  check: string;
}

export const MAX_TARGETS = 100;

/** Fills in what is missing and drops what is malformed, so it is safe on what another client sent. */
export function choiceOf(given: Partial<Record<keyof Choice, unknown>>): Choice {
  const targets: unknown[] = Array.isArray(given.targets) ? given.targets : [];
  if (targets.length > MAX_TARGETS) throw new Refusal("MH.Table.TooManyTargets", { max: MAX_TARGETS });
  return {
    kind: looseText(given.kind),
    by: looseText(given.by),
    item: looseText(given.item),
    targets: looseIds(targets),
    option: looseText(given.option),
    row: looseInteger(given.row),
    amount: looseInteger(given.amount),
    battle: looseText(given.battle),
    card: looseText(given.card),
    check: looseText(given.check),
  };
}
