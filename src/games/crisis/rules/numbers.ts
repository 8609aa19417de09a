import { explain, type Explained, type Line, sum } from "../../../engine/util/lines.ts";
import { recordOf } from "../../../engine/util/records.ts";
import { type BonusKey, type Stat, STATS, type Status } from "./vocabulary.ts";

export interface Bonus extends Line {
  to: BonusKey;
}

/** Everything that a character's numbers come from. */
export interface Build {
  level: number;
  stats: Record<Stat, number>;
  /** A heroine's HP, MP and IV follow from her stats; a monster's are typed in. */
  base: { magical: number } | { hp: number; mp: number; iv: number };
  /** That of the armour she wears, or `null` with none. */
  directValue: number | null;
  bonuses: readonly Bonus[];
  statuses: readonly Status[];
}

export interface Numbers {
  stats: Record<Stat, Explained>;
  maxHp: Explained;
  maxMp: Explained;
  iv: Explained;
  directValue: Explained;
}

export const HP_PER_LEVEL = 3;

/** Bound and Dazed change rolls rather than numbers, and are in rolls.ts. */
const STATUS_PENALTIES: Partial<Record<Status, Partial<Record<BonusKey, number>>>> = {
  slowed: { agility: -2, iv: -2 },
  distracted: { spellCost: 1 },
  drained: { body: -2, magic: -2 },
  sapped: { maxMp: -2 },
  marked: { directValue: -2 },
};

const line = (name: string, value: number): Line => ({ key: `MH.Crisis.Line.${name}`, value });
const statLine = (stat: Stat, value: number): Line => ({ key: `MH.Crisis.Stat.${stat}`, value });

function bonusLines(build: Build, to: BonusKey): Line[] {
  return build.bonuses.filter((bonus) => bonus.to === to && bonus.value !== 0).map(({ to: _, ...rest }) => rest);
}

/** Every bonus and bad status that changes one number. */
export function adjustments(build: Build, to: BonusKey): Line[] {
  const penalties = [...new Set(build.statuses)].flatMap((status) => {
    const value = STATUS_PENALTIES[status]?.[to];
    return value ? { key: `MH.Crisis.Status.${status}`, value } : [];
  });
  return [...bonusLines(build, to), ...penalties];
}

export function statOf(build: Build, stat: Stat): Explained {
  return explain([line("points", build.stats[stat]), ...adjustments(build, stat)]);
}

function baseLines(build: Build): Record<"maxHp" | "maxMp" | "iv", Line[]> {
  const { base, level } = build;
  if ("hp" in base)
    return { maxHp: [line("base", base.hp)], maxMp: [line("base", base.mp)], iv: [line("base", base.iv)] };
  // HP, MP and IV come from the stats before bad statuses.
  const { body, agility, intelligence, magic } = recordOf(STATS, (stat) =>
    Math.max(0, build.stats[stat] + sum(bonusLines(build, stat).map((each) => each.value))),
  );
  return {
    maxHp: [
      line("base", 20),
      line("bodyTimes3", body * 3),
      ...(level > 1 ? [line("levels", (level - 1) * HP_PER_LEVEL)] : []),
    ],
    maxMp: [
      line("magical", base.magical),
      intelligence > magic ? statLine("intelligence", intelligence) : statLine("magic", magic),
    ],
    iv: [statLine("agility", agility), statLine("intelligence", intelligence)],
  };
}

export function numbersOf(build: Build): Numbers {
  const base = baseLines(build);
  const armour =
    build.directValue === null ? [] : [line("armour", build.directValue), ...adjustments(build, "directValue")];
  return {
    stats: recordOf(STATS, (stat) => statOf(build, stat)),
    maxHp: explain([...base.maxHp, ...adjustments(build, "maxHp")]),
    maxMp: explain([...base.maxMp, ...adjustments(build, "maxMp")]),
    iv: explain([...base.iv, ...adjustments(build, "iv")]),
    directValue: explain(armour),
  };
}

export function spellCost(build: Build, cost: number): Explained {
  return explain([line("base", cost), ...adjustments(build, "spellCost")]);
}
