import { isOneOf } from "../../../engine/util/records.ts";
import { Refusal } from "../../../engine/util/refusal.ts";
import type { LineView } from "../../dice/roll-view.ts";
import type { Context, RenderOptions, WindowOptions } from "../../helpers/app-types.ts";
import { currentMessageMode, MESSAGE_MODES, type MessageMode } from "../../helpers/boundary.ts";
import { closest } from "../../helpers/dom.ts";
import { Setting } from "../../helpers/settings.ts";
import { templatePath } from "../../helpers/system.ts";
import { attempt, percent, t } from "../../helpers/text.ts";
import { nearUser } from "../../helpers/windows.ts";
import { type Field, modeField } from "../form-fields.ts";
import { LiveWindow } from "../live-window.ts";

export const dialogFirst = new Setting<boolean>("dialogFirst", { scope: "client", initial: false });

/** Shift does the opposite of what the user's setting makes a plain click do. */
export function wantsDialog(event: MouseEvent): boolean {
  return event.shiftKey !== dialogFirst.value;
}

/** What is in the dialog's fields, as typed. */
export type Answers = Record<string, string>;

export interface Forecast {
  lines: LineView[];
  formula: string;
  chance?: number;
  /** Says what the chance is of, or why there is none. */
  caption: string;
  /** Further lines under the caption. */
  more?: string[];
  /** Why the rules will object to it. */
  warnings?: string[];
  /** The chance of each of several totals, for a roll with no target. */
  ladder?: { target: number; chance: number }[];
}

export interface RollPrompt {
  game: string;
  title: string;
  /** Its dialog takes the place of an earlier one with this key, which may be lost behind a window. */
  key?: string;
  answers: Answers;
  mode?: MessageMode;
  fields(answers: Answers): Field[];
  /** Throws a refusal for answers that cannot be rolled. */
  forecast(answers: Answers): Forecast;
  /** For a main button that does something other than roll. */
  goLabel?: string;
  /** The label of a button that gives up without rolling. */
  yieldLabel?: string;
  /** Leaves out the choice of who sees it. */
  modeless?: boolean;
}

export interface RollDecision {
  answers: Answers;
  mode: MessageMode;
  yielded: boolean;
}

const dialogs = new Map<string, RollDialog>();

/** The decision that the dialog would start with, or the user's own. `null` when she closes the dialog. */
export async function decide(prompt: RollPrompt, dialog = false): Promise<RollDecision | null> {
  const mode = prompt.mode ?? currentMessageMode();
  if (!isOneOf(MESSAGE_MODES, mode)) throw new Refusal("MH.Refusal.Mode", { modes: MESSAGE_MODES.join(", ") });
  const decision = { answers: prompt.answers, mode, yielded: false };
  if (!dialog) return decision;
  const { key } = prompt;
  const [earlier, opener] = [key && dialogs.get(key), document.activeElement as HTMLElement | null];
  // Closing it moves the focus to the button that opened it.
  if (earlier) await earlier.close().then(() => opener?.focus());
  return new Promise((resolve, reject) => {
    const shown = new RollDialog(prompt, decision, resolve);
    if (key) dialogs.set(key, shown);
    shown.render(nearUser()).catch(reject);
  });
}

class RollDialog extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["mh-dialog"],
    position: { width: 380 },
    window: { icon: "fa-solid fa-dice" },
  };

  static override PARTS = { body: { template: templatePath("core/roll-dialog") } };

  readonly #opener = document.activeElement as HTMLElement | null;
  readonly #prompt: RollPrompt;
  readonly #decision: RollDecision;
  readonly #resolve: (decision: RollDecision | null) => void;

  constructor(prompt: RollPrompt, decision: RollDecision, resolve: (decision: RollDecision | null) => void) {
    super({ classes: [`mh-${prompt.game}`] });
    this.#prompt = prompt;
    this.#decision = { ...decision, answers: { ...decision.answers } };
    this.#resolve = resolve;
  }

  override get title(): string {
    return this.#prompt.title;
  }

  protected override view(): object {
    const { answers, mode } = this.#decision;
    return {
      ...this.#forecastView(),
      fields: [...this.#prompt.fields(answers), ...(this.#prompt.modeless ? [] : [modeField(MESSAGE_MODES, mode)])],
      goLabel: this.#prompt.goLabel,
      yieldLabel: this.#prompt.yieldLabel,
    };
  }

  #forecastView(): object {
    try {
      const { chance, ladder, ...forecast } = this.#prompt.forecast(this.#decision.answers);
      return {
        ...forecast,
        odds: chance === undefined ? undefined : { text: percent(chance), width: Math.round(chance * 100) },
        ladder: ladder
          ?.filter(({ chance }) => chance > 0)
          .map((rung) => ({ target: rung.target, text: percent(rung.chance) })),
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { problem: t(error.key, error.words) };
    }
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    // It may open under the pointer, between the halves of a double click.
    this.element.addEventListener("click", (event) => {
      if (event.detail > 1 && closest(event, "button")) event.preventDefault();
    });
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      void attempt(() => this.#finish(event.submitter?.dataset.choice === "yield"));
    });
    this.element.querySelector<HTMLElement>("[data-choice=roll]")?.focus();
  }

  protected override onInput(field: HTMLInputElement): void {
    if (field.name === "mode" && isOneOf(MESSAGE_MODES, field.value)) this.#decision.mode = field.value;
    else this.#decision.answers[field.name] = field.value;
    void this.render();
  }

  async #finish(yielded: boolean): Promise<void> {
    this.#prompt.forecast(this.#decision.answers);
    this.#resolve({ ...this.#decision, yielded });
    await this.close();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    if (this.#prompt.key && dialogs.get(this.#prompt.key) === this) dialogs.delete(this.#prompt.key);
    this.#resolve(null);
    this.#opener?.focus();
  }
}
