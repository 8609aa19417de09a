/** A knight or a foe, as plain data. */
import type { BaseFighter, Side } from "../../../../engine/state.ts";
import { memoize } from "../../../../engine/util/memo.ts";
import { recordOf } from "../../../../engine/util/records.ts";
import { type Kind, type State, stateAt } from "../health.ts";
import { type Power, rootedIn } from "../powers.ts";
import { type Effect, EFFECT_IDS } from "../vocabulary.ts";

/** What lasts one battle. The first eight hold the last round in which she did each thing. */
export const FRESH_COMBAT_STATE = {
  began: 0,
  acted: 0,
  moved: 0,
  stepped: 0,
  /** She took no action, and regained warmth for it. */
  rested: 0,
  held: 0,
  /** Her action was cancelled. */
  lost: 0,
  /** Somebody stepped in, so her action waits on its card. */
  paused: 0,
  /** Turns spent charging a beam. */
  charges: 0,
  /** Actions that she has still to lose. */
  cancelled: 0,
  /** Raising Heart's dice. */
  offence: 0,
  defence: 0,
  /** 1 once its phase has come, or it has used its summons. */
  phased: 0,
  summoned: 0,
};

export type CombatState = typeof FRESH_COMBAT_STATE;
export const COMBAT_STATE_KEYS = Object.keys(FRESH_COMBAT_STATE) as (keyof CombatState)[];

export interface Fighter extends BaseFighter {
  kind: Kind;
  /** Those of the shape that she is not in. */
  otherName: string;

  drive: number;
  heart: number;
  maxHp: number;
  powers: Power[];
  /** The battle that her combat state belongs to, or blank. */
  battle: string;
  /** Her player wants to roll her own defence, even with nothing to choose. */
  rollsOwn?: boolean;
  values: CombatState & { hp: number; warmth: number; transformed: boolean; waiting?: boolean };
}

export const sideOf = ({ kind }: Fighter): Side => (kind === "knight" ? "party" : "enemy");

export const stateOf = ({ values, kind }: Fighter): State => stateAt(values.hp, kind);

export const canAct = ({ values, presence }: Fighter): boolean =>
  values.hp >= 0 && presence !== "out" && !values.waiting;

/** The incapacitated are still in the fight: they can be hit, and healed. */
export const isInFight = (fighter: Fighter): boolean =>
  fighter.presence !== "out" && !fighter.values.waiting && !["detransformed", "defeated"].includes(stateOf(fighter));

const byEffect = memoize((powers: readonly Power[]) => {
  const rooted = rootedIn(powers);
  return recordOf(EFFECT_IDS, (effect) => rooted.filter((power) => power.effect === effect));
});

/** Those that work now: she is transformed, and has their parents. */
export function powersWith({ powers, values }: Fighter, effect: Effect): Power[] {
  return values.transformed ? byEffect(powers)[effect] : [];
}
