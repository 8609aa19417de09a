import { lazyCalls } from "../../foundry/api.ts";
import type { GameDefinition } from "../../foundry/games/definition.ts";
import { anActor, optional } from "../../foundry/helpers/arguments.ts";
import { attempt } from "../../foundry/helpers/text.ts";
import { doomsday, doomsdayTime, setDoomsday, clockEvents } from "./actions/doomsday.ts";
import { showDoomsday } from "./applications/doomsday.ts";
import { PowerSheet } from "./applications/power-sheet.ts";
import { FoeSheet, KnightSheet } from "./applications/sheets.ts";
import { isCharacter, isKnight } from "./data/actors.ts";
import { ACTOR_MODELS, ITEM_MODELS } from "./data/models.ts";
import { SuccessPoolRoll } from "./dice/success-pool-roll.ts";
import { clockText } from "./rules/doomsday.ts";
import { GARDEN, LAST_HP } from "./rules/vocabulary.ts";
import { iconPath } from "./data/icons.ts";

const calls = lazyCalls(() => import("./runtime.ts"), {
  rollPool: [],
  attack: [anActor],
  transform: [anActor],
  rest: [anActor],
  openBuilder: [optional(anActor)],
});

const bars = ["hp", "warmth"];

export const garden: GameDefinition = {
  id: GARDEN,
  actorTypes: {
    knight: {
      model: ACTOR_MODELS.knight,
      img: iconPath("human"),
      bars,
      shapes: { everyday: iconPath("human"), heroine: iconPath("knight") },
      face: { ornament: "flower", emblem: "blossom" },
      floors: { hp: LAST_HP - 1, warmth: 0 },
    },
    winterFoe: { model: ACTOR_MODELS.winterFoe, img: iconPath("winterFoe"), bars, floors: { hp: -1, warmth: 0 } },
  },
  itemTypes: { power: { model: ITEM_MODELS.power, img: iconPath("power"), personal: ["raises", "call"] } },
  actorSheets: [
    { sheet: KnightSheet, label: "MH.Garden.Sheet.knight", types: ["knight"] },
    { sheet: FoeSheet, label: "MH.Garden.Sheet.winterFoe", types: ["winterFoe"] },
  ],
  itemSheets: [{ sheet: PowerSheet, label: "MH.Garden.Sheet.power", types: ["power"] }],
  partials: ["garden/battle", "garden/header", "garden/token"],
  rolls: [SuccessPoolRoll],
  settings: [doomsday, clockEvents],
  chatCommands: [
    { name: "pool", run: async (argument) => (await import("./runtime.ts")).poolCommand(argument) },
    { name: "clock", run: async (argument) => setDoomsday(argument) },
  ],
  fights: isCharacter,
  isHero: isKnight,
  isOut: (actor) => isCharacter(actor) && (actor.system.hp.value ?? 0) < 0,
  forecasts: true,
  launchers: [{ label: "MH.Garden.Builder.Title", icon: "fa-wand-magic-sparkles", open: () => calls.openBuilder() }],
  ready: () => void showDoomsday(),
  load: async () => (await import("./runtime.ts")).runtime,
  api: {
    ...calls,
    doomsday: (): string => clockText(doomsdayTime()),
    setDoomsday: (time: string): Promise<string | null> => attempt(() => setDoomsday(time)),
  },
};
