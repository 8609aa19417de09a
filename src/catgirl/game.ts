import { tidy } from "../core/documents/upkeep.ts";
import { settingsMenu } from "../core/foundry/settings.ts";
import type { GameDefinition } from "../core/games/game.ts";
import { redrawSheets } from "../core/ui/actor-sheet.ts";
import { laterCalls } from "../core/ui/game-api.ts";
import { isAvenger, isHero, rollData } from "./data/avenger.ts";
import { BADGES, iconPath } from "./data/badges.ts";
import { ACTOR_MODELS, ITEM_MODELS } from "./data/models.ts";
import { checkFormulas, checkRules, realistic } from "./data/settings.ts";
import { isTrick, trickFrom } from "./data/tricks.ts";
import { CATGIRL } from "./rules/vocabulary.ts";
import { AvengerSheet } from "./ui/sheets.ts";
import { TrickSheet } from "./ui/trick-sheet.ts";

realistic.onChange(() => tidy(CATGIRL, { kind: "changeMode" }));
for (const setting of [realistic, checkFormulas]) setting.onChange(redrawSheets);

const calls = laterCalls(() => import("./play.ts"), ["attack", "endScene", "wreckScenery", "revive", "setChecks"]);

export const catgirl: GameDefinition = {
  id: CATGIRL,
  actorTypes: { avenger: { model: ACTOR_MODELS.avenger, img: iconPath("avenger"), bars: ["hp"], floors: { hp: 0 } } },
  itemTypes: {
    talent: { model: ITEM_MODELS.talent, img: iconPath("talent"), personal: ["rating"] },
    gadget: { model: ITEM_MODELS.gadget, img: iconPath("gadget"), personal: ["equipped"] },
  },
  actorSheets: [{ sheet: AvengerSheet, label: "MH.Catgirl.Sheet.avenger", types: ["avenger"] }],
  itemSheets: [{ sheet: TrickSheet, label: "MH.Catgirl.Sheet.trick", types: ["talent", "gadget"] }],
  statuses: BADGES,
  gradesChecks: true,
  settings: [
    realistic,
    checkFormulas,
    settingsMenu("checks", "fa-dice", async () => (await import("./ui/checks-window.ts")).openChecks()),
  ],
  fights: isAvenger,
  isHero,
  isStowed: (item) => isTrick(item) && !trickFrom(item).equipped,
  rollData,
  isOut: (actor) => isAvenger(actor) && (actor.system.hp.value ?? 1) <= 0,
  launchers: [{ label: "MH.Catgirl.EndScene", icon: "fa-clapperboard", gmOnly: true, open: () => calls.endScene() }],
  api: { ...calls, checks: checkRules },
  play: async () => (await import("./play.ts")).play,
};
