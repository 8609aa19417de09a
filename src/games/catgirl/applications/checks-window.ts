import { isOneOf } from "../../../engine/util/records.ts";
import { Refusal } from "../../../engine/util/refusal.ts";
import { optionsOf } from "../../../foundry/applications/form-fields.ts";
import { clickActions } from "../../../foundry/applications/frame.ts";
import { LiveWindow } from "../../../foundry/applications/live-window.ts";
import type { Context, RenderOptions, WindowOptions } from "../../../foundry/helpers/app-types.ts";
import { closest } from "../../../foundry/helpers/dom.ts";
import { templatePath } from "../../../foundry/helpers/system.ts";
import { attempt, percent, t } from "../../../foundry/helpers/text.ts";
import { saveChecks } from "../actions/checks.ts";
import { checkRules, fieldName } from "../data/settings.ts";
import { checkChance, type CheckRules, HOUSE_RULES, planCheck, readRules } from "../rules/checks.ts";
import { type Level, LEVELS } from "../rules/vocabulary.ts";

const SAMPLE_RATINGS = [3, 6, 9];
const PARTS = ["formula", "target"] as const;

function chancesAt(rules: CheckRules, level: Level): string[] {
  const circumstances =
    level === "beyond" ? ({ difficulty: "veryHard", hindered: true } as const) : { difficulty: level, hindered: false };
  return SAMPLE_RATINGS.map((value) =>
    percent(checkChance(planCheck(rules, { rating: { value }, bod: { value } }, circumstances))),
  );
}

/** Where a table that owns the full game enters its check mechanic. */
class ChecksWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "mh-check-formulas",
    classes: ["mh-catgirl"],
    position: { width: 600 },
    window: { title: "MH.Setting.checks.label", icon: "fa-solid fa-dice" },
    actions: clickActions<ChecksWindow>({
      save() {
        return this.#save();
      },
      house() {
        this.#draft = structuredClone(HOUSE_RULES);
        return this.render();
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("catgirl/checks") } };

  #draft = checkRules();

  async #save(): Promise<void> {
    await saveChecks(this.#draft);
    await this.close();
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && closest(event, "input")) void attempt(() => this.#save());
    });
  }

  #read(): { rules?: CheckRules; problem?: string } {
    try {
      return { rules: readRules(this.#draft, HOUSE_RULES, fieldName) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { problem: t(error.key, error.words) };
    }
  }

  protected override view(): object {
    const { rules, problem } = this.#read();
    const options = optionsOf(["over", "under"], "MH.Catgirl.Checks", this.#draft.under ? "under" : "over");
    return {
      problem,
      ratings: SAMPLE_RATINGS,
      direction: { name: "direction", label: t("MH.Catgirl.Checks.direction"), options },
      levels: LEVELS.map((level) => ({
        label: t(`MH.Catgirl.Level.${level}`),
        fields: PARTS.map((part) => ({
          name: `${level}.${part}`,
          label: fieldName(level, part),
          value: this.#draft[level][part],
        })),
        chances: rules ? chancesAt(rules, level) : SAMPLE_RATINGS.map(() => "–"),
      })),
    };
  }

  protected override onInput({ name, value }: HTMLInputElement): unknown {
    const [level, part] = name.split(".");
    if (isOneOf(LEVELS, level) && isOneOf(PARTS, part)) this.#draft[level][part] = value;
    else this.#draft.under = value === "under";
    return this.render();
  }
}

let shown: ChecksWindow | undefined;

export function openChecks(): Promise<unknown> {
  if (!shown?.rendered) shown = new ChecksWindow();
  return shown.render({ force: true });
}
