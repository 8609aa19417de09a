import { SourceFields } from "../../../foundry/applications/form-fields.ts";
import { HeroinesItemSheet } from "../../../foundry/applications/sheets/item-sheet.ts";
import { templatePath } from "../../../foundry/helpers/system.ts";
import { isPower, RAISE_CHOICES } from "../data/power.ts";
import { EFFECT_IDS, EFFECTS, MAX_STAT } from "../rules/vocabulary.ts";
import { word } from "./words.ts";

const label = (key: string): string => `MH.Garden.Field.${key}`;

export class PowerSheet extends HeroinesItemSheet {
  static override DEFAULT_OPTIONS = { classes: ["mh-garden"] };

  static override PARTS = { body: { template: templatePath("core/item-sheet") } };

  protected override sections(): object[] {
    const { item } = this;
    if (!isPower(item)) return [];
    const { effect } = item.system;
    const source = new SourceFields(item);
    const fields = [
      { ...source.select("effect", label("effect"), EFFECT_IDS, "MH.Garden.Effect"), wide: true },
      EFFECTS[effect].use !== "passive" && source.number("cost", "MH.Garden.Warmth", 0, MAX_STAT),
      EFFECTS[effect].bonus && source.number("bonus", label(effect === "step" ? "successes" : "dice"), 0, MAX_STAT),
      effect === "raise" && source.select("raises", label("raises"), RAISE_CHOICES, "MH.Garden.Raise"),
      { ...source.text("upgrades", label("upgrades")), hint: word("Field.upgradesHint") },
      { ...source.text("slug", label("slug")), hint: word("Field.slugHint") },
      source.checkbox("merchandise", label("merchandise")),
    ];
    return [{ title: word("Field.details"), fields: fields.filter(Boolean) }];
  }
}
