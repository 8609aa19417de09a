/** The closed lists of Heroine Crisis. Stored worlds hold these words, so none may be renamed without a migration. */
import type { Summons } from "../../../engine/summons.ts";

export const ITEM_TYPES = [
  "specialty",
  "spell",
  "crisisAbility",
  "crisisAct",
  "weapon",
  "armour",
  "gear",
  "seal",
] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

export const EQUIPMENT = ["weapon", "armour", "gear"] as const;

export const STATS = ["body", "agility", "intelligence", "magic"] as const;
export type Stat = (typeof STATS)[number];

export const STATUSES = ["bound", "dazed", "slowed", "distracted", "drained", "sapped", "marked"] as const;
export type Status = (typeof STATUSES)[number];

export const PARTS = ["crown", "mantle", "gauntlets", "greaves"] as const;
export type Part = (typeof PARTS)[number];

export const TRACKS = ["fear", "doubt", "anger", "fatigue", "pain", "heart"] as const;
export type Track = (typeof TRACKS)[number];

export const EMOTIONS = ["ideals", "affection", "hostility"] as const;
export type EmotionKind = (typeof EMOTIONS)[number];

export const ALLEGIANCES = ["player", "npc", "dark"] as const;
export type Allegiance = (typeof ALLEGIANCES)[number];

export const SPECIALTY_TABLES = ["mortal", "otherworldly", "temperament", "power"] as const;
export type SpecialtyTable = (typeof SPECIALTY_TABLES)[number];

export const ATTRIBUTES = ["physical", "magical"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const SCHOOLS = ["attack", "defence", "support", "utility"] as const;
export type School = (typeof SCHOOLS)[number];

/** What equipment, seals, abilities and lasting spells can raise or lower. */
export const BONUSES = [
  ...STATS,
  "maxHp",
  "maxMp",
  "iv",
  "directValue",
  "spellCost",
  "checks",
  "weaponDamage",
  "spellDamage",
  "defence",
  "healing",
  "spChecks",
  "charaloss",
] as const;
export type BonusKey = (typeof BONUSES)[number];

export const TIMINGS = ["full", "half", "start", "defence", "roll", "comeback", "utility", "passive"] as const;
/** A phase, a second turn and a weak point are `special`: nobody chooses when they happen. */
export const MOVE_TIMINGS = [...TIMINGS, "special"] as const;
export type Timing = (typeof MOVE_TIMINGS)[number];

export const REACHES = ["melee", "ranged"] as const;
export type Reach = (typeof REACHES)[number];

/** `friend` is herself or an ally, `ally` is anyone else on her side, and `row` is every enemy in one area. */
export const TARGETS = ["enemy", "row", "enemies", "self", "friend", "ally", "friends", "trap", "none"] as const;
export type Target = (typeof TARGETS)[number];

export const DURATIONS = ["round", "battle"] as const;
export type Duration = (typeof DURATIONS)[number];

export const RECIPIENTS = ["targets", "self"] as const;

export const EFFECT_KINDS = [
  "damage",
  "reduce",
  "heal",
  "repair",
  "inflict",
  "cure",
  "bonus",
  "boost",
  "reroll",
  "revive",
  "move",
  "disarm",
] as const;
export type EffectKind = (typeof EFFECT_KINDS)[number];

/** One thing that a spell, ability, weapon or trap does. Its amount is `dice` d6 + `stat` + `value`. */
export interface Effect {
  kind: EffectKind;
  on: (typeof RECIPIENTS)[number];
  dice: number;
  stat: Stat | "none";
  value: number;
  status: Status | "any";
  bonus: BonusKey;
  lasts: Duration;
}

export const BLANK_EFFECT: Effect = {
  kind: "damage",
  on: "targets",
  dice: 0,
  stat: "none",
  value: 0,
  status: "any",
  bonus: "checks",
  lasts: "round",
};

const AMOUNT = ["dice", "stat", "value"] as const;

/** The fields that each kind reads. For `revive`, `value` is a percentage of max HP. */
export const EFFECT_FIELDS: Record<EffectKind, readonly Exclude<keyof Effect, "kind">[]> = {
  damage: AMOUNT,
  reduce: AMOUNT,
  heal: [...AMOUNT, "on"],
  repair: [...AMOUNT, "on"],
  inflict: ["status", "on"],
  cure: ["status", "on"],
  bonus: ["bonus", "value", "lasts", "on"],
  boost: ["dice", "value"],
  reroll: [],
  revive: ["value"],
  move: ["on"],
  disarm: [],
};

export const SPECIALS = ["none", "phase", "windUp", "summons", "secondTurn", "weakPoint"] as const;
export const STOPS = ["damage", "status", "check", "minion"] as const;

/** Whether a monster has a move before its first phase, after it, or at any time. */
export const STAGES = ["always", "before", "after"] as const;
export type Stage = (typeof STAGES)[number];

/** House: what makes a monster's move more than its effects. Only the fields that `specialFields` names are read. */
export interface Special extends Summons {
  kind: (typeof SPECIALS)[number];
  /** The percentage of its HP at which a phase comes, and its picture from then on. */
  share: number;
  picture: string;
  /** What stops a wind-up: so much `damage`, a `status`, a check, or the defeat of an ally. */
  stop: (typeof STOPS)[number];
  damage: number;
  status: Status | "any";
  /** The check that stops a wind-up or finds a weak point. */
  stat: Stat;
  needed: number;
  /** The IV of a second turn. */
  iv: number;
}

export const BLANK_SPECIAL: Special = {
  ...{ kind: "none", share: 50, picture: "", stop: "damage", damage: 20, status: "any" },
  ...{ stat: "intelligence", needed: 11, who: "", count: 2, iv: 0 },
} as const;

export function specialFields({ kind, stop }: Special): readonly (keyof Special)[] {
  const check = ["stat", "needed"] as const;
  const stops = { damage: ["damage"], status: ["status"], check, minion: [] } as const;
  const fields = {
    none: [],
    phase: ["share", "picture"],
    summons: ["who", "count"],
    secondTurn: ["iv"],
    weakPoint: check,
  } as const;
  return kind === "windUp" ? ["stop", ...stops[stop]] : fields[kind];
}

/** When she is asked where to take a hit, and about covering a friend. */
export const HIT_ORDERS = ["ask", "unlessBreaks", "fullest"] as const;
export const COVER_ORDERS = ["always", "falling", "never"] as const;

export interface Orders {
  hits: (typeof HIT_ORDERS)[number];
  cover: (typeof COVER_ORDERS)[number];
  /** Whether the autopilot may take Crisis Acts for her. */
  acts: boolean;
}

export const PREREQUISITES = ["none", "brokenPart", "status", "halfHp", "emotion", "seal"] as const;

/** What must be true before a Crisis Act can be used. Only the field that `kind` names is read. */
export interface Prerequisite {
  kind: (typeof PREREQUISITES)[number];
  part: Part | "any";
  status: Status | "any";
  emotion: EmotionKind | "any";
  seal: Track | "any";
}

export const ACTS_PER_SESSION = 7;
export const MAX_LEVEL = 99;
export const MAX_RANK = 5;
export const SEAL_THRESHOLD = 10;

export const ROWS = ["front", "back"] as const;
export type Row = (typeof ROWS)[number];

export const MAX_DIRECTIONS = 4;

/** What came of the charaloss roll of a heroine at 0 HP. */
export const FATES = ["none", "resisted", "fell"] as const;
export type Fate = (typeof FATES)[number];

export const TRAP_KINDS = ["single", "continuous"] as const;
export const TRAP_STATES = ["hidden", "revealed", "active", "discarded"] as const;
export type TrapState = (typeof TRAP_STATES)[number];
export const TRAP_TARGETS = ["enemy", "row", "enemies", "friends", "none"] as const;

/** The statuses that a half action shakes off and that end with the battle. */
export const PASSING_STATUSES = STATUSES.filter((status) => status !== "marked");

/** Some effects need a roll or an attack to act on, and an answer to one cannot itself be an attack. */
export function runsAt(kind: EffectKind, timing: Timing): boolean {
  if (kind === "reduce") return timing === "defence";
  if (kind === "boost" || kind === "reroll") return timing === "roll";
  return timing !== "passive" && !(kind === "damage" && (timing === "defence" || timing === "roll"));
}

/** A defence or a comeback can only be for her own side, though a new entry's target is an enemy until it is changed. */
export const targetAt = (timing: Timing, target: Target): Target =>
  (timing === "defence" || timing === "comeback") && ["enemy", "row", "enemies"].includes(target) ? "friend" : target;

export const CRISIS = "crisis";

export const SESSION_CARD = "sessionEnd";
