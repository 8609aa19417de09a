import { t } from "../helpers/text.ts";

export interface Option {
  value: string;
  label: string;
  selected: boolean;
}

/** One labelled control, as templates/core/field.hbs draws it. Without `options`, `number` or `checkbox` it is a line of text. */
export interface Field {
  name: string;
  label: string;
  value?: string | number | boolean;
  placeholder?: string;
  hint?: string;
  options?: Option[];
  number?: { min: number; max: number };
  checkbox?: boolean;
  readonly?: boolean;
  /** Offered while she types. `id` is unique in the page. */
  suggestions?: { id: string; values: string[] };
  maxLength?: number;
  /** Takes a whole line. */
  wide?: boolean;
}

/** Options whose labels are `<prefix>.<value>`. */
export function optionsOf(values: readonly string[], prefix: string, selected: unknown): Option[] {
  return values.map((value) => ({ value, label: t(`${prefix}.${value}`), selected: value === selected }));
}

/** Builds the fields of a sheet. They always show stored values, or an effect's bonus would be saved with the form. */
export class SourceFields {
  readonly #document: Actor.Implementation | Item.Implementation;

  constructor(document: Actor.Implementation | Item.Implementation) {
    this.#document = document;
  }

  #stored(path: string): unknown {
    return foundry.utils.getProperty(this.#document._source, `system.${path}`);
  }

  number(path: string, label: string, min = 0, max = 999): Field {
    return { name: `system.${path}`, label: t(label), value: Number(this.#stored(path)), number: { min, max } };
  }

  text(path: string, label: string): Field {
    return { name: `system.${path}`, label: t(label), value: String(this.#stored(path)) };
  }

  checkbox(path: string, label: string): Field {
    return { name: `system.${path}`, label: t(label), value: Boolean(this.#stored(path)), checkbox: true };
  }

  select(path: string, label: string, values: readonly string[], prefix: string): Field {
    return { name: `system.${path}`, label: t(label), options: optionsOf(values, prefix, this.#stored(path)) };
  }
}
