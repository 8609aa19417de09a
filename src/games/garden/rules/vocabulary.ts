export const STATS = ["drive", "heart"] as const;
export type Stat = (typeof STATS)[number];

export const STAT_POINTS = 6;
export const MAX_STAT = 30;
export const KNIGHT_HP = 5;
export const FIRST_POWERS = 2;

/** The last HP at which a knight keeps her transformed shape. */
export const LAST_HP = -5;

/** A range is an index into this list. */
export const BANDS = ["close", "medium", "long", "extreme"] as const;
export const [CLOSE, MEDIUM, LONG, EXTREME] = [0, 1, 2, 3];

export const RANKS = ["minion", "soldier", "noble", "queen"] as const;

export const RAISES = ["offence", "defence"] as const;
export type Raise = (typeof RAISES)[number];

/**
 * All that a power can do. `bonus` is whether the power's own number counts, and `use` is when she chooses it: as her
 * action, as her move, against an attack, or never, because it is always on.
 */
export const EFFECTS = {
  beam: { use: "action", bonus: true },
  strongerBeam: { use: "passive", bonus: true },
  charge: { use: "action", bonus: false },
  barrage: { use: "action", bonus: false },
  shield: { use: "defence", bonus: true },
  shareShield: { use: "passive", bonus: false },
  reflect: { use: "passive", bonus: false },
  jump: { use: "action", bonus: false },
  step: { use: "move", bonus: true },
  heal: { use: "action", bonus: false },
  healAll: { use: "action", bonus: false },
  driveAttack: { use: "passive", bonus: true },
  driveDefence: { use: "passive", bonus: true },
  raise: { use: "action", bonus: false },
  bind: { use: "action", bonus: false },
  // House, for the Snow Queen's court.
  phase: { use: "passive", bonus: true },
  summon: { use: "action", bonus: true },
} as const;

export type Effect = keyof typeof EFFECTS;
export const EFFECT_IDS = Object.keys(EFFECTS) as Effect[];

/** Whether a knight is asked to roll her defence even when she has nothing to choose. */
export const DEFENCE_ORDERS = ["choice", "always"] as const;

export const GARDEN = "garden";
