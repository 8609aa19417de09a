/** Everything that one step may read or change, as plain data. */
import type { RuleContext } from "../../../../engine/step.ts";
import type { TurnState } from "../../../../engine/turn-state.ts";
import { findById } from "../../../../engine/util/memo.ts";
import { cannot, Refusal, type Words } from "../../../../engine/util/refusal.ts";
import type { Fighter } from "./fighter.ts";

export type RangeKey = `range ${string}`;

export interface Battle {
  kind: "battle";
  id: string;
  name: string;
  /** In the fixed order that breaks the last ties. */
  members: string[];
  values: { clock: TurnState; [pair: RangeKey]: number | null };
}

export interface BattleState {
  fighters: Fighter[];
  battle: Battle | null;
  /** Changes wait for the GM. */
  confirm: boolean;
  /** Whether a card of this battle still waits for a defence. */
  unanswered?: boolean;
  /** Everyone is in the battle, as in the forecast. */
  sealed?: boolean;
}

export type BattleEntity = Fighter | Battle;
export type BattleContext = RuleContext<BattleEntity> & { state: BattleState };

const MAX_COUNTER = 999;

export const entitiesOf = ({ fighters, battle }: BattleState): BattleEntity[] => [
  ...fighters,
  ...(battle ? [battle] : []),
];

export function limitsOf(entity: BattleEntity, key: string): [number, number] {
  if (entity.kind === "battle" || (key !== "hp" && key !== "warmth")) return [0, MAX_COUNTER];
  return [-MAX_COUNTER, key === "hp" ? entity.maxHp : entity.heart];
}

/** A reason from `MH.Garden.No`. Thrown, it is final; returned as an objection, a GM may overrule it. */
export const no = (key: string, words: Words = {}): Refusal => new Refusal(`MH.Garden.No.${key}`, words);

export const findFighter = ({ fighters }: BattleState, id: string): Fighter | undefined => findById(fighters, id);

export function fighterOf(state: BattleState, id: string): Fighter {
  const fighter = findFighter(state, id);
  if (!fighter) throw cannot("gone");
  return fighter;
}

export function battleOf({ battle }: BattleState): Battle {
  if (!battle) throw cannot("noBattle");
  return battle;
}

export const membersOf = ({ battle, fighters, sealed }: BattleState): Fighter[] =>
  sealed ? fighters : (battle?.members.flatMap((id) => findById(fighters, id) ?? []) ?? []);

export const roundOf = ({ battle }: BattleState): number => battle?.values.clock.round ?? 0;

/** Outside a battle that has begun there are no turns and no ranges. */
export const inBattle = (state: BattleState, { id }: Fighter): boolean =>
  roundOf(state) > 0 && Boolean(state.sealed ?? state.battle?.members.includes(id));

export const hasTurn = ({ battle }: BattleState, { id }: Fighter): boolean => battle?.values.clock.turn === id;
