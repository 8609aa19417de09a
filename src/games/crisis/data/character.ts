import { recordOf } from "../../../engine/util/records.ts";
import {
  choice,
  flag,
  group,
  html,
  keyed,
  list,
  optionalNumber,
  text,
  wholeNumber,
} from "../../../foundry/data/fields.ts";
import { type Pool, poolValue } from "../../../foundry/data/pools.ts";
import { COMBAT_STATE } from "../../../foundry/data/stored-names.ts";
import { sourceOf } from "../../../foundry/helpers/boundary.ts";
import { type Lasting, lastingBonus } from "../rules/battle/fighter.ts";
import type { Persona } from "../rules/charaloss.ts";
import type { Bonus, Build, Numbers } from "../rules/numbers.ts";
import { BONUSES, DURATIONS, MAX_LEVEL, ROWS, STATS, STATUSES } from "../rules/vocabulary.ts";

export const masterField = () => group({ identity: text(), name: text(), uuid: text() });

/** The fields that heroines and monsters share. */
export const characterFields = (statPoints: number) => ({
  identity: text(),
  level: wholeNumber(1, 1, MAX_LEVEL),
  stats: group(recordOf(STATS, () => wholeNumber(statPoints))),
  master: masterField(),
  biography: html(),
  row: choice(ROWS, "front"),
  /** The GM's limit on the MP recovered each round. */
  mpRecovery: optionalNumber(),
  markedBy: text(),
  lasting: keyed(
    group({
      name: text(),
      to: choice(BONUSES, "checks"),
      value: wholeNumber(0, -999),
      lasts: choice(DURATIONS, "round"),
    }),
  ),
  // Kept on the actor, not the combatant, so that she can act with no GM online and a step is one write.
  [COMBAT_STATE]: group({
    battle: text(),
    lane: wholeNumber(),
    full: wholeNumber(),
    half: wholeNumber(),
    waited: wholeNumber(),
    fled: flag(),
    opened: list(text()),
    again: wholeNumber(),
    spent: list(text()),
    windUp: group({ item: text(), hp: wholeNumber(0, 0, 9999), allies: wholeNumber(), ready: flag() }),
  }),
});

export function fillPools(system: { hp: Pool; mp: Pool; iv: number }, numbers: Numbers): void {
  system.hp.max = numbers.maxHp.total;
  system.hp.value = poolValue(system.hp);
  system.mp.max = numbers.maxMp.total;
  system.mp.value = poolValue(system.mp);
  system.iv = numbers.iv.total;
}

export function effectBonus(to: Bonus["to"], value: number): Bonus {
  return { key: "MH.Crisis.Line.effects", to, value: Math.round(value) };
}

export type SharedBuild = Pick<Build, "level" | "stats" | "bonuses" | "statuses">;

/** Stats as stored, with whatever active effects did to them as bonuses, so that a tooltip can tell the two apart. */
export function sharedBuild(
  actor: Actor.Implementation,
  system: { level: number; stats: Build["stats"]; lasting: Record<string, Lasting> },
): SharedBuild {
  const stats = recordOf(STATS, (stat) => Number(sourceOf(actor, `system.stats.${stat}`)));
  return {
    level: Math.max(1, Math.round(system.level)),
    stats,
    bonuses: [
      ...STATS.map((stat) => effectBonus(stat, system.stats[stat] - stats[stat])),
      ...Object.values(system.lasting).map(lastingBonus),
    ],
    statuses: STATUSES.filter((status) => actor.statuses.has(status)),
  };
}

export function personaOf(actor: { name: string; system: { identity: string } }): Persona {
  return { identity: actor.system.identity, name: actor.name };
}
