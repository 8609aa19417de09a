/** How many dice each roll has, and why. The rules roll these, and the odds are worked out from them. */
import { explain, type Explained, type Line, sum } from "../../../../engine/util/lines.ts";
import type { Power } from "../powers.ts";
import { countSuccesses, D10_FACES, SUCCESS_FACE } from "../success-pool.ts";
import type { Stat } from "../vocabulary.ts";
import { type Fighter, powersWith } from "./fighter.ts";
import type { PoolRoll } from "./records.ts";
import type { BattleContext } from "./state.ts";

/** A shield, and who raises it. */
export interface Shield {
  by: Fighter;
  power: Power;
}

const line = (key: string, value: number): Line[] => (value ? [{ key: `MH.Garden.Line.${key}`, value }] : []);

const bonuses = (powers: readonly Power[]): Line[] => powers.map(({ name, bonus }) => ({ name, value: bonus }));

const statLine = (fighter: Fighter, stat: Stat): Line => ({ key: `MH.Garden.Stat.${stat}`, value: fighter[stat] });

export const statPool = (fighter: Fighter, stat: Stat, modifier = 0): Explained =>
  explain([statLine(fighter, stat), ...line("situation", modifier)]);

export function strikePool(fighter: Fighter, modifier = 0): Explained {
  return explain([
    statLine(fighter, "drive"),
    ...bonuses(powersWith(fighter, "driveAttack")),
    ...line("raised", fighter.values.offence),
    ...line("situation", modifier),
  ]);
}

const totalOf = (lines: readonly Line[]): number => sum(lines.map(({ value }) => value));

export function beamPool(fighter: Fighter, beam: Power, barrage: boolean, modifier = 0): Explained {
  const { charges, offence } = fighter.values;
  const base = [statLine(fighter, "heart"), ...bonuses([beam, ...powersWith(fighter, "strongerBeam")])];
  const whole = [
    ...base,
    ...line("charged", totalOf(base) * charges),
    ...line("raised", offence),
    ...line("situation", modifier),
  ];
  return explain([...whole, ...line("halved", barrage ? -Math.floor(Math.max(0, totalOf(whole)) / 2) : 0)]);
}

/** `raised` is false once she has had Raising Heart's dice against this attack. */
export function shieldPool(fighter: Fighter, shield: Power, raised: boolean): Explained {
  return explain([
    statLine(fighter, "heart"),
    ...bonuses([shield]),
    ...line("raised", raised ? fighter.values.defence : 0),
  ]);
}

export function guardPool(fighter: Fighter, raised: boolean): Explained {
  return explain([
    statLine(fighter, "drive"),
    ...bonuses(powersWith(fighter, "driveDefence")),
    ...line("raised", raised ? fighter.values.defence : 0),
  ]);
}

/** All the dice that would stand against one attack. `boosted` are those who have had their raised dice against it. */
export function defenceDice(target: Fighter, shield: Shield | null, boosted: readonly string[] = []): number {
  const guard = guardPool(target, shield?.by !== target && !boosted.includes(target.id)).total;
  return guard + (shield ? shieldPool(shield.by, shield.power, !boosted.includes(shield.by.id)).total : 0);
}

export function rollPool(context: BattleContext, { total, lines }: Explained): PoolRoll {
  return { lines, faces: total ? context.roll(total, D10_FACES, SUCCESS_FACE) : [] };
}

export const successesOf = (roll: PoolRoll | null | undefined): number => countSuccesses(roll?.faces ?? []);
