import type { Data } from "../server/protocol.ts";
import type { Token } from "./canvas.ts";
import type { TypeDataModel } from "./data/data-model.ts";
import type { Roll } from "./dice/roll.ts";
import type { Document } from "./documents/document.ts";
import { strict } from "./strict.ts";

export const CONST = strict("CONST", {
  DOCUMENT_OWNERSHIP_LEVELS: { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 },
  SORT_INTEGER_DENSITY: 100000,
});

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel | undefined>;
}

export interface Enricher {
  id: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray): Promise<HTMLElement | null>;
  onRender(element: HTMLElement): void;
}

export type StatusEntry = Data & { id: string; name: string; img: string };

/** `documentClass` is filled in once the classes exist, which themselves read this. */
function documentConfig<Extra extends object>(name: string, extra = {} as Extra): DocumentConfig & Extra {
  return strict(`CONFIG.${name}`, { documentClass: undefined, dataModels: {}, ...extra }) as unknown as DocumentConfig &
    Extra;
}

const statusEffects: StatusEntry[] = [{ id: "dead", name: "EFFECT.StatusDead", img: "" }];
const modes = Object.fromEntries(
  ["public", "gm", "blind", "self", "ic"].map((mode) => [mode, { label: `CHAT.MODES.${mode}` }]),
);

export const CONFIG = strict("CONFIG", {
  Actor: documentConfig("Actor", { trackableAttributes: {} }),
  Item: documentConfig("Item"),
  ActiveEffect: documentConfig("ActiveEffect"),
  ChatMessage: documentConfig("ChatMessage", { modes }),
  Combat: documentConfig("Combat", { initiative: { decimals: 2 } }),
  Combatant: documentConfig("Combatant"),
  Scene: documentConfig("Scene"),
  Token: documentConfig("Token", { objectClass: undefined as unknown as typeof Token }),
  User: documentConfig("User"),
  Setting: documentConfig("Setting"),
  JournalEntry: documentConfig("JournalEntry"),
  JournalEntryPage: documentConfig("JournalEntryPage"),
  Adventure: documentConfig("Adventure"),
  Macro: documentConfig("Macro"),
  Playlist: documentConfig("Playlist"),
  RollTable: documentConfig("RollTable"),
  TextEditor: strict("CONFIG.TextEditor", { enrichers: [] as Enricher[] }),
  Dice: strict("CONFIG.Dice", { rolls: [] as (typeof Roll)[], randomUniform: (): number => Math.random() }),
  time: strict("CONFIG.time", { roundTime: 0 }),
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
  specialStatusEffects: { DEFEATED: "dead" },
  /** A getter alone, because assigning a new list is deprecated. */
  get statusEffects(): StatusEntry[] {
    return statusEffects;
  },
});

export function configOf(documentName: string): DocumentConfig {
  return (CONFIG as unknown as Record<string, DocumentConfig>)[documentName] as DocumentConfig;
}
