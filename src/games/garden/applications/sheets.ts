/** The sheets as Foundry registers them. What each shows and does is in its controller. */
import { type ControllerClass, HeroinesActorSheet, tabsOf } from "../../../foundry/applications/sheets/actor-sheet.ts";
import { templatePath } from "../../../foundry/helpers/system.ts";

export class KnightSheet extends HeroinesActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["mh-garden", "mh-knight"],
    position: { height: 640 },
    actions: this.controllerActions("chooseOption", "rest", "transform", "build"),
  };

  static override PARTS = { body: { template: templatePath("garden/knight") } };

  static override TABS = tabsOf("MH.Garden.Tab", "battle", "identities", "story");
  protected override load = async (): Promise<ControllerClass> =>
    (await import("./knight-controller.ts")).KnightController;
}

export class FoeSheet extends HeroinesActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["mh-garden", "mh-monster"],
    position: { width: 520, height: 520 },
    actions: this.controllerActions("chooseOption", "rest"),
  };

  static override PARTS = { body: { template: templatePath("garden/foe") } };

  static override TABS = tabsOf("MH.Garden.Tab", "battle", "lore");
  protected override load = async (): Promise<ControllerClass> => (await import("./foe-controller.ts")).FoeController;
}
