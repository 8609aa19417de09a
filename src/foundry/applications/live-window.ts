import type { Context, RenderOptions } from "../helpers/app-types.ts";
import { partialsLoaded } from "../helpers/system.ts";
import { morphParts, prepareFrame } from "./frame.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const open = new Set<LiveWindow>();
let changes = 0;

export function redrawLiveWindows(): void {
  changes++;
  for (const window of open) void window.render();
}

/** A window that belongs to no one document, and is drawn again whenever the table changes. */
export abstract class LiveWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  #changesSeen = 0;

  protected abstract view(): object | Promise<object>;

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    await partialsLoaded();
    this.#changesSeen = changes;
    return Object.assign(await super._prepareContext(options), await this.view());
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(morphParts(parts, content), content, options);
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    prepareFrame(this.element);
    open.add(this);
    // The first drawing waits for its template, and the table does not.
    if (this.#changesSeen !== changes) void this.render();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    open.delete(this);
  }
}
