export const SYSTEM_ID = "magical-heroines";

export const flagPath = (key: string): string => `flags.${SYSTEM_ID}.${key}`;

/** Never starts with a slash: a server may run under a route prefix. */
export function systemPath(path: string): string {
  return `systems/${SYSTEM_ID}/${path}`;
}

export function templatePath(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}

let partials: Promise<unknown> = Promise.resolve();

/** Registers each template as a partial named like `mh/core/field`. */
export function loadPartials(names: string[]): void {
  const paths = Object.fromEntries(names.map((name) => [`mh/${name}`, templatePath(name)]));
  partials = foundry.applications.handlebars.loadTemplates(paths);
}

/** Foundry does not wait for `init`, so the chat log can be drawn before the partials have arrived. */
export async function partialsLoaded(): Promise<void> {
  await partials;
}

export async function renderTemplate(name: string, view: object): Promise<string> {
  await partialsLoaded();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...view });
}
