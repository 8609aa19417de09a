import { type MessageMode, messageModeLabel, schemaFieldAt, sourceOf } from "../helpers/boundary.ts";
import { t } from "../helpers/text.ts";

export interface Option {
  value: string;
  label: string;
  selected: boolean;
}

/** One labelled control, as templates/core/field.hbs draws it. Without `schema`, `options` or `checkbox` it is a line of text. */
export interface Field {
  name: string;
  label: string;
  value?: string | number | boolean;
  placeholder?: string;
  hint?: string;
  options?: Option[];
  checkbox?: boolean;
  readonly?: boolean;
  /** Offered while she types. `id` is unique in the page. */
  suggestions?: { id: string; values: string[] };
  maxLength?: number;
  /** Takes a whole line. */
  wide?: boolean;
  /** Foundry draws a field that has one. */
  schema?: { field: object; rootId: string; isNumber: boolean };
}

/** Options whose labels are `<prefix>.<value>`. */
export function optionsOf(values: readonly string[], prefix: string, selected: unknown): Option[] {
  return values.map((value) => ({ value, label: t(`${prefix}.${value}`), selected: value === selected }));
}

export function modeField(modes: readonly MessageMode[], selected: unknown): Field {
  const options = modes.map((value) => ({ value, label: t(messageModeLabel(value)), selected: value === selected }));
  return { name: "mode", label: t("MH.Dialog.Mode"), options };
}

/** A group of fields in edit mode, as templates/core/sections.hbs draws it: either plain fields or a keyed list. */
export interface Section {
  title: string;
  fields?: (Field | false)[];
  list?: string;
  add?: string;
  entries?: { path: string; fields: Field[] }[];
}

/** House: how the autopilot plays a foe. */
export const temperamentField = (actor: Actor.Implementation): Field => ({
  ...schemaFields(actor, "MH.Foe")("temperament", "TemperamentLabel", "Temperament"),
  hint: t(`MH.Foe.TemperamentHint.${String(sourceOf(actor, "system.temperament"))}`),
});

export const callField = (item: Item.Implementation): Field => ({
  ...schemaFields(item, "MH.Look")("call", "Call"),
  hint: t("MH.Look.CallHint"),
  wide: true,
});

export const foeBuildFields = (actor: Actor.Implementation): Field[] => [
  schemaFields(actor, "MH.Foe")("role", "RoleLabel", "Role"),
  temperamentField(actor),
  { ...schemaFields(actor, "MH.Foe")("tactics", "Tactics"), wide: true },
];

/** `path` is under `system`. `label`, and the `options` of a field that has choices, are language keys under the prefix. */
export type SchemaFields = (path: string, label: string, options?: string) => Field;

/**
 * A document's own fields, for Foundry's `formGroup`, which takes each one's kind and limits from the schema. They always
 * show stored values, or an effect's bonus would be saved with the form.
 */
export function schemaFields(document: Actor.Implementation | Item.Implementation, prefix: string): SchemaFields {
  return (path, label, options) => {
    const field = schemaFieldAt(document, path);
    const [name, value] = [`system.${path}`, sourceOf(document, `system.${path}`) as Field["value"]];
    return {
      name,
      value,
      label: t(`${prefix}.${label}`),
      options: field.choices && optionsOf(field.choices, `${prefix}.${options}`, value),
      checkbox: typeof value === "boolean",
      schema: { field, rootId: `mh-${document.uuid}`, isNumber: field instanceof foundry.data.fields.NumberField },
    };
  };
}
