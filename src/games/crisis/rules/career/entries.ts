/** An item, reduced to what making a heroine and raising her level need to know. */
import { type Named, sameEntry } from "../../../../engine/util/entries.ts";
import { sum } from "../../../../engine/util/lines.ts";
import type { Bonus } from "../numbers.ts";
import type { ItemType, Prerequisite, School, SpecialtyTable, Timing, Track } from "../vocabulary.ts";

export type Entry = { id: string; slug: string; name: string; img: string; bonuses: Bonus[] } & (
  | { type: "specialty"; table: SpecialtyTable }
  | { type: "spell"; school: School; timing: Timing; cost: number }
  | { type: "crisisAbility" }
  | { type: "crisisAct"; track: Track; needs: Prerequisite }
  | { type: "weapon"; cost: number }
  | { type: "armour"; cost: number; directValue: number; ap: number }
  | { type: "gear"; cost: number }
  | { type: "seal"; track: Track }
);

export type EntryOf<Type extends ItemType> = Entry & { type: Type };
export type Equipment = EntryOf<"weapon" | "armour" | "gear">;

export function ofType<Type extends ItemType>(entries: readonly Entry[], ...types: Type[]): EntryOf<Type>[] {
  return entries.filter((entry): entry is EntryOf<Type> => types.some((type) => type === entry.type));
}

export const equipmentIn = (entries: readonly Entry[]): Equipment[] => ofType(entries, "weapon", "armour", "gear");

export const loadOf = (entries: readonly Entry[]): number => sum(equipmentIn(entries).map(({ cost }) => cost));

export function notAmong<Each extends Named>(entries: readonly Each[], held: readonly Named[]): Each[] {
  return entries.filter((entry) => !held.some((each) => sameEntry(each, entry)));
}

/** Leaves out the ids that lead nowhere, as after the GM has deleted an entry. */
export function withIds<Each extends Entry>(entries: readonly Each[], ids: readonly string[]): Each[] {
  return ids.flatMap((id) => entries.find((entry) => entry.id === id) ?? []);
}

export const idsOf = (entries: readonly Entry[]): string[] => entries.map(({ id }) => id);

/** The one ability that the rules give to every heroine. */
export const isPotential = ({ type, slug }: Entry): boolean => type === "crisisAbility" && slug === "potential";

export const SLOTS = ["origin", "temperament", "power"] as const;
export type Slot = (typeof SLOTS)[number];

export const slotOf = ({ table }: EntryOf<"specialty">): Slot =>
  table === "mortal" || table === "otherworldly" ? "origin" : table;
