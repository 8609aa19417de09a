import type { DatedRecord } from "../../../../engine/card.ts";
import type { ChoiceOf, SharedChoice } from "../../../../engine/choice.ts";
import type { RolledPlan } from "../../../../engine/odds/d6-plan.ts";
import { type BaseRule, newRecord, type RuleContext } from "../../../../engine/rule.ts";
import {
  type BaseBattle,
  type BaseState,
  fighterOf,
  findFighter,
  membersOf,
  roundOf,
  type Side,
} from "../../../../engine/state.ts";
import type { TurnState } from "../../../../engine/turn-state.ts";
import { Refusal, type Words } from "../../../../engine/util/refusal.ts";
import type { Attacker } from "../charaloss.ts";
import type { CrisisChoice } from "../choices.ts";
import type { TrapState } from "../vocabulary.ts";
import { type Fighter, isStanding, type Move, numbersFor, sideOf } from "./fighter.ts";
import type { CrisisRecord, SimpleAction } from "./records.ts";

export interface Trap {
  kind: "trap";
  id: string;
  name: string;
  img: string;
  continuous: boolean;
  maxDp: number;
  move: Move;
  /** The monster that set it, when the GM has named one. */
  setter: Attacker | null;
  /** `struck` is the last round in which it went off. */
  values: { dp: number; state: TrapState; struck: number };
}

export interface Battle extends BaseBattle {
  /** With more than one lane the party is surrounded, and each lane is a direction. */
  values: { clock: TurnState; lanes: number; split: boolean };
}

/** A check that stands in the chat log. It is `open` while it is her latest roll and nobody has answered it. */
export interface Check {
  by: string;
  roll: RolledPlan;
  open: boolean;
}

export interface BattleState extends BaseState<Fighter, Battle, CrisisRecord> {
  scenery: Trap[];
  check: Check | null;
  compareDice: boolean;
  /** The table plays without the House additions. */
  asWritten?: boolean;
}

export type BattleContext = RuleContext<BattleState>;
export type Rule<Kind> = BaseRule<BattleState, ChoiceOf<CrisisChoice | SharedChoice, Kind>>;

export const MAX_COUNTER = 999;

export function limitsOf(entity: Fighter | Trap | Battle, key: string): [number, number] {
  if (entity.kind === "battle") return [0, MAX_COUNTER];
  if (entity.kind === "trap") return [0, entity.maxDp];
  if (key === "hp") return [0, numbersFor(entity).maxHp.total];
  if (key === "mp") return [0, numbersFor(entity).maxMp.total];
  return [0, entity.fullAp[key] ?? MAX_COUNTER];
}

/** A reason from `MH.Crisis.No`. Thrown, it is final; returned as a warning, a GM may overrule it. */
export const no = (key: string, words: Words = {}): Refusal => new Refusal(`MH.Crisis.No.${key}`, words);

export function requireHouse({ asWritten }: BattleState): void {
  if (asWritten) throw no("asWritten");
}

export const findTarget = (state: BattleState, id: string): Fighter | Trap | undefined =>
  findFighter(state, id) ?? state.scenery.find((each) => each.id === id);

export function heroineOf(state: BattleState, id: string): Fighter {
  const fighter = fighterOf(state, id);
  if (fighter.kind !== "heroine") throw new Refusal("MH.Crisis.Refusal.NotHeroine", { name: fighter.name });
  return fighter;
}

/** Those who stand on one side of the battle, or outside a battle those of that side who are at hand. */
export function standingOn(state: BattleState, side: Side): Fighter[] {
  return (state.battle ? membersOf(state) : state.fighters).filter((each) => sideOf(each) === side && isStanding(each));
}

export function simpleAction(
  context: BattleContext,
  kind: SimpleAction["kind"],
  by: string,
  used?: SimpleAction["item"],
): SimpleAction {
  return newRecord(context, by, { kind, item: used ? { id: used.id, name: used.name, img: used.img } : null });
}

/** Whether a late answer can still change the card: in its own round, or outside a battle until its user goes on. */
export const isFresh = (state: BattleState, { round }: DatedRecord, latest: boolean): boolean =>
  round > 0 ? round === roundOf(state) : latest;
