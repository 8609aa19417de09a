import { schemaFields, type Section, callField } from "../../../foundry/applications/form-fields.ts";
import { HeroinesItemSheet } from "../../../foundry/applications/sheets/item-sheet.ts";
import { isPower } from "../data/power.ts";
import { EFFECTS } from "../rules/vocabulary.ts";
import { word } from "../word.ts";

export class PowerSheet extends HeroinesItemSheet {
  static override DEFAULT_OPTIONS = { classes: ["mh-garden"] };

  protected override sections(): Section[] {
    const { item } = this;
    if (!isPower(item)) return [];
    const { effect } = item.system;
    const field = schemaFields(item, "MH.Garden");
    const fields = [
      { ...field("effect", "Field.effect", "Effect"), wide: true },
      EFFECTS[effect].use !== "passive" && field("cost", "Warmth"),
      EFFECTS[effect].bonus &&
        field("bonus", effect === "step" ? "Field.successes" : effect === "summon" ? "Field.count" : "Field.dice"),
      effect === "summon" && field("who", "Field.who"),
      effect === "raise" && field("raises", "Field.raises", "Raise"),
      ...["upgrades", "slug"].map((key) => ({ ...field(key, `Field.${key}`), hint: word(`Field.${key}Hint`) })),
      EFFECTS[effect].use !== "passive" && callField(item),
      field("merchandise", "Field.merchandise"),
    ];
    return [{ title: word("Field.details"), fields }];
  }
}
