import type { Field, SourceFields } from "../../../foundry/applications/form-fields.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { MAX_EFFECT_DICE } from "../data/item-fields.ts";
import * as words from "../rules/vocabulary.ts";

/** A group of fields in edit mode, as templates/core/sections.hbs draws it: either plain fields or a keyed list. */
export interface Section {
  title: string;
  fields?: Field[];
  list?: string;
  add?: string;
  entries?: { path: string; fields: Field[] }[];
}

export const NEW_ENTRIES: Record<string, object> = {
  effects: { ...words.BLANK_EFFECT, dice: 2 },
  bonuses: { to: "checks", value: 1 },
};

function effectFields(fields: SourceFields, path: string, kind: words.EffectKind): Field[] {
  const select = (key: string, values: readonly string[], list: string): Field =>
    fields.select(`${path}.${key}`, `MH.Crisis.Field.${key}`, values, `MH.Crisis.${list}`);
  const all: Record<keyof words.Effect, Field> = {
    kind: select("kind", words.EFFECT_KINDS, "Effect"),
    dice: fields.number(`${path}.dice`, "MH.Crisis.Field.dice", 0, MAX_EFFECT_DICE),
    stat: select("stat", ["none", ...words.STATS], "Stat"),
    value: fields.number(`${path}.value`, `MH.Crisis.Field.${kind === "revive" ? "percent" : "amount"}`, -999),
    status: select("status", ["any", ...words.STATUSES], "Status"),
    bonus: select("bonus", words.BONUSES, "Bonus"),
    lasts: select("lasts", words.DURATIONS, "Duration"),
    on: select("on", words.RECIPIENTS, "Recipient"),
  };
  return [all.kind, ...words.EFFECT_FIELDS[kind].map((key) => all[key])];
}

export function effectsSection(fields: SourceFields, effects: Record<string, words.Effect>): Section {
  return {
    title: t("MH.Crisis.Section.effects"),
    list: "effects",
    add: t("MH.Crisis.Section.addEffect"),
    entries: Object.entries(effects).map(([key, { kind }]) => ({
      path: `effects.${key}`,
      fields: effectFields(fields, `effects.${key}`, kind),
    })),
  };
}
