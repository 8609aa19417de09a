import { Refusal } from "../../../engine/util/refusal.ts";
import type { Context, RenderOptions, WindowOptions } from "../../helpers/app-types.ts";
import { templatePath } from "../../helpers/system.ts";
import { clickActions } from "../frame.ts";
import { LiveWindow } from "../live-window.ts";
import { forgetDraft, storedDraft, storeDraft } from "./drafts.ts";
import { controlsOf, inputsOf, type Narrowing, remarksInOrder, wizardContext } from "./page-view.ts";
import type { Page, Wizard, WizardSource } from "./wizard.ts";

/** A window of steps that build up a draft. Nothing is written to the world before Finish. */
class WizardWindow<Draft extends object> extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["mh-wizard"],
    position: { width: 980, height: 680 },
    window: { icon: "fa-solid fa-wand-magic-sparkles", resizable: true },
    actions: clickActions<WizardWindow<object>>({
      turnTo({ page: id = "" }) {
        return id && this.#turnTo(id);
      },
      filter({ filter = "" }) {
        return this.#narrow({ filter });
      },
      control({ control: id }) {
        const page = this.#pageNow();
        const control = page && controlsOf(page).find((each) => each.id === id);
        if (control?.blocked) throw new Refusal("MH.Wizard.Blocked", { reason: control.blocked });
        return control && this.#change((draft) => control.apply(draft));
      },
      surprisePage() {
        return this.#change((draft) => this.#pageNow()?.surprise?.(draft));
      },
      surpriseAll() {
        return this.#change((draft, wizard) => wizard.surprise(draft));
      },
      startOver() {
        return this.#change((draft, wizard) => Object.assign(draft, wizard.read(undefined)));
      },
      undo() {
        const draft = this.#history.pop();
        this.#typing = "";
        return draft && this.#wizard && this.#save(this.#wizard, draft);
      },
      finish() {
        return this.#wizard && this.#finish(this.#wizard);
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("core/wizard") } };

  readonly source: WizardSource<Draft>;
  #wizard: Wizard<Draft> | null = null;
  #page = "";
  #narrowing: Narrowing = { search: "", filter: "" };
  #history: Draft[] = [];
  /** The field that was last typed in. A run of typing is undone as one change. */
  #typing = "";
  #finishing = false;

  constructor(source: WizardSource<Draft>) {
    super({ classes: [`mh-${source.game}`], window: { title: source.title } });
    this.source = source;
  }

  #draft(wizard: Wizard<Draft>): Draft {
    return wizard.read(storedDraft(this.source.draftKey, wizard.moment));
  }

  #current(pages: Page<Draft>[]): Page<Draft> | undefined {
    return pages.find(({ id }) => id === this.#page) ?? pages[0];
  }

  protected override async view(): Promise<object> {
    const wizard = await this.source.current();
    if (wizard?.moment !== this.#wizard?.moment) this.#history = [];
    this.#wizard = wizard;
    const view = wizard?.view(this.#draft(wizard));
    const page = view && this.#current(view.pages);
    if (!page) return { over: true };
    return { ...wizardContext(view, page, this.#narrowing), canUndo: this.#history.length > 0 };
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.#wizard) void this.close();
  }

  async #save(wizard: Wizard<Draft>, draft: Draft): Promise<void> {
    await storeDraft(this.source.draftKey, wizard.moment, draft);
    await this.render();
  }

  /** Read anew for each click, because a quick second click comes before the window is drawn again. */
  #pageNow(): Page<Draft> | undefined {
    return this.#wizard ? this.#current(this.#wizard.view(this.#draft(this.#wizard)).pages) : undefined;
  }

  async #change(edit: (draft: Draft, wizard: Wizard<Draft>) => void, typing = ""): Promise<void> {
    const wizard = this.#wizard;
    if (!wizard) return;
    const [before, draft] = [this.#draft(wizard), this.#draft(wizard)];
    edit(draft, wizard);
    if (!typing || typing !== this.#typing) this.#history.push(before);
    this.#typing = typing;
    await this.#save(wizard, draft);
  }

  protected override onInput(field: HTMLInputElement): unknown {
    const wizard = this.#wizard;
    if (!wizard) return;
    if (field.name === "search") return this.#narrow({ search: field.value });
    const input = inputsOf(wizard.view(this.#draft(wizard))).find(({ name }) => name === field.name);
    return this.#change((draft) => input?.apply(draft, field.value), field.name);
  }

  #narrow(narrowing: Partial<Narrowing>): Promise<unknown> {
    Object.assign(this.#narrowing, narrowing);
    return this.render();
  }

  #turnTo(page: string): Promise<unknown> {
    this.#page = page;
    return this.#narrow({ search: "", filter: "" });
  }

  async #finish(wizard: Wizard<Draft>): Promise<void> {
    const draft = this.#draft(wizard);
    const fault = remarksInOrder(wizard.view(draft)).find(({ advice }) => !advice);
    if (fault?.page) await this.#turnTo(fault.page);
    if (fault) throw new Refusal("MH.Wizard.Unfinished", { reason: fault.text });
    if (this.#finishing) return;
    this.#finishing = true;
    await wizard.finish(draft).finally(() => (this.#finishing = false));
    await forgetDraft(this.source.draftKey);
    windows.delete(this.source.draftKey);
    await this.close();
  }
}

const windows = new Map<string, LiveWindow & { source: { load(): Promise<unknown> } }>();

export async function openWizard<Draft extends object>(source: WizardSource<Draft>): Promise<void> {
  const window = windows.get(source.draftKey) ?? new WizardWindow(source);
  windows.set(source.draftKey, window);
  await window.source.load();
  await window.render({ force: true });
}
