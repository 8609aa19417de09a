import { recordOf } from "../../engine/util/records.ts";
import { lazyCalls } from "../../foundry/api.ts";
import { asHost } from "../../foundry/documents/upkeep.ts";
import type { GameDefinition, TypeDefinition } from "../../foundry/games/definition.ts";
import { actorList, anActor, optional } from "../../foundry/helpers/arguments.ts";
import { systemPath } from "../../foundry/helpers/system.ts";
import { SessionCard } from "./applications/career/session-card.ts";
import { CrisisItemSheet } from "./applications/item-sheet.ts";
import { HeroineSheet, MonsterSheet, TrapSheet } from "./applications/sheets.ts";
import { STATUS_ENTRIES } from "./applications/statuses.ts";
import { isCharacter, isEnemy, isOut, isStowed, rollData } from "./data/actors.ts";
import { isHeroine } from "./data/heroine.ts";
import { ACTOR_MODELS, ITEM_MODELS } from "./data/models.ts";
import { carryShadow, compareDice, asWritten } from "./data/settings.ts";
import { CharalossRoll } from "./dice/charaloss-roll.ts";
import { CRISIS, ITEM_TYPES, SESSION_CARD } from "./rules/vocabulary.ts";

const icon = (name: string): string => systemPath(`icons/crisis/${name}.svg`);

function type(name: string, model: TypeDefinition["model"], bars?: string[]): TypeDefinition {
  return { model, bars, personal: ["equipped", "call"], img: icon(name) };
}

const api = lazyCalls(() => import("./runtime.ts"), {
  rollSpCheck: [anActor],
  rollCharaloss: [anActor],
  triggerTrap: [anActor],
  rest: [anActor],
  transform: [anActor],
  openBuilder: [optional(anActor)],
  openGrowth: [anActor],
  endSession: [optional(actorList)],
});

export const crisis: GameDefinition = {
  id: CRISIS,
  actorTypes: {
    heroine: {
      ...type("heroine", ACTOR_MODELS.heroine, ["hp", "mp"]),
      shapes: { everyday: icon("everyday"), heroine: icon("heroine") },
      face: {},
    },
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
  settings: [compareDice, carryShadow, asWritten],
  cardTypes: { [SESSION_CARD]: SessionCard },
  fights: isCharacter,
  isHero: (actor) => isHeroine(actor) && !isEnemy(actor),
  isOut,
  isDark: (actor) => isHeroine(actor) && (isEnemy(actor) || actor.system.fate === "fell"),
  isStowed,
  rollData,
  forecasts: true,
  ready: () =>
    void Hooks.on("updateActor", (actor, changed) => {
      const bonds = (): Promise<typeof import("./actions/bonds.ts")> => import("./actions/bonds.ts");
      if ("name" in changed) asHost(async () => (await bonds()).passOnName(actor));
      if (foundry.utils.getProperty(changed, "system.emotions"))
        asHost(async () => (await bonds()).recogniseNames(actor));
    }),
  launchers: [{ label: "MH.Crisis.Career.Builder", icon: "fa-wand-magic-sparkles", open: () => api.openBuilder() }],
  api,
  load: async () => (await import("./runtime.ts")).runtime,
};
