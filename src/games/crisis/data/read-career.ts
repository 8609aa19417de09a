/** Reads a heroine into the plain data of the career's rules. Stored values count, never those that effects changed. */
import { recordOf } from "../../../engine/util/records.ts";
import { sourceOf } from "../../../foundry/helpers/boundary.ts";
import { type Entry, equipmentIn } from "../rules/career/entries.ts";
import type { Progress } from "../rules/career/growth.ts";
import type { Profile } from "../rules/career/profile.ts";
import { ATTRIBUTES, EQUIPMENT, STATS, type Track, TRACKS } from "../rules/vocabulary.ts";
import type { Heroine } from "./heroine.ts";
import { itemsOf } from "./items.ts";
import { entryOf } from "./read-entry.ts";

export const storedNumber = (actor: Heroine, path: string): number => Number(sourceOf(actor, `system.${path}`));

function profileOf(actor: Heroine): Profile {
  return {
    level: storedNumber(actor, "level"),
    stats: recordOf(STATS, (stat) => storedNumber(actor, `stats.${stat}`)),
    attributes: recordOf(ATTRIBUTES, (attribute) => storedNumber(actor, `attributes.${attribute}`)),
    entries: actor.system.entries,
    emotions: Object.values(actor.system.emotions).map((emotion) => ({ ...emotion })),
  };
}

export interface Tally {
  earned: number;
  cp: number;
  sp: Record<Track, number>;
  actsUsed: string[];
}

export function tallyOf(actor: Heroine): Tally {
  const { actsUsed } = actor.system;
  return {
    earned: storedNumber(actor, "cp.earned"),
    cp: storedNumber(actor, "cp.value"),
    sp: recordOf(TRACKS, (track) => storedNumber(actor, `sp.${track}`)),
    actsUsed: Object.keys(actsUsed).filter((id) => actsUsed[id]),
  };
}

/** The part of her tally that belongs to the session that has ended, less whatever has been taken back since. */
export function endingOf(actor: Heroine): Tally {
  const [then, now] = [actor.system.ending, tallyOf(actor)];
  return {
    earned: Math.min(then.earned, now.earned),
    cp: Math.min(then.cp, now.cp),
    sp: recordOf(TRACKS, (track) => Math.min(then.sp[track], now.sp[track])),
    actsUsed: now.actsUsed.filter((id) => then.actsUsed.includes(id)),
  };
}

export function progressOf(actor: Heroine, catalogue: readonly Entry[] = []): Progress {
  const { equipment, openSession } = actor.system;
  const stowed = itemsOf(actor, ...EQUIPMENT).filter((item) => !equipment.includes(item));
  return {
    profile: profileOf(actor),
    stowed: equipmentIn(stowed.map((item) => entryOf(item))),
    catalogue,
    experience: storedNumber(actor, "experience"),
    session: openSession ? endingOf(actor) : null,
  };
}

/** Changes whenever she has grown, so that choices made before then are not applied after it. */
export const momentOfCareer = (actor: Heroine): string => `${actor.system.openSession}:${storedNumber(actor, "level")}`;

/** The builder fills only a heroine to whom nothing has been given yet. */
export const isBlank = (actor: Heroine): boolean => !actor.items.size && storedNumber(actor, "level") === 1;

/** Foundry's batch, which writes her and her items together, is not known to work on an unlinked token. */
export const hasCareer = (actor: Heroine): boolean => !actor.isToken && !actor.pack;
