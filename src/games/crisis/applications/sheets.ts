/** The sheets as Foundry registers them. What each shows and does is in its controller. */
import { type ControllerClass, HeroinesActorSheet, tabsOf } from "../../../foundry/applications/sheets/actor-sheet.ts";
import { templatePath } from "../../../foundry/helpers/system.ts";

export class HeroineSheet extends HeroinesActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["mh-crisis", "mh-heroine"],
    actions: this.controllerActions(
      "clearMaster",
      "rest",
      "endLasting",
      "transform",
      "rollSpCheck",
      "rollCharaloss",
      "toggleEquipped",
      "toggleUsed",
      "openBuilder",
      "openGrowth",
      "takeBackLevel",
      "addEmotion",
      "removeEmotion",
    ),
  };

  static override PARTS = { body: { template: templatePath("crisis/heroine") } };

  static override TABS = tabsOf("MH.Crisis.Tab", "battle", "crisis", "heart", "equipment", "story");
  protected override load = async (): Promise<ControllerClass> =>
    (await import("./heroine-controller.ts")).HeroineController;
}

export class MonsterSheet extends HeroinesActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["mh-crisis", "mh-monster"],
    position: { width: 520, height: 600 },
    actions: this.controllerActions("clearMaster", "rest", "endLasting"),
  };

  static override PARTS = { body: { template: templatePath("crisis/monster") } };

  static override TABS = tabsOf("MH.Crisis.Tab", "battle", "lore");
  protected override load = async (): Promise<ControllerClass> =>
    (await import("./monster-controller.ts")).MonsterController;
}

export class TrapSheet extends HeroinesActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["mh-crisis", "mh-monster", "mh-trap"],
    position: { width: 500, height: 480 },
    actions: this.controllerActions("trigger", "reset", "clearMaster", "addEntry"),
  };

  static override PARTS = { body: { template: templatePath("crisis/trap") } };

  static override TABS = tabsOf("MH.Crisis.Tab", "battle", "lore");
  protected override load = async (): Promise<ControllerClass> => (await import("./trap-controller.ts")).TrapController;
}
