/** The keyed lists of an item or a trap, in edit mode. */
import type { SchemaFields, Section } from "../../../foundry/applications/form-fields.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { BLANK_EFFECT, type Effect, EFFECT_FIELDS } from "../rules/vocabulary.ts";

export const NEW_ENTRIES: Record<string, object> = {
  effects: { ...BLANK_EFFECT, dice: 2 },
  bonuses: { to: "checks", value: 1 },
};

const OPTIONS: Partial<Record<keyof Effect, string>> = {
  kind: "Effect",
  stat: "Stat",
  status: "Status",
  bonus: "Bonus",
  lasts: "Duration",
  on: "Recipient",
};

export function effectsSection(field: SchemaFields, effects: Record<string, Effect>): Section {
  const entries = Object.entries(effects).map(([id, { kind }]) => ({
    path: `effects.${id}`,
    fields: ["kind" as const, ...EFFECT_FIELDS[kind]].map((key) => {
      const label = key !== "value" ? key : kind === "revive" ? "percent" : "amount";
      return field(`effects.${id}.${key}`, `Field.${label}`, OPTIONS[key]);
    }),
  }));
  return { title: t("MH.Crisis.Section.effects"), list: "effects", add: t("MH.Crisis.Section.addEffect"), entries };
}

export function bonusesSection(field: SchemaFields, bonuses: object): Section {
  const entries = Object.keys(bonuses).map((id) => ({
    path: `bonuses.${id}`,
    fields: [field(`bonuses.${id}.to`, "Field.bonus", "Bonus"), field(`bonuses.${id}.value`, "Field.amount")],
  }));
  return { title: t("MH.Crisis.Section.bonuses"), list: "bonuses", add: t("MH.Crisis.Section.addBonus"), entries };
}
