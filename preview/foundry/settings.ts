import { DialogV2 } from "./applications/dialog.ts";
import type { DataField } from "./data/fields.ts";
import { Document, idField, textField } from "./documents/document.ts";
import { Hooks } from "./hooks.ts";
import { session, worldCollection } from "./session.ts";
import { onlyOptions, strict } from "./strict.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope: "world" | "client" | "user";
  config: boolean;
  type: unknown;
  default: unknown;
  requiresReload?: boolean;
  choices?: Record<string, string>;
  onChange?: (value: unknown) => void;
}

export class Setting extends Document {
  static override documentName = "Setting";

  declare key: string;
  declare value: string;
  declare user: string | null;

  static override defineSchema(): Record<string, DataField> {
    return { ...super.defineSchema(), key: textField(), value: textField(), user: idField() };
  }
}

export const registered = new Map<string, SettingConfig>();

export interface MenuConfig {
  name: string;
  label: string;
  hint: string;
  icon: string;
  type: new () => { render(options: object): unknown };
  restricted: boolean;
}

export const menus: MenuConfig[] = [];

function configFor(id: string): SettingConfig {
  const config = registered.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting.`);
  return config;
}

const ownerOf = (id: string): string | null => (configFor(id).scope === "user" ? session.userId : null);

// The newest counts, should two tabs have created the same setting at once.
const stored = (id: string): Setting | undefined =>
  worldCollection<Setting>("Setting").contents.findLast(({ key, user }) => key === id && user === ownerOf(id));

/** Each seat stands for another person's browser, so client settings are kept by seat. */
const clientKey = (id: string): string => `${session.userId}:${id}`;

export function forgetClientSettings(): void {
  for (const key of Object.keys(localStorage))
    if (registered.has(key.split(":")[1] ?? "")) localStorage.removeItem(key);
}

export const settings = strict("game.settings", {
  register(namespace: string, key: string, config: SettingConfig): void {
    onlyOptions("a setting", config, [
      "name",
      "hint",
      "scope",
      "config",
      "type",
      "default",
      "onChange",
      "requiresReload",
      "choices",
    ]);
    registered.set(`${namespace}.${key}`, config);
  },

  registerMenu(_namespace: string, _key: string, config: MenuConfig): void {
    onlyOptions("a settings menu", config, ["name", "label", "hint", "icon", "type", "restricted"]);
    menus.push(config);
  },

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const config = configFor(id);
    const json = config.scope === "client" ? localStorage.getItem(clientKey(id)) : stored(id)?.value;
    return json ? JSON.parse(json) : config.default;
  },

  async set(namespace: string, key: string, value: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = configFor(id);
    const json = JSON.stringify(value);
    if (config.scope !== "client")
      await (stored(id)?.update({ value: json }) ?? Setting.create({ key: id, value: json, user: ownerOf(id) }));
    else {
      localStorage.setItem(clientKey(id), json);
      config.onChange?.(value);
    }
    return value;
  },
});

for (const hook of ["createSetting", "updateSetting"]) {
  Hooks.on(hook, (setting) => {
    const { key, value, user } = setting as Setting;
    if (!user || user === session.userId) registered.get(key)?.onChange?.(JSON.parse(value));
  });
}

export async function reloadConfirm(): Promise<void> {
  const content = "<p>This setting takes effect in each tab once it is reloaded. Reload this one now?</p>";
  if (await DialogV2.confirm({ window: { title: "Reload" }, content })) location.reload();
}
