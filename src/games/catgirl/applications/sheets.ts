/** The sheets as Foundry registers them. What each shows and does is in its controller. */
import { type ControllerClass, HeroinesActorSheet, tabsOf } from "../../../foundry/applications/sheets/actor-sheet.ts";
import { templatePath } from "../../../foundry/helpers/system.ts";

export class AvengerSheet extends HeroinesActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["mh-catgirl"],
    actions: this.controllerActions("chooseDifficulty", "toggleEquipped", "addEntry", "revive"),
  };

  static override PARTS = { body: { template: templatePath("catgirl/avenger") } };

  static override TABS = tabsOf("MH.Catgirl.Tab", "action", "story");
  protected override load = async (): Promise<ControllerClass> =>
    (await import("./avenger-controller.ts")).AvengerController;
}
