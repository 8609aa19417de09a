/** Everything that one step may read or change, as plain data. */
import type { RolledPlan } from "../../../../engine/odds/d6-plan.ts";
import type { RuleContext } from "../../../../engine/step.ts";
import type { TurnState } from "../../../../engine/turn-state.ts";
import { findById } from "../../../../engine/util/memo.ts";
import { cannot, Refusal, type Words } from "../../../../engine/util/refusal.ts";
import type { Attacker } from "../charaloss.ts";
import type { TrapState } from "../vocabulary.ts";
import { type Fighter, isStanding, type Move, numbersFor, type Side, sideOf } from "./fighter.ts";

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

export interface Battle {
  kind: "battle";
  id: string;
  name: string;
  /** In the fixed order that breaks the last ties. */
  members: string[];
  /** With more than one lane the party is surrounded, and each lane is a direction. */
  values: { clock: TurnState; lanes: number; split: boolean };
}

/** A check that stands in the chat log. It is `open` while it is her latest roll and nobody has answered it. */
export interface Check {
  by: string;
  roll: RolledPlan;
  open: boolean;
}

export interface BattleState {
  fighters: Fighter[];
  traps: Trap[];
  battle: Battle | null;
  check: Check | null;
  options: { compareDice: boolean; confirm: boolean };
  /** Nothing but the rules changes it once its battle has begun, and everyone is in that battle, as in the forecast. */
  sealed?: true;
}

export type BattleEntity = Fighter | Trap | Battle;
export type BattleContext = RuleContext<BattleEntity> & { state: BattleState };

export const MAX_COUNTER = 999;

export const entitiesOf = ({ fighters, traps, battle }: BattleState): BattleEntity[] => [
  ...fighters,
  ...traps,
  ...(battle ? [battle] : []),
];

export function limitsOf(entity: BattleEntity, key: string): [number, number] {
  if (entity.kind === "battle") return [0, MAX_COUNTER];
  if (entity.kind === "trap") return [0, entity.maxDp];
  if (key === "hp") return [0, numbersFor(entity).maxHp.total];
  if (key === "mp") return [0, numbersFor(entity).maxMp.total];
  return [0, entity.fullAp[key] ?? MAX_COUNTER];
}

/** A reason from `MH.Crisis.No`. Thrown, it is final; returned as an objection, a GM may overrule it. */
export const no = (key: string, words: Words = {}): Refusal => new Refusal(`MH.Crisis.No.${key}`, words);

export const findFighter = ({ fighters }: BattleState, id: string): Fighter | undefined => findById(fighters, id);

export const findTarget = (state: BattleState, id: string): Fighter | Trap | undefined =>
  findFighter(state, id) ?? state.traps.find((each) => each.id === id);

export function fighterOf(state: BattleState, id: string): Fighter {
  const fighter = findFighter(state, id);
  if (!fighter) throw cannot("gone");
  return fighter;
}

export function heroineOf(state: BattleState, id: string): Fighter {
  const fighter = fighterOf(state, id);
  if (fighter.kind !== "heroine") throw new Refusal("MH.Crisis.Refusal.NotHeroine", { name: fighter.name });
  return fighter;
}

export function battleOf({ battle }: BattleState): Battle {
  if (!battle) throw cannot("noBattle");
  return battle;
}

export function membersOf(state: BattleState): Fighter[] {
  if (state.sealed) return state.fighters;
  return state.battle?.members.flatMap((id) => findFighter(state, id) ?? []) ?? [];
}

export const roundOf = ({ battle }: BattleState): number => battle?.values.clock.round ?? 0;

export const isMember = ({ battle, sealed }: BattleState, { id }: { id: string }): boolean =>
  sealed ?? battle?.members.includes(id) ?? false;

export const inBattle = (state: BattleState, fighter: Fighter): boolean =>
  roundOf(state) > 0 && isMember(state, fighter);

/** Those who stand on one side of the battle, or outside a battle those of that side who are at hand. */
export function standingOn(state: BattleState, side: Side): Fighter[] {
  return (state.battle ? membersOf(state) : state.fighters).filter((each) => sideOf(each) === side && isStanding(each));
}

export const otherSide = (side: Side): Side => (side === "party" ? "enemy" : "party");
