/** The `formGroup` helper. It draws a slider for a bounded number unless told not to, which is the less convenient way. */
import { BooleanField, type DataField, NumberField } from "../data/fields.ts";
import { h } from "../elements.ts";
import { notModelled, onlyOptions } from "../strict.ts";

interface Config {
  name: string;
  label: string;
  value?: string | number | boolean | null;
  rootId?: string;
  type?: string;
  options?: { value: string; label: string }[];
  placeholder?: string;
  required?: boolean;
  readonly?: boolean;
}

const KNOWN = ["name", "label", "value", "rootId", "type", "options", "placeholder", "required", "readonly"];

function controlFor(field: DataField, { value, type, options, required }: Config): [HTMLElement, object] {
  if (field instanceof BooleanField) return [h("input"), { type: "checkbox", checked: value }];
  if (field instanceof NumberField) {
    if (type !== "number") throw notModelled("the slider that formGroup may draw for a number");
    const { min, max } = field.options;
    return [h("input"), { type, value, min, max, step: 1 }];
  }
  if (!options) return [h("input"), { type: "text", value }];
  const all = required ? options : [{ value: "", label: "" }, ...options];
  const elements = all.map((each) =>
    h("option", { value: each.value, defaultSelected: each.value === value }, each.label),
  );
  return [h("select", {}, ...elements), {}];
}

export function formGroup(field: DataField, config: Config): string {
  onlyOptions("formGroup", config, KNOWN);
  const { name, label, rootId, placeholder, required, readonly } = config;
  const id = rootId && `${rootId}-${name}`;
  const [control, own] = controlFor(field, config);
  for (const [key, value] of Object.entries<unknown>({ name, id, placeholder, required, readonly, ...own }))
    if (value === true) control.setAttribute(key, "");
    else if (typeof value === "string" || typeof value === "number") control.setAttribute(key, String(value));
  const caption = h("label", id ? { htmlFor: id } : {}, label);
  return h("div", { className: "form-group" }, caption, h("div", { className: "form-fields" }, control)).outerHTML;
}
