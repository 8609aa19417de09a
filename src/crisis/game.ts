import { systemPath } from "../core/foundry/system.ts";
import type { GameDefinition, TypeDefinition } from "../core/games/game.ts";
import { laterCalls } from "../core/ui/game-api.ts";
import { recordOf } from "../core/values/records.ts";
import { isCharacter, isEnemy, isOut, isStowed, rollData } from "./data/cast.ts";
import { isHeroine } from "./data/heroine.ts";
import { ACTOR_MODELS, ITEM_MODELS } from "./data/models.ts";
import { carryShadow, compareDice } from "./data/settings.ts";
import { CharalossRoll } from "./dice/charaloss-roll.ts";
import { CRISIS, ITEM_TYPES, SESSION_CARD } from "./rules/vocabulary.ts";
import { SessionCard } from "./ui/career/session-card.ts";
import { CrisisItemSheet } from "./ui/item-sheet.ts";
import { HeroineSheet, MonsterSheet, TrapSheet } from "./ui/sheets.ts";
import { STATUS_ENTRIES } from "./ui/statuses.ts";

function type(name: string, model: TypeDefinition["model"], bars?: string[]): TypeDefinition {
  return { model, bars, personal: ["equipped"], img: systemPath(`icons/crisis/${name}.svg`) };
}

const api = laterCalls(
  () => import("./play.ts"),
  ["rollSpCheck", "rollCharaloss", "triggerTrap", "rest", "openBuilder", "openGrowth", "endSession"],
);

export const crisis: GameDefinition = {
  id: CRISIS,
  actorTypes: {
    heroine: type("heroine", ACTOR_MODELS.heroine, ["hp", "mp"]),
    monster: type("monster", ACTOR_MODELS.monster, ["hp", "mp"]),
    trap: type("trap", ACTOR_MODELS.trap, ["dp"]),
  },
  itemTypes: recordOf(ITEM_TYPES, (name) => type(name, ITEM_MODELS[name])),
  actorSheets: [
    { sheet: HeroineSheet, label: "MH.Crisis.Sheet.heroine", types: ["heroine"] },
    { sheet: MonsterSheet, label: "MH.Crisis.Sheet.monster", types: ["monster"] },
    { sheet: TrapSheet, label: "MH.Crisis.Sheet.trap", types: ["trap"] },
  ],
  itemSheets: [{ sheet: CrisisItemSheet, label: "MH.Crisis.Sheet.item", types: ITEM_TYPES }],
  partials: ["armour", "build", "career-notes", "header", "heart", "levels", "master", "statuses", "token"].map(
    (name) => `crisis/${name}`,
  ),
  rolls: [CharalossRoll],
  statuses: STATUS_ENTRIES,
  settings: [compareDice, carryShadow],
  cardTypes: { [SESSION_CARD]: SessionCard },
  fights: isCharacter,
  isHero: (actor) => isHeroine(actor) && !isEnemy(actor),
  isOut,
  isStowed,
  rollData,
  forecasts: true,
  launchers: [{ label: "MH.Crisis.Career.Builder", icon: "fa-wand-magic-sparkles", open: () => api.openBuilder() }],
  api,
  play: async () => (await import("./play.ts")).play,
};
