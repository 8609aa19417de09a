/** What passes between the engine and one rule of a game. */
import type { ActionRecord, DatedRecord } from "./card.ts";
import type { Dice } from "./dice.ts";
import type { BattleEvent } from "./events.ts";
import type { Ledger } from "./ledger.ts";
import { type BaseFighter, type BaseState, fighterOf, type RecordIn, roundOf } from "./state.ts";
import { cannot, Refusal } from "./util/refusal.ts";

/** The user who makes a choice. */
export interface Caller {
  gm: boolean;
  controls: (id: string) => boolean;
  /** False for what must wait because no GM's client is running the step. */
  writable: (id: string) => boolean;
  /** Whether she could not point this character out, unless on a battle's board. */
  unseen?: (id: string) => boolean;
}

export const GM: Caller = { gm: true, controls: () => true, writable: () => true };

export interface RuleContext<State extends BaseState = BaseState> extends Caller {
  state: State;
  ledger: Ledger;
  events: BattleEvent[];
  roll: Dice;
  /** Whether the card is the last that its character began. */
  latest: boolean;
}

/** A rule's answer to a choice that is possible at all. For one that is not, it throws a refusal instead. */
export interface Ruling<Recorded = ActionRecord> {
  /** A reason against it that a GM may overrule. */
  warning?: Refusal;
  /** Makes the changes, and gives the card's record, or `null` for a step that needs no card. */
  run(): Recorded | null;
}

/** It changes nothing until `run` is called. A reaction is given its card's record, which `run` may alter. */
export type BaseRule<State extends BaseState, Choice> = (
  context: RuleContext<State>,
  choice: Choice,
  record: RecordIn<State> | null,
) => Ruling<RecordIn<State>>;

export const NO_CARD: Ruling<never> = { run: () => null };

/** The ruling for a change that needs no card. */
export const withoutCard = (change: () => void): Ruling<never> => ({ run: () => (change(), null) });

export function requireGm({ gm }: { gm: boolean }): void {
  if (!gm) throw new Refusal("MH.Table.GmOnly");
}

/** A player cannot name someone whom the GM has hidden. */
export function namedFighters<Fighter extends BaseFighter>(
  { state, gm }: RuleContext<BaseState<Fighter>>,
  ids: readonly string[],
): Fighter[] {
  const fighters = ids.map((id) => fighterOf(state, id));
  if (!gm && fighters.some(({ presence }) => presence === "hidden")) throw cannot("unseen");
  return fighters;
}

/** Not by spreading, which took a third of the forecast's time. */
export function newRecord<const Own extends object>(
  { state }: RuleContext,
  by: string,
  own: Own,
): Omit<DatedRecord, "kind"> & Own {
  const battle = state.battle?.id ?? "";
  return Object.assign({ by, battle, round: roundOf(state), moment: "", undoable: true, discreet: false }, own);
}
