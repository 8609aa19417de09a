import { lazyCalls } from "../../foundry/api.ts";
import { redrawSheets } from "../../foundry/applications/sheets/actor-sheet.ts";
import { tidy } from "../../foundry/documents/upkeep.ts";
import type { GameDefinition } from "../../foundry/games/definition.ts";
import { anActor } from "../../foundry/helpers/arguments.ts";
import { settingsMenu } from "../../foundry/helpers/settings.ts";
import { AbilitySheet } from "./applications/ability-sheet.ts";
import { AvengerSheet } from "./applications/sheets.ts";
import { abilityFrom, isAbility } from "./data/abilities.ts";
import { isAvenger, isHero, rollData } from "./data/avenger.ts";
import { BADGES, iconPath } from "./data/badges.ts";
import { ACTOR_MODELS, ITEM_MODELS } from "./data/models.ts";
import { checkFormulas, checkRules, realistic, scene } from "./data/settings.ts";
import { CATGIRL } from "./rules/vocabulary.ts";

realistic.onChange(() => tidy(CATGIRL, { kind: "changeMode" }));
for (const setting of [realistic, checkFormulas]) setting.onChange(redrawSheets);

const calls = lazyCalls(() => import("./runtime.ts"), {
  attack: [anActor],
  endScene: [],
  wreckScenery: [],
  revive: [anActor],
  setChecks: [],
  openBuilder: [],
});

export const catgirl: GameDefinition = {
  id: CATGIRL,
  actorTypes: {
    avenger: {
      model: ACTOR_MODELS.avenger,
      img: iconPath("avenger"),
      face: { ornament: "ears", emblem: "paw" },
      bars: ["hp"],
      floors: { hp: 0 },
    },
  },
  itemTypes: {
    talent: { model: ITEM_MODELS.talent, img: iconPath("talent"), personal: ["rating"] },
    gadget: { model: ITEM_MODELS.gadget, img: iconPath("gadget"), personal: ["equipped"] },
  },
  actorSheets: [{ sheet: AvengerSheet, label: "MH.Catgirl.Sheet.avenger", types: ["avenger"] }],
  itemSheets: [{ sheet: AbilitySheet, label: "MH.Catgirl.Sheet.ability", types: ["talent", "gadget"] }],
  statuses: BADGES,
  gradesChecks: true,
  forecasts: true,
  settings: [
    realistic,
    checkFormulas,
    scene,
    settingsMenu("checks", "fa-dice", async () => (await import("./applications/checks-window.ts")).openChecks()),
  ],
  fights: isAvenger,
  isHero,
  isStowed: (item) => isAbility(item) && !abilityFrom(item).equipped,
  rollData,
  isOut: (actor) => isAvenger(actor) && (actor.system.hp.value ?? 1) <= 0,
  launchers: [
    { label: "MH.Catgirl.Builder.Title", icon: "fa-wand-magic-sparkles", open: () => calls.openBuilder() },
    { label: "MH.Catgirl.EndScene", icon: "fa-clapperboard", gmOnly: true, open: () => calls.endScene() },
  ],
  api: { ...calls, checks: checkRules },
  load: async () => (await import("./runtime.ts")).runtime,
};
