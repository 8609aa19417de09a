/** The rolls that a move makes, and everything that it does besides damage. */
import { type D6Plan, facesFor, type Modifier, type RolledPlan, rolledTotal } from "../../../../engine/odds/d6-plan.ts";
import { sum } from "../../../../engine/util/lines.ts";
import { memoize } from "../../../../engine/util/memo.ts";
import { adjustments, type Build } from "../numbers.ts";
import { rollPenalties, statModifier } from "../rolls.ts";
import { type BonusKey, type Effect, EFFECT_FIELDS, PASSING_STATUSES, runsAt } from "../vocabulary.ts";
import { apKey, buildOf, type Fighter, type Move, numbersFor, partsOf, STATUS_KEYS } from "./fighter.ts";
import type { Amount, TargetRow } from "./records.ts";
import type { BattleContext } from "./state.ts";
import type { User } from "./targets.ts";
import { useEvent } from "../../../../engine/events.ts";

export function rollPlan(context: BattleContext, plan: D6Plan): RolledPlan {
  return { plan, faces: facesFor(plan, context.roll), boosts: [] };
}

export const AMOUNT_KINDS = ["damage", "reduce", "heal", "repair"] as const;

export const isOnSelf = ({ kind, on }: Effect): boolean => on === "self" && EFFECT_FIELDS[kind].includes("on");

const effectsByRecipient = memoize((move: Move) => {
  const running = move.effects.filter(({ kind }) => runsAt(kind, move.timing));
  return { self: running.filter(isOnSelf), targets: running.filter((effect) => !isOnSelf(effect)) };
});

export const effectsOn = (move: Move, self: boolean): Effect[] =>
  self ? effectsByRecipient(move).self : effectsByRecipient(move).targets;

const keysOfBonuses = memoize((_effect: Effect): { key?: `lasting.${string}` } => ({}));

/** Keyed by the entry, so that casting it again renews the bonus and does not stack it. */
export const lastingKey = ({ slug }: Move, effect: Effect): `lasting.${string}` =>
  (keysOfBonuses(effect).key ??= `lasting.${slug.replace(/[^\p{L}\p{N}]/gu, "_")}_${effect.bonus}`);

export function isHarmful(move: Move): boolean {
  return effectsOn(move, false).some(
    ({ kind, value, bonus }) =>
      ["damage", "inflict"].includes(kind) || (bonus === "spellCost" && kind === "bonus" ? value > 0 : value < 0),
  );
}

function bonusFor(kind: Amount["kind"], { source }: Move): BonusKey | null {
  if (kind === "heal") return "healing";
  if (kind === "damage" && source === "weapon") return "weaponDamage";
  if (source !== "spell" || kind === "repair") return null;
  return kind === "damage" ? "spellDamage" : "defence";
}

export function amountPlan(build: Build | null, move: Move, kind: Amount["kind"], effects: Effect[]): D6Plan {
  const dice = sum(effects.map((each) => each.dice));
  const value = sum(effects.map((each) => each.value));
  const bonus = bonusFor(kind, move);
  const modifiers = [
    ...(build ? effects.flatMap(({ stat }) => (stat === "none" ? [] : statModifier(build, stat))) : []),
    ...(value ? [{ name: move.name, value }] : []),
    ...(build && bonus ? adjustments(build, bonus) : []),
    // A fixed amount is no roll, so Bound and Dazed leave it alone.
    ...(build && dice ? rollPenalties(build.statuses) : []),
  ];
  return { dice, modifiers, floored: true };
}

export type AmountPlan = Omit<Amount, "roll"> & { plan: D6Plan };

function plansWith(build: Build | null, move: Move): AmountPlan[] {
  return [false, true].flatMap((self) =>
    AMOUNT_KINDS.flatMap((kind) => {
      const effects = effectsOn(move, self).filter((each) => each.kind === kind);
      return effects.length ? { kind, self, plan: amountPlan(build, move, kind, effects) } : [];
    }),
  );
}

const plansFor = memoize((build: Build) => memoize((move: Move) => plansWith(build, move)));

/** Effects of one kind make one roll. The first roll is the move's own, which `extra` and boosts change. */
export function amountPlans(user: User, move: Move, extra: Modifier[] = []): AmountPlan[] {
  const plans = user.kind === "trap" ? plansWith(null, move) : plansFor(buildOf(user))(move);
  const first = plans[0];
  if (!first || !extra.length) return plans;
  return plans.with(0, { ...first, plan: { ...first.plan, modifiers: [...first.plan.modifiers, ...extra] } });
}

export function rollAmounts(context: BattleContext, user: User, move: Move, extra?: Modifier[]): Amount[] {
  return amountPlans(user, move, extra).map(({ kind, self, plan }) => ({ kind, self, roll: rollPlan(context, plan) }));
}

export interface Casting {
  move: Move;
  amounts: Amount[];
  culprit: string;
}

function repair({ ledger }: BattleContext, target: Fighter, amount: number): void {
  const [worst] = partsOf(target).sort((a, b) => b.max - b.ap - (a.max - a.ap));
  if (worst) ledger.add(target, apKey(target.armour, worst.part), amount);
}

/** Holds the dice of a move's random statuses, by each effect's place. */
type Draws = Pick<TargetRow, "drawn">;

function drawStatus({ roll }: BattleContext, draws: Draws, place: number): Effect["status"] | undefined {
  const face = draws.drawn?.[place] || (roll(1, PASSING_STATUSES.length)[0] ?? 1);
  draws.drawn = Object.assign(Array<number>(place).fill(0), draws.drawn, { [place]: face });
  return PASSING_STATUSES[face - 1];
}

function inflict(context: BattleContext, { culprit }: Casting, target: Fighter, status?: Effect["status"]): void {
  if (!status || status === "any") return;
  if (status === "marked" && !target.values["status.marked"]) context.ledger.set(target, "markedBy", culprit);
  context.ledger.affirm(target, STATUS_KEYS[status], true);
}

function applyEffect(context: BattleContext, casting: Casting, target: Fighter, effect: Effect): void {
  const { ledger } = context;
  switch (effect.kind) {
    case "inflict":
      return inflict(context, casting, target, effect.status);
    case "cure":
      for (const status of effect.status === "any" ? PASSING_STATUSES : [effect.status]) {
        ledger.set(target, STATUS_KEYS[status], false);
      }
      return;
    case "bonus":
      return ledger.set(target, lastingKey(casting.move, effect), {
        name: casting.move.name,
        to: effect.bonus,
        value: effect.value,
        lasts: effect.lasts,
      });
    case "revive": {
      const hp = Math.max(1, Math.ceil((numbersFor(target).maxHp.total * effect.value) / 100));
      ledger.add(target, "hp", Math.max(0, hp - target.values.hp));
      return;
    }
    case "move":
      return ledger.set(target, "row", target.values.row === "front" ? "back" : "front");
  }
}

export function applyEffects(
  context: BattleContext,
  casting: Casting,
  target: User,
  self: boolean,
  draws: Draws = {},
): void {
  const effects = effectsOn(casting.move, self);
  if (target.kind === "trap") {
    if (effects.some(({ kind }) => kind === "disarm")) context.ledger.set(target, "state", "discarded");
    return;
  }
  effects.forEach((effect, place) => {
    if (effect.kind === "inflict" && effect.status === "any")
      inflict(context, casting, target, drawStatus(context, draws, place));
    else applyEffect(context, casting, target, effect);
  });
  for (const { kind, roll, self: own } of casting.amounts) {
    if (own !== self) continue;
    // Healing never lifts a defeat: only a comeback does.
    if (kind === "heal" && target.values.hp > 0) {
      const amount = context.ledger.add(target, "hp", rolledTotal(roll));
      context.events.push({ kind: "healed", by: casting.culprit, target: target.id, amount });
    }
    if (kind === "repair") repair(context, target, rolledTotal(roll));
  }
}

/** For a move that answers another's card, and so has no rows of its own. */
export function castAtOnce(context: BattleContext, user: Fighter, move: Move, target: Fighter): Amount[] {
  const casting = { move, amounts: rollAmounts(context, user, move), culprit: user.id };
  context.events.push(useEvent(user.id, move));
  applyEffects(context, casting, target, false);
  applyEffects(context, casting, user, true);
  return casting.amounts;
}
