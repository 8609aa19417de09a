import type { DatedRecord } from "../../../../engine/card.ts";
import type { ChoiceOf, SharedChoice } from "../../../../engine/choice.ts";
import { type BaseRule, newRecord, type RuleContext } from "../../../../engine/rule.ts";
import { type BaseBattle, type BaseState, momentIn } from "../../../../engine/state.ts";
import type { TurnState } from "../../../../engine/turn-state.ts";
import { Refusal, type Words } from "../../../../engine/util/refusal.ts";
import type { GardenChoice } from "../choices.ts";
import type { Fighter } from "./fighter.ts";
import type { GardenRecord, SimpleAction } from "./records.ts";

export type RangeKey = `range ${string}`;

export interface Battle extends BaseBattle {
  values: { clock: TurnState; [pair: RangeKey]: number | null };
}

export type BattleState = BaseState<Fighter, Battle, GardenRecord>;
export type BattleContext = RuleContext<BattleState>;
export type Rule<Kind> = BaseRule<BattleState, ChoiceOf<GardenChoice | SharedChoice, Kind>>;

const MAX_COUNTER = 999;

export function limitsOf(entity: Fighter | Battle, key: string): [number, number] {
  if (entity.kind === "battle" || (key !== "hp" && key !== "warmth")) return [0, MAX_COUNTER];
  return [-MAX_COUNTER, key === "hp" ? entity.maxHp : entity.heart];
}

/** A reason from `MH.Garden.No`. Thrown, it is final; returned as a warning, a GM may overrule it. */
export const no = (key: string, words: Words = {}): Refusal => new Refusal(`MH.Garden.No.${key}`, words);

export function simpleAction(
  context: BattleContext,
  kind: SimpleAction["kind"],
  by: string,
  { name, img } = { name: "", img: "" },
): SimpleAction {
  return newRecord(context, by, { kind, name, img });
}

export const interruptible = (
  record: SimpleAction,
  choice: { item?: string; targets?: string[]; ranges?: number[] },
): SimpleAction => {
  const { item = "", targets = [], ranges = [] } = choice;
  return Object.assign(record, { choice: { item, targets, ranges }, interrupter: "" });
};

/** Whether a late answer can still change the card: in its own turn, or outside a battle until its user goes on. */
export const isFresh = (state: BattleState, { moment }: DatedRecord, latest: boolean): boolean =>
  moment === momentIn(state) && (latest || moment !== "");
