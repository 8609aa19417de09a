import { Refusal } from "../../../engine/util/refusal.ts";
import { type Field, SourceFields } from "../../../foundry/applications/form-fields.ts";
import { HeroinesItemSheet } from "../../../foundry/applications/sheets/item-sheet.ts";
import { closest } from "../../../foundry/helpers/dom.ts";
import { templatePath } from "../../../foundry/helpers/system.ts";
import { warn } from "../../../foundry/helpers/text.ts";
import { word } from "../actions/words.ts";
import { isAbility } from "../data/abilities.ts";
import { termsOf } from "../rules/formula.ts";
import { DIFFICULTIES, MAX_RATING, SOURCES, USES } from "../rules/vocabulary.ts";

const label = (key: string): string => `MH.Catgirl.Field.${key}`;

const hinted = (field: Field, key: string): Field => ({ ...field, hint: word(`Field.${key}Hint`) });

export class AbilitySheet extends HeroinesItemSheet {
  static override DEFAULT_OPTIONS = { classes: ["mh-catgirl"] };

  static override PARTS = { body: { template: templatePath("core/item-sheet") } };

  protected override sections(): object[] {
    const { item } = this;
    if (!isAbility(item)) return [];
    const { use } = item.system;
    const [isTalent, attacks, rolls] = [item.type === "talent", use === "attack", use === "attack" || use === "heal"];
    const source = new SourceFields(item);
    const fields = [
      source.select(
        "use",
        label("use"),
        USES.filter((each) => isTalent || each !== "whiteMagic"),
        "MH.Catgirl.Use",
      ),
      (isTalent || use === "armour") && source.number("rating", label("rating"), 0, MAX_RATING),
      !isTalent && rolls && hinted(source.text("talent", label("talent")), "talent"),
      rolls && source.select("difficulty", "MH.Catgirl.Difficulty", DIFFICULTIES, "MH.Catgirl.Level"),
      rolls && hinted(source.text("formula", label(attacks ? "damage" : "healing")), "formula"),
      attacks && hinted(source.select("source", label("source"), SOURCES, "MH.Catgirl.Source"), "source"),
      attacks && source.checkbox("save", label("save")),
      rolls && source.checkbox("area", label("area")),
    ];
    return [{ title: word("Field.details"), fields: fields.filter(Boolean) }];
  }

  /** A bad formula goes back to the saved one before the form is read. */
  #guardFormula(event: Event): void {
    const field = closest<HTMLInputElement>(event, "[name='system.formula']");
    try {
      if (field) termsOf(field.value, this.item.name);
    } catch (error) {
      if (!(error instanceof Refusal) || !field) throw error;
      warn(error.key, error.words);
      field.value = field.defaultValue;
    }
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", (event) => this.#guardFormula(event), true);
  }
}
