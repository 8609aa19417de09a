import { Refusal } from "../../../engine/util/refusal.ts";
import { type Field, schemaFields, type Section } from "../../../foundry/applications/form-fields.ts";
import { HeroinesItemSheet } from "../../../foundry/applications/sheets/item-sheet.ts";
import { closest } from "../../../foundry/helpers/dom.ts";
import { warn } from "../../../foundry/helpers/text.ts";
import { isAbility } from "../data/abilities.ts";
import { requireAmount } from "../rules/formula.ts";
import { word } from "../word.ts";

export class AbilitySheet extends HeroinesItemSheet {
  static override DEFAULT_OPTIONS = { classes: ["mh-catgirl"] };

  protected override sections(): Section[] {
    const { item } = this;
    if (!isAbility(item)) return [];
    const { use } = item.system;
    const [isTalent, attacks, rolls] = [item.type === "talent", use === "attack", use === "attack" || use === "heal"];
    const field = schemaFields(item, "MH.Catgirl");
    const hinted = (key: string, label = key, options?: string): Field => ({
      ...field(key, `Field.${label}`, options),
      hint: word(`Field.${key}Hint`),
    });
    const uses = field("use", "Field.use", "Use");
    const fields = [
      { ...uses, options: uses.options?.filter(({ value }) => isTalent || value !== "whiteMagic") },
      (isTalent || use === "armour") && field("rating", "Field.rating"),
      !isTalent && rolls && hinted("talent"),
      rolls && field("difficulty", "Difficulty", "Level"),
      rolls && hinted("formula", attacks ? "damage" : "healing"),
      attacks && hinted("source", "source", "Source"),
      attacks && field("save", "Field.save"),
      rolls && field("area", "Field.area"),
    ];
    return [{ title: word("Field.details"), fields }];
  }

  /** A bad formula goes back to the saved one before the form is read. */
  #guardFormula(event: Event): void {
    const field = closest<HTMLInputElement>(event, "[name='system.formula']");
    try {
      if (field) requireAmount(field.value, this.item.name);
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
