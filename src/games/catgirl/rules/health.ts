/** Damage, healing and the end of a scene, in both kinds of violence. */
import type { Ledger } from "../../../engine/ledger.ts";
import type { Avenger, State } from "./avenger.ts";

export interface HealthContext {
  ledger: Pick<Ledger, "add" | "set" | "affirm">;
  realistic: boolean;
}

/** All that decides whether she lives. */
type Body = Pick<Avenger, "kind" | "bod" | "maxHp"> & { values: { hp: number; real: number } };

export const deathPoint = ({ bod }: Body): number => -(bod + 1);

/** A maximum that was lowered by hand may have left less room than is recorded. */
export const realOf = (avenger: Body): number => Math.min(avenger.values.real, lostHp(avenger));

/** The real damage that would kill her from here. */
export const marginOf = (avenger: Body): number => avenger.maxHp - realOf(avenger) - deathPoint(avenger);

/** The least HP that lifts the knock-out penalty. */
export const recoveredAt = ({ maxHp }: Avenger): number => Math.floor(maxHp / 2) + 1;

/** Cartoon violence does no real damage, so nobody dies of it, and changing the setting neither kills nor raises anyone. */
export const isDead = (avenger: Body): boolean =>
  avenger.kind === "cannonFodder" ? avenger.values.hp <= 0 : marginOf(avenger) <= 0;

export const isHindered = ({ values }: Avenger, realistic: boolean): boolean => realistic && values.hindered;

export function stateOf(avenger: Avenger, realistic: boolean): State {
  if (isDead(avenger)) return "dead";
  if (avenger.values.hp <= 0) return "out";
  return isHindered(avenger, realistic) ? "hindered" : "fine";
}

export const canAct = ({ values, presence }: Avenger): boolean => values.hp > 0 && presence !== "out";

/** Whether she can have only one healing spell in this scene. */
export const isRationed = ({ values }: Avenger, realistic: boolean): boolean =>
  realistic && (values.felled || values.hindered);

/** What follows from her HP, however it came to be that. */
export function follow({ ledger, realistic }: HealthContext, avenger: Avenger): void {
  const { values } = avenger;
  // Her maximum has been lowered below her wounds, which may be a slip. Nothing is lost until it is put right.
  if (values.real > lostHp(avenger)) return;
  if (values.hp >= recoveredAt(avenger)) ledger.set(avenger, "hindered", false);
  if (values.hp > 0 || !realistic) return;
  ledger.set(avenger, "hindered", true);
  ledger.set(avenger, "felled", true);
}

export function hurt(health: HealthContext, avenger: Avenger, amount: number, real: boolean): void {
  const { ledger, realistic } = health;
  if (isDead(avenger)) return;
  ledger.add(avenger, "real", realOf(avenger) - avenger.values.real);
  const lost = -ledger.add(avenger, "hp", -amount);
  if (real) ledger.add(avenger, "real", lost);
  // So that undoing two hits in either order takes the penalty away with the second.
  if (realistic && lost && avenger.values.hp <= 0)
    for (const mark of ["hindered", "felled"]) ledger.affirm(avenger, mark, true);
  follow(health, avenger);
}

/** Real damage heals first. */
export function heal(health: HealthContext, avenger: Avenger, amount: number): void {
  if (isDead(avenger)) return;
  health.ledger.add(avenger, "real", realOf(avenger) - avenger.values.real);
  health.ledger.add(avenger, "real", -health.ledger.add(avenger, "hp", amount));
  follow(health, avenger);
}

export const lostHp = ({ maxHp, values }: Body): number => maxHp - values.hp;

export function recover(health: HealthContext, avenger: Avenger): void {
  const { ledger, realistic } = health;
  for (const mark of ["felled", "healed", "fumbled"] as const) ledger.set(avenger, mark, false);
  if (isDead(avenger)) return;
  ledger.add(avenger, "hp", lostHp(avenger) - realOf(avenger));
  heal(health, avenger, realistic ? 1 : lostHp(avenger));
}
