/** Worlds and macros hold these names, so they never change. The rest of the code knows them by the plain names here. */
import { flagPath } from "../helpers/system.ts";

/** The fields of a step card's `system`. */
export const CARD_FIELDS = {
  game: "game",
  record: "story",
  participants: "cast",
  history: "ledger",
  events: "events",
  last: "last",
  readers: "readers",
  dice: "dice",
  undone: "undone",
  automatic: "automatic",
  words: "words",
} as const;

type CardField = keyof typeof CARD_FIELDS;

const PAIRS = Object.entries(CARD_FIELDS) as [CardField, string][];

export const cardPath = (field: CardField): string => `system.${CARD_FIELDS[field]}`;

export const fromStoredCard = (stored: Record<string, unknown>): object =>
  Object.fromEntries(PAIRS.map(([plain, name]) => [plain, stored[name]]));

export const toStoredCard = (card: Partial<Record<CardField, unknown>>): Record<string, unknown> =>
  Object.fromEntries(PAIRS.map(([plain, name]) => [name, card[plain]]));

/** The field of an actor's `system` that holds what lasts one battle, such as her spent actions. */
export const COMBAT_STATE = "footing";

/** The flag of a message that is an episode's title card. */
export const TITLE_CARD = flagPath("title");
