import { type Field, SourceFields } from "../../../foundry/applications/form-fields.ts";
import { HeroinesItemSheet } from "../../../foundry/applications/sheets/item-sheet.ts";
import { templatePath } from "../../../foundry/helpers/system.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { type CrisisItem, isCrisisItem, SPELL_TIMINGS } from "../data/items.ts";
import { effectsSection, NEW_ENTRIES, type Section } from "./effect-fields.ts";
import * as words from "../rules/vocabulary.ts";

const label = (key: string): string => `MH.Crisis.Field.${key}`;

function useFields(fields: SourceFields, timings: readonly string[], cost: string): Field[] {
  return [
    fields.select("timing", label("timing"), timings, "MH.Crisis.Timing"),
    fields.number("cost", label(cost)),
    fields.select("target", label("target"), words.TARGETS, "MH.Crisis.Target"),
    fields.select("reach", label("reach"), words.REACHES, "MH.Crisis.Reach"),
  ];
}

function prerequisiteFields(fields: SourceFields, kind: words.Prerequisite["kind"]): Field[] {
  const which = (key: string, values: readonly string[], list: string): Field[] => [
    fields.select(`needs.${key}`, label("which"), ["any", ...values], `MH.Crisis.${list}`),
  ];
  const details = {
    none: [],
    halfHp: [],
    brokenPart: which("part", words.PARTS, "Part"),
    status: which("status", words.STATUSES, "Status"),
    emotion: which("emotion", words.EMOTIONS, "Emotion"),
    seal: which("seal", words.TRACKS, "Track"),
  };
  return [fields.select("needs.kind", label("needs"), words.PREREQUISITES, "MH.Crisis.Prerequisite"), ...details[kind]];
}

function detailFields(item: CrisisItem, fields: SourceFields): Field[] {
  const track = (): Field => fields.select("track", label("track"), words.TRACKS, "MH.Crisis.Track");
  const capacity = (): Field => fields.number("cost", label("capacityCost"));
  switch (item.type) {
    case "specialty":
      return [
        ...words.STATS.map((stat) => fields.number(`stats.${stat}`, `MH.Crisis.Stat.${stat}`)),
        fields.select("table", label("table"), words.SPECIALTY_TABLES, "MH.Crisis.Table"),
      ];
    case "spell":
      return [
        ...useFields(fields, SPELL_TIMINGS, "mpCost"),
        fields.select("school", label("school"), words.SCHOOLS, "MH.Crisis.School"),
      ];
    case "crisisAbility":
      return useFields(fields, words.TIMINGS, "cpCost");
    case "crisisAct":
      return [
        fields.number("cp", label("cp")),
        fields.number("sp", label("sp")),
        track(),
        ...prerequisiteFields(fields, item.system.needs.kind),
      ];
    case "weapon":
      return [
        fields.number("attack", label("attack"), -999),
        fields.select("reach", label("reach"), words.REACHES, "MH.Crisis.Reach"),
        capacity(),
      ];
    case "armour":
      return [
        ...words.PARTS.map((part) => fields.number(`parts.${part}`, `MH.Crisis.PartAp.${part}`)),
        fields.number("directValue", "MH.Crisis.Bonus.directValue"),
        capacity(),
      ];
    case "gear":
      return [capacity()];
    case "seal":
      return [track()];
  }
}

function bonusesSection(fields: SourceFields, bonuses: object): Section {
  return {
    title: t("MH.Crisis.Section.bonuses"),
    list: "bonuses",
    add: t("MH.Crisis.Section.addBonus"),
    entries: Object.keys(bonuses).map((key) => ({
      path: `bonuses.${key}`,
      fields: [
        fields.select(`bonuses.${key}.to`, label("bonus"), words.BONUSES, "MH.Crisis.Bonus"),
        fields.number(`bonuses.${key}.value`, label("amount"), -999),
      ],
    })),
  };
}

export class CrisisItemSheet extends HeroinesItemSheet {
  static override DEFAULT_OPTIONS = { classes: ["mh-crisis"] };

  static override PARTS = { body: { template: templatePath("core/item-sheet") } };

  protected override sections(): Section[] {
    const { item } = this;
    if (!isCrisisItem(item)) return [];
    const fields = new SourceFields(item);
    const { system } = item;
    const slug = { ...fields.text("slug", label("slug")), hint: t("MH.Crisis.Field.slugHint") };
    return [
      { title: t("MH.Crisis.Section.details"), fields: [...detailFields(item, fields), slug] },
      ...("effects" in system ? [effectsSection(fields, system.effects)] : []),
      ...("bonuses" in system ? [bonusesSection(fields, system.bonuses)] : []),
    ];
  }

  protected override newEntry(list: string): object {
    return NEW_ENTRIES[list] ?? {};
  }
}
