import {
  type Field,
  type SchemaFields,
  schemaFields,
  type Section,
  callField,
} from "../../../foundry/applications/form-fields.ts";
import { HeroinesItemSheet } from "../../../foundry/applications/sheets/item-sheet.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { isHeroine } from "../data/heroine.ts";
import { type CrisisItem, isCrisisItem } from "../data/items.ts";
import { PARTS, type Prerequisite, type Special, specialFields, STATS } from "../rules/vocabulary.ts";
import { bonusesSection, effectsSection, NEW_ENTRIES } from "./effect-fields.ts";

/** The field that each kind of prerequisite reads, and its options. */
const NEEDS: Partial<Record<Prerequisite["kind"], [string, string]>> = {
  brokenPart: ["part", "Part"],
  status: ["status", "Status"],
  emotion: ["emotion", "Emotion"],
  seal: ["seal", "Track"],
};

function detailFields(item: CrisisItem, field: SchemaFields): (Field | false)[] {
  const own = (key: string, options?: string): Field => field(key, `Field.${key}`, options);
  const capacity = (): Field => field("cost", "Field.capacityCost");
  const use = (cost: string): Field[] => [
    own("timing", "Timing"),
    field("cost", `Field.${cost}`),
    own("target", "Target"),
    own("reach", "Reach"),
  ];
  switch (item.type) {
    case "specialty":
      return [...STATS.map((stat) => field(`stats.${stat}`, `Stat.${stat}`)), own("table", "Table")];
    case "spell":
      return [...use("mpCost"), own("school", "School"), callField(item)];
    case "crisisAbility":
      return use("cpCost");
    case "crisisAct": {
      const [key, options] = NEEDS[item.system.needs.kind] ?? [];
      const needs = [
        field("needs.kind", "Field.needs", "Prerequisite"),
        !!key && field(`needs.${key}`, "Field.which", options),
      ];
      return [own("cp"), own("sp"), own("track", "Track"), ...needs];
    }
    case "weapon":
      return [own("attack"), own("reach", "Reach"), capacity()];
    case "armour":
      return [
        ...PARTS.map((part) => field(`parts.${part}`, `PartAp.${part}`)),
        field("directValue", "Bonus.directValue"),
        capacity(),
      ];
    case "gear":
      return [capacity()];
    case "seal":
      return [own("track", "Track")];
  }
}

const SPECIAL_OPTIONS: Partial<Record<keyof Special, string>> = {
  kind: "Special",
  stop: "Stop",
  status: "Status",
  stat: "Stat",
};

function specialSection(field: SchemaFields, special: Special): Section {
  const fields = ["kind" as const, ...specialFields(special)].map((key) =>
    field(`special.${key}`, `SpecialField.${key}`, SPECIAL_OPTIONS[key]),
  );
  return {
    title: t("MH.Crisis.SpecialField.title"),
    fields: [...fields, field("stage", "SpecialField.stage", "Stage")],
  };
}

export class CrisisItemSheet extends HeroinesItemSheet {
  static override DEFAULT_OPTIONS = { classes: ["mh-crisis"] };

  protected override readonly newEntries = NEW_ENTRIES;

  protected override sections(): Section[] {
    const { item } = this;
    if (!isCrisisItem(item)) return [];
    const field = schemaFields(item, "MH.Crisis");
    const { system } = item;
    const slug = { ...field("slug", "Field.slug"), hint: t("MH.Crisis.Field.slugHint") };
    return [
      { title: t("MH.Crisis.Section.details"), fields: [...detailFields(item, field), slug] },
      ...(item.type === "spell" && !isHeroine(item.actor) ? [specialSection(field, item.system.special)] : []),
      ...("effects" in system ? [effectsSection(field, system.effects)] : []),
      ...("bonuses" in system ? [bonusesSection(field, system.bonuses)] : []),
    ];
  }
}
