import Handlebars from "handlebars";
import type { Data } from "../../server/protocol.ts";
import type { DataField } from "../data/fields.ts";
import { h } from "../elements.ts";
import { i18n } from "../i18n.ts";
import type { ApplicationV2 } from "./application.ts";
import { formGroup } from "./form-group.ts";

// Only the core helpers that the system uses. Any other fails with "Missing helper".
Handlebars.registerHelper({
  localize: (key: string, { hash }: Handlebars.HelperOptions) => i18n.localize(key, hash as Data),
  formGroup: (field: DataField, { hash }: Handlebars.HelperOptions) =>
    new Handlebars.SafeString(formGroup(field, hash as Parameters<typeof formGroup>[1])),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  not: (value: unknown) => !value,
  eq: (a: unknown, b: unknown) => a === b,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
});

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function fetchTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  const response = await fetch(path);
  if (!response.ok || !path.startsWith("systems/")) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

function getTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  if (!templates.has(path)) templates.set(path, fetchTemplate(path));
  return templates.get(path) as Promise<Handlebars.TemplateDelegate>;
}

export async function loadTemplates(paths: Record<string, string>): Promise<void> {
  const loading = Object.entries(paths).map(async ([name, path]) => {
    Handlebars.registerPartial(name, await getTemplate(path));
  });
  await Promise.all(loading);
}

export async function renderTemplate(path: string, data: object): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoPropertiesByDefault: true });
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, { template: string }> = {};

    override async _renderHTML(context: Data): Promise<Record<string, Element>> {
      const parts: Record<string, Element> = {};
      for (const [id, { template }] of Object.entries((this.constructor as typeof HandlebarsApplication).PARTS)) {
        const [root, ...others] = h("div", { innerHTML: await renderTemplate(template, context) }).children;
        if (!root || others.length) throw new Error(`Template part "${id}" must render a single HTML element.`);
        root.setAttribute("data-application-part", id);
        parts[id] = root;
      }
      return parts;
    }

    /** Replaces each part whole and restores neither scroll nor focus, which is the least that Foundry may do. */
    override _replaceHTML(parts: unknown, content: HTMLElement): void {
      for (const [id, element] of Object.entries(parts as Record<string, Element>)) {
        const previous = content.querySelector(`[data-application-part="${id}"]`);
        if (previous) previous.replaceWith(element);
        else content.append(element);
      }
    }
  };
}
