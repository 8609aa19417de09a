import { type Data, isData } from "../../server/protocol.ts";
import { Hooks } from "../hooks.ts";
import { i18n } from "../i18n.ts";
import { strictClass } from "../strict.ts";
import { bringToFront, buildFrame, placeFrame, type Position } from "./frame.ts";

type Handler = (this: ApplicationV2, event: MouseEvent, target: HTMLElement) => unknown;

export interface Options extends Data {
  id?: string;
  tag: "div" | "form" | "dialog";
  classes: string[];
  window: { title?: string; icon?: string; resizable?: boolean };
  position: Position;
  actions: Record<string, Handler | undefined>;
  form: { submitOnChange?: boolean };
}

interface TabGroup {
  tabs: { id: string }[];
  initial: string;
  labelPrefix: string;
}

/** Arrays concatenate, objects merge and other values replace. */
function mergeOptions(base: Data, more: Data): Data {
  const merged = { ...base };
  for (const [key, value] of Object.entries(more)) {
    const current = merged[key];
    if (Array.isArray(current) && Array.isArray(value))
      merged[key] = [...(current as unknown[]), ...(value as unknown[])];
    else merged[key] = isData(current) && isData(value) ? mergeOptions(current, value) : value;
  }
  return merged;
}

function ancestry(start: typeof ApplicationV2): (typeof ApplicationV2)[] {
  return start === ApplicationV2 ? [start] : [...ancestry(Object.getPrototypeOf(start) as typeof ApplicationV2), start];
}

let lastId = 0;

export const instances = new Map<string, ApplicationV2>();

export class ApplicationV2 {
  static DEFAULT_OPTIONS: Data = {
    tag: "div",
    classes: ["application"],
    window: {},
    position: {},
    actions: {},
    form: {},
  };
  static TABS: Record<string, TabGroup> = {};

  readonly options: Readonly<Options>;
  readonly tabGroups: Record<string, string> = {};
  readonly #id: string;
  #element: HTMLElement | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    const own = ancestry(new.target).filter((each) => Object.hasOwn(each, "DEFAULT_OPTIONS"));
    this.options = Object.freeze([...own.map((each) => each.DEFAULT_OPTIONS), options].reduce(mergeOptions) as Options);
    this.#id = this.options.id ?? `app-${++lastId}`;
  }

  get id(): string {
    return this.#id;
  }

  get title(): string {
    return i18n.localize(this.options.window.title ?? "");
  }

  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  /** The stand-in cannot detach a window, but a test can move one. The browser window's name is then its id. */
  get window(): { windowId?: string } {
    return { windowId: this.#element?.ownerDocument.defaultView?.name || undefined };
  }

  get rendered(): boolean {
    return this.#element !== null;
  }

  #enqueue(step: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(step).then(() => this);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  render(options: Data | boolean = {}): Promise<this> {
    return this.#enqueue(() => this.#render(typeof options === "boolean" ? { force: options } : { ...options }));
  }

  async #render(options: Data): Promise<void> {
    const isFirstRender = !this.#element;
    if ((isFirstRender && !options.force) || !this._canRender()) return;
    options.isFirstRender = isFirstRender;
    const context = await this._prepareContext(options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);
    const element = (this.#element ??= this.#frame());
    (element.querySelector(".window-title") as HTMLElement).textContent = this.title;
    this._replaceHTML(result, element.querySelector(".window-content") as HTMLElement, options);
    if (isFirstRender) {
      const { windowId } = (options.window ?? {}) as Data;
      const beside = windowId ? [...instances.values()].find((each) => each.window.windowId === windowId) : undefined;
      (beside?.element.ownerDocument ?? document).body.append(element);
      instances.set(this.id, this);
      placeFrame(element, this.options.position);
    }
    if (options.force) this.bringToFront();
    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    for (const { name } of ancestry(this.constructor as typeof ApplicationV2))
      Hooks.callAll(`render${name}`, this, element, context, options);
  }

  get position(): Position {
    const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = this.element;
    return { left, top, width, height };
  }

  setPosition(position: Position): void {
    placeFrame(this.element, { ...this.position, ...position });
  }

  #frame(): HTMLElement {
    const element = buildFrame(this.id, this.options);
    for (const type of ["click", "contextmenu"] as const) element.addEventListener(type, this.#click.bind(this));
    return element;
  }

  #click(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const handler = this.options.actions[action];
    // Only an action that nobody registered hears the other buttons.
    if (!handler && action !== "close" && action !== "tab") this._onClickAction(event, target);
    else if (event.button !== 0) return;
    else if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else handler?.call(this, event, target);
  }

  bringToFront(): void {
    bringToFront(this.element);
  }

  close(): Promise<this> {
    return this.#enqueue(() => {
      const element = this.#element;
      this.#element = null;
      element?.remove();
      instances.delete(this.id);
      if (element) this._onClose({});
      return Promise.resolve();
    });
  }

  changeTab(tab: string, group: string): void {
    if (!this.element.querySelector(`nav.tabs > [data-group="${group}"][data-tab="${tab}"]`)) {
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}".`);
    }
    this.tabGroups[group] = tab;
    for (const each of this.element.querySelectorAll<HTMLElement>(`[data-group="${group}"][data-tab]`)) {
      each.classList.toggle("active", each.dataset.tab === tab);
    }
  }

  _prepareTabs(group: string): Data {
    const { tabs, initial, labelPrefix } = (this.constructor as typeof ApplicationV2).TABS[group] as TabGroup;
    const current = (this.tabGroups[group] ??= initial);
    const view = ({ id }: { id: string }): Data => ({
      id,
      group,
      active: id === current,
      cssClass: id === current ? "active" : "",
      label: `${labelPrefix}.${id}`,
    });
    return Object.fromEntries(tabs.map((tab) => [tab.id, view(tab)]));
  }

  _canRender(): boolean {
    return true;
  }

  _prepareContext(_options: Data): Promise<Data> {
    return Promise.resolve({});
  }

  async _preRender(_context: Data, _options: Data): Promise<void> {}

  _renderHTML(_context: Data, _options: Data): Promise<unknown> {
    throw new Error("An application must implement _renderHTML.");
  }

  _replaceHTML(result: unknown, content: HTMLElement, _options: Data): void {
    content.replaceChildren(result as Node);
  }

  async _onFirstRender(_context: Data, _options: Data): Promise<void> {}

  async _onRender(_context: Data, _options: Data): Promise<void> {}

  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  _onClose(_options: Data): void {}
}
strictClass(ApplicationV2);
