import { actionsFor } from "../../games/registry.ts";
import type { CloseOptions, ItemSheetContext, SheetOptions, WindowOptions } from "../../helpers/app-types.ts";
import { partialsLoaded, SYSTEM_ID, templatePath } from "../../helpers/system.ts";
import { t } from "../../helpers/text.ts";
import type { Section } from "../form-fields.ts";
import { clickActions, morphParts, prepareFrame } from "../frame.ts";
import { addEntry, editorView, enableViewControls, mayClose, removeEntry, SHEET_FORM } from "./sheet-common.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;

export abstract class HeroinesItemSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: [SYSTEM_ID, "mh-sheet", "mh-item-sheet"],
    position: { width: 480 },
    window: { resizable: true },
    form: SHEET_FORM,
    actions: clickActions<HeroinesItemSheet>({
      toggleMode() {
        this.#editing = !this.#editing;
        return this.render();
      },
      addEntry({ list = "" }) {
        return this.isEditable && addEntry(this.item, list, this.newEntries[list]);
      },
      removeEntry({ path = "" }) {
        return this.isEditable && removeEntry(this.item, path);
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("core/item-sheet") } };

  #editing = false;
  /** The whole of a new entry in each of the item's keyed lists: an update does not fill in defaults. */
  protected readonly newEntries: Record<string, object> = {};

  /** The groups of fields that edit mode shows. */
  protected abstract sections(): Section[];

  protected override async _preRender(context: object, options: object): Promise<void> {
    await super._preRender(context, options);
    await partialsLoaded();
  }

  protected override async _prepareContext(options: SheetOptions): Promise<ItemSheetContext> {
    const { item } = this;
    if (options.isFirstRender) this.#editing = ["createItem", "editItem"].includes(options.renderContext ?? "");
    const editing = this.#editing && this.isEditable;
    return Object.assign(await super._prepareContext(options), {
      name: item.name,
      img: item._source.img,
      storedName: item._source.name,
      type: t(`TYPES.Item.${item.type}`),
      editing,
      facts: item.limited ? [] : (await actionsFor(item)).itemFacts(item),
      sections: editing ? this.sections() : [],
      description: await editorView(item, "system.description", this.isEditable),
    });
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(morphParts(parts, content), content, options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    prepareFrame(this.element);
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    enableViewControls(this.element);
  }

  override async close(options?: CloseOptions): Promise<this> {
    return (await mayClose(this)) ? super.close(options) : this;
  }
}
