import type { Context, RenderOptions, WindowOptions } from "../helpers/app-types.ts";
import { closest } from "../helpers/dom.ts";
import { partialsLoaded, SYSTEM_ID } from "../helpers/system.ts";
import { attempt } from "../helpers/text.ts";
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
  static override DEFAULT_OPTIONS: WindowOptions = { classes: [SYSTEM_ID] };

  #changesSeen = 0;

  protected abstract view(): object | Promise<object>;

  /** Hear a named field as it is typed in, and once it has been changed. A refusal is shown to the user. */
  protected onInput(_field: HTMLInputElement): unknown {
    return undefined;
  }

  protected onChange(_field: HTMLInputElement): unknown {
    return undefined;
  }

  protected onDrop?(event: DragEvent): unknown;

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
    const { element } = this;
    prepareFrame(element);
    for (const [type, listener] of [
      ["input", "onInput"],
      ["change", "onChange"],
    ] as const)
      element.addEventListener(type, (event) => {
        const field = closest<HTMLInputElement>(event, "[name]");
        if (field) void attempt(() => this[listener](field));
      });
    if ("onDrop" in this) {
      element.addEventListener("dragover", (event) => event.preventDefault());
      element.addEventListener("drop", (event) => {
        event.preventDefault();
        void attempt(() => this.onDrop?.(event));
      });
    }
    open.add(this);
    // The first drawing waits for its template, and the table does not.
    if (this.#changesSeen !== changes) void this.render();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    open.delete(this);
  }
}
