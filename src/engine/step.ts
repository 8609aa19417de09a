/** What passes between `core/table` and a game's rules in one step. */
import type { Choice } from "./choice.ts";
import type { Entity, Ledger } from "./ledger.ts";
import type { RolledPlan } from "./odds/d6-plan.ts";
import { cannot, Refusal } from "./util/refusal.ts";

/** What a card remembers. A game adds its own fields, always the same ones for a kind, because Foundry merges updates. */
export interface ActionRecord {
  kind: string;
  by: string;
  battle: string;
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
  /** Whose turn it was once this had been done. */
  moment: string;
}

/** The user who asks, and the means that the rules may use. */
export interface RuleContext<Each extends Entity = Entity> {
  ledger: Ledger<Each>;
  /** Gives the faces. With `successFace` the dice are a pool that counts successes. */
  roll: (count: number, sides: number, successFace?: number) => number[];
  gm: boolean;
  controls: (id: string) => boolean;
  /** False for what must wait because no GM's client is running the step. */
  writable(id: string): boolean;
  /** Whether the card is the last that its character began. */
  latest: boolean;
}

/** The rules' answer to a choice that is possible at all. One that is not throws a refusal instead. */
export interface Ruling<Told extends ActionRecord = ActionRecord> {
  /** A reason against it that a GM may overrule. */
  warning?: Refusal;
  /** Makes the changes, and gives the card's story, or `null` for a step that needs no card. */
  run(): Told | null;
}

/** Why a user cannot simply choose something. `final` when not even a GM can. */
export interface Validation {
  reason: Refusal;
  final: boolean;
}

type Asker = Pick<RuleContext, "gm" | "controls">;

export function requireGm({ gm }: Pick<RuleContext, "gm">): void {
  if (!gm) throw new Refusal("MH.Table.GmOnly");
}

export function requireRight(asker: Asker, { by }: Choice): void {
  if (!(by ? asker.controls(by) : asker.gm)) throw new Refusal("MH.Table.NotYours");
}

export function validation(asker: Asker, choice: Choice, rule: () => Ruling): Validation | null {
  try {
    requireRight(asker, choice);
    const { warning } = rule();
    return warning ? { reason: warning, final: false } : null;
  } catch (error) {
    if (error instanceof Refusal) return { reason: error, final: true };
    throw error;
  }
}

export function ruleNamed<Rule>(rules: Record<string, Rule>, { kind }: Choice): Rule {
  const found = Object.hasOwn(rules, kind) ? rules[kind] : undefined;
  if (!found) throw cannot("card");
  return found;
}

/** The same ruling, with what follows by itself done after it. */
export function settled<Told extends ActionRecord>(ruling: Ruling<Told>, settle: () => void): Ruling<Told> {
  return {
    warning: ruling.warning,
    run() {
      const record = ruling.run();
      settle();
      return record;
    },
  };
}
