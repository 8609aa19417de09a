export const KINDS = ["catgirl", "catboy", "bunnygirl", "bystander", "cannonFodder"] as const;
export type Kind = (typeof KINDS)[number];

export const DIFFICULTIES = ["easy", "average", "hard", "veryHard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The knock-out penalty can take a check one level past those that can be chosen. */
export const LEVELS = [...DIFFICULTIES, "beyond"] as const;
export type Level = (typeof LEVELS)[number];

export const SOURCES = [
  "unskilled",
  "kungFu",
  "lethalWeapon",
  "magic",
  "psychic",
  "clobber",
  "pounce",
  "gagWeapon",
  "taunt",
] as const;
export type Source = (typeof SOURCES)[number];

export const REAL_SOURCES: readonly Source[] = ["kungFu", "lethalWeapon", "magic", "psychic"];

/** All that a talent or gadget can do. With `none` a talent is only rolled, and a gadget only carried. */
export const USES = ["none", "attack", "whiteMagic", "heal", "armour"] as const;
export type Use = (typeof USES)[number];

export const MAX_RATING = 99;
export const MAX_HP = 999;

export const BLOW_DAMAGE = "1D";
export const WHITE_MAGIC: Record<Difficulty, string> = { easy: "1D+1", average: "2D", hard: "3D", veryHard: "4D" };

/** The number of lines in each table of mayhem. */
export const TABLES = { knockout: 20, fodder: 12, scenery: 12 } as const;
export type TableId = keyof typeof TABLES;

/** Whether a save is rolled for her at once, or her player is asked to roll it. */
export const SAVE_ORDERS = ["automatic", "ask"] as const;

export const CATGIRL = "catgirl";
