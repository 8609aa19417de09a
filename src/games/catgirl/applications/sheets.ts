/** The sheets as Foundry registers them. What each shows and does is in its controller. */
import { type ControllerClass, HeroinesActorSheet } from "../../../foundry/applications/sheets/actor-sheet.ts";
import { templatePath } from "../../../foundry/helpers/system.ts";

export class AvengerSheet extends HeroinesActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["mh-catgirl"],
    actions: this.controllerActions("chooseDifficulty", "toggleEquipped", "addEntry", "removeEntry", "revive"),
  };

  static override PARTS = { body: { template: templatePath("catgirl/avenger") } };

  static override TABS = {
    primary: { tabs: [{ id: "action" }, { id: "story" }], initial: "action", labelPrefix: "MH.Catgirl.Tab" },
  };

  protected override async loadController(): Promise<ControllerClass> {
    return (await import("./avenger-controller.ts")).AvengerController;
  }
}
