import { turnKey } from "../../../engine/turn-state.ts";
import { recordOf } from "../../../engine/util/records.ts";
import { allCombats, readTurnState } from "../../battle/combats.ts";
import type {
  CloseOptions,
  RenderOptions,
  SheetContext,
  SheetOptions,
  TabChange,
  WindowOptions,
} from "../../helpers/app-types.ts";
import { partialsLoaded, SYSTEM_ID } from "../../helpers/system.ts";
import { warn } from "../../helpers/text.ts";
import { type Actions, clickActions, morphParts } from "../frame.ts";
import { enableViewControls, mayClose, SHEET_FORM } from "./sheet-common.ts";
import type { Frame, SheetController } from "./sheet-controller.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;

export type ControllerClass = new (sheet: Frame) => SheetController;

const openSheets = new Set<HeroinesActorSheet>();
let moments = "";

export function redrawSheets(): void {
  for (const sheet of openSheets) void sheet.render();
}

/** A sheet says what she cannot use out of turn, and Foundry does not redraw it when the turn changes. */
export function redrawSheetsOnNewTurn(): void {
  const now = allCombats()
    .map((combat) => `${turnKey(readTurnState(combat))}:${combat.combatants.size}`)
    .join();
  if (now !== moments) redrawSheets();
  moments = now;
}

/** For a sheet's `TABS`. It opens at the first. */
export const tabsOf = (labelPrefix: string, ...ids: [string, ...string[]]): (typeof HeroinesActorSheet)["TABS"] => ({
  primary: { tabs: ids.map((id) => ({ id })), initial: ids[0], labelPrefix },
});

/** Foundry needs a sheet's class at start-up. What it shows and does is its controller, which is fetched when first opened. */
export abstract class HeroinesActorSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: [SYSTEM_ID, "mh-sheet"],
    position: { width: 560, height: 700 },
    window: { resizable: true },
    form: SHEET_FORM,
    actions: this.controllerActions(
      ...[
        "toggleMode",
        "makeLook",
        "print",
        "openRules",
        "openBoard",
        "refresh",
        "browse",
        "rollStat",
        "askCheck",
        "toggleStatus",
      ],
      ...["expandItem", "openItem", "useItem", "showItem", "createItem", "removeItem", "removeEntry"],
      ...["createEffect", "openEffect", "toggleEffect", "removeEffect"],
    ),
  };

  /** Foundry needs each action's name at start-up too. */
  protected static controllerActions(...names: string[]): WindowOptions["actions"] {
    const forward = (name: string): Actions<HeroinesActorSheet>[string] =>
      function (data, event) {
        return this.#controller?.run(name, data, event);
      };
    return clickActions(recordOf(names, forward));
  }

  #controller: SheetController | undefined;

  protected abstract load: () => Promise<ControllerClass>;

  protected override async _preRender(context: object, options: object): Promise<void> {
    await super._preRender(context, options);
    await partialsLoaded();
  }

  protected override async _prepareContext(options: SheetOptions): Promise<SheetContext> {
    this.#controller ??= new (await this.load())(this);
    return Object.assign(await super._prepareContext(options), await this.#controller.context(options), {
      tabs: this._prepareTabs("primary"),
    });
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(morphParts(parts, content), content, options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#controller?.attach(this.element);
    openSheets.add(this);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    openSheets.delete(this);
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    enableViewControls(this.element);
  }

  override async close(options?: CloseOptions): Promise<this> {
    return (await mayClose(this)) ? super.close(options) : this;
  }

  override changeTab(...tab: TabChange): void {
    super.changeTab(...tab);
    // Foundry switches the classes; drawing again tells screen readers as well.
    void this.render();
  }

  /** A player may hand equipment to a friend whom she does not own. Any other drop checks her rights itself. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const sorts = this.isEditable && item.parent?.uuid === this.actor.uuid;
    return (await (sorts ? super._onDropItem(event, item) : this.#controller?.dropItem(item))) ?? null;
  }

  protected override async _onDropActor(
    _event: DragEvent,
    other: Actor.Implementation,
  ): Promise<Actor.Implementation | null> {
    return (await this.#controller?.dropActor(other)) ?? null;
  }

  protected override _onDropFolder(): Promise<null> {
    warn("MH.Refusal.Folder");
    return Promise.resolve(null);
  }
}
