import type { ChoiceOf, SharedChoice } from "../../../../engine/choice.ts";
import type { Entity } from "../../../../engine/ledger.ts";
import type { BaseRule, RuleContext } from "../../../../engine/rule.ts";
import { type BaseBattle, type BaseState, inBattle, roundOf } from "../../../../engine/state.ts";
import { Refusal, type Words } from "../../../../engine/util/refusal.ts";
import type { Avenger } from "../avenger.ts";
import type { CheckRules } from "../checks.ts";
import type { CatgirlChoice } from "../choices.ts";
import type { HealthContext } from "../health.ts";
import { MAX_HP } from "../vocabulary.ts";
import type { CatgirlRecord, RecordInScene, SceneLog } from "./records.ts";

export interface BattleState extends BaseState<Avenger, BaseBattle, CatgirlRecord> {
  scenery: [SceneLog];
  realistic: boolean;
  checks: CheckRules;
}

export type BattleContext = RuleContext<BattleState>;
export type Rule<Kind> = BaseRule<BattleState, ChoiceOf<CatgirlChoice | SharedChoice, Kind>>;

export const sceneId = ({ scenery: [{ values, formerly }] }: Pick<BattleState, "scenery">): string =>
  values.scene || formerly;

export const limitsOf = (entity: Entity & { maxHp?: number }, key: string): [number, number] =>
  entity.maxHp !== undefined && key === "hp" ? [-MAX_HP, entity.maxHp] : [0, 2 * MAX_HP];

/** A reason from `MH.Catgirl.No`. Thrown, it is final; returned as a warning, the Headmistress may overrule it. */
export const no = (key: string, words: Words = {}): Refusal => new Refusal(`MH.Catgirl.No.${key}`, words);

export const healthContextOf = ({ ledger, state: { realistic } }: BattleContext): HealthContext => ({
  ledger,
  realistic,
});

/** Names the round that she is in. It is blank outside a battle that has begun, where there are no turns. */
export const roundFor = (state: BattleState, avenger: Avenger): string =>
  inBattle(state, avenger) ? `${state.battle?.id}:${roundOf(state)}` : "";

export function sceneRecord({ state }: BattleContext, by: string): Omit<RecordInScene, "kind"> {
  const { battle, realistic } = state;
  return {
    by,
    battle: battle?.id ?? "",
    scene: sceneId(state),
    moment: "",
    realistic,
    undoable: false,
    discreet: false,
  };
}
