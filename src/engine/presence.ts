/** The GM can hide a combatant, or mark it defeated, in the tracker. */
export type Presence = "here" | "hidden" | "out";
