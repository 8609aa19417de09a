/** What a talent, a gadget or a plain blow would do now. The dice and the odds both start from here. */
import { hasTurn } from "../../../../engine/state.ts";
import { sum } from "../../../../engine/util/lines.ts";
import { cannot, type Refusal } from "../../../../engine/util/refusal.ts";
import { type Ability, armourOf, type Avenger, kungFuOf, ratingOf, scoresOf, untrained } from "../avenger.ts";
import { type CheckPlan, planCheck } from "../checks.ts";
import { planFrom } from "../formula.ts";
import { canAct, isDead, isHindered, isRationed } from "../health.ts";
import { BLOW_DAMAGE, type Difficulty, REAL_SOURCES, WHITE_MAGIC } from "../vocabulary.ts";
import type { Move } from "./records.ts";
import { type BattleState, no, roundFor } from "./state.ts";

export interface Plan {
  move: Move;
  checkPlan: CheckPlan | null;
}

export interface Approach {
  difficulty?: Difficulty;
  modifier?: number;
}

export const isMove = ({ use }: Ability): boolean => use !== "none" && use !== "armour";

/** Without an id it is a plain blow. */
export function abilityOf(user: Avenger, id: string): Ability {
  const found = user.abilities.find((each) => each.id === id);
  if (id && !found) throw cannot("moveGone", { name: user.name });
  const named = { id, type: "gadget", slug: "", name: "", img: "", equipped: true, rating: 0 };
  const plain = { source: "unskilled", formula: BLOW_DAMAGE, difficulty: "average", save: false, area: false } as const;
  return found ?? { ...named, ...plain, use: "attack", talent: kungFuOf(user)?.id ?? "" };
}

export function planOf(
  { checks, realistic }: BattleState,
  user: Avenger,
  ability: Ability,
  approach: Approach = {},
): Plan {
  const { use, name, img, save, area } = ability;
  if (use === "none" || use === "armour") throw no("passive", { move: name });
  const isTalent = ability.type === "talent";
  const scores = scoresOf(user, ratingOf(user, isTalent ? ability.id : ability.talent) ?? untrained(user));
  const isSpell = use === "whiteMagic";
  const difficulty = isSpell && !realistic ? "average" : (approach.difficulty ?? ability.difficulty);
  const formula = isSpell ? WHITE_MAGIC[difficulty] : ability.formula;
  const amount = isSpell && !realistic ? null : { ...planFrom(formula, name, scores), floored: true };
  const source = ability.source === "unskilled" && kungFuOf(user) ? "kungFu" : ability.source;
  const automatic = use === "heal" && !isTalent && !ability.talent;
  const circumstances = { difficulty, hindered: isHindered(user, realistic), modifier: approach.modifier };
  return {
    move: { use, name, img, source, amount, save: save && use === "attack", area: area && !isSpell },
    checkPlan: automatic ? null : planCheck(checks, scores, circumstances),
  };
}

export const isReal = ({ use, source }: Move, realistic: boolean): boolean =>
  realistic && use === "attack" && REAL_SOURCES.includes(source);

export function saveOf({ checks, realistic }: BattleState, target: Avenger): CheckPlan {
  return planCheck(checks, scoresOf(target), { difficulty: "average", hindered: isHindered(target, realistic) });
}

export const armourTotal = (target: Avenger): number => sum(armourOf(target).map(({ value }) => value));

/** A save halves the damage, rounded down, before armour. */
export const damageAfter = (rolled: number, saved: boolean, armour: number): number =>
  Math.max(0, (saved ? Math.floor(rolled / 2) : rolled) - armour);

export function userWarning(
  state: BattleState,
  user: Avenger,
  { use, equipped, name: move }: Ability,
): Refusal | undefined {
  const { name, values } = user;
  const round = roundFor(state, user);
  if (!canAct(user)) return cannot("down", { name });
  if (!equipped) return no("stowed", { move });
  if (use === "whiteMagic" && state.realistic && values.fumbled) return no("fumbled", { name });
  if (round && !hasTurn(state, user)) return cannot("turn", { name });
  return round && values.acted === round ? no("acted", { name }) : undefined;
}

export function targetWarning({ realistic }: BattleState, { use }: Move, target: Avenger): Refusal | undefined {
  const { name } = target;
  if (isDead(target)) return no(target.kind === "cannonFodder" ? "destroyed" : "dead", { name });
  return use === "whiteMagic" && target.values.healed && isRationed(target, realistic)
    ? no("healed", { name })
    : undefined;
}
