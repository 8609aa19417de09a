import { SYSTEM_ID } from "./system.ts";
import { attempt } from "./text.ts";
import { recordOf } from "../../engine/util/records.ts";

interface SettingOptions<Value> {
  scope: "world" | "client" | "user";
  initial: Value;
  /** Kept out of the settings window. */
  hidden?: boolean;
  requiresReload?: boolean;
  /** Each is named by `MH.Setting.<key>.<choice>`. */
  choices?: readonly string[];
}

interface SettingsStore {
  register(namespace: string, key: string, config: object): void;
  registerMenu(namespace: string, key: string, config: object): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

const store = (): SettingsStore => game.settings;

/** A setting with its type attached. Its name and hint are `MH.Setting.<key>.name` and `.hint`. */
export class Setting<Value extends boolean | string | object> {
  readonly #key: string;
  readonly #options: SettingOptions<Value>;

  readonly #listeners: (() => void)[] = [];

  constructor(key: string, options: SettingOptions<Value>) {
    this.#key = key;
    this.#options = options;
  }

  register(): void {
    const { scope, initial, hidden, requiresReload = false, choices } = this.#options;
    store().register(SYSTEM_ID, this.#key, {
      name: `MH.Setting.${this.#key}.name`,
      hint: `MH.Setting.${this.#key}.hint`,
      scope,
      config: !hidden,
      type: typeof initial === "boolean" ? Boolean : typeof initial === "string" ? String : Object,
      default: initial,
      ...(choices && { choices: recordOf(choices, (each) => `MH.Setting.${this.#key}.${each}`) }),
      requiresReload,
      onChange: () => this.#listeners.forEach((listener) => listener()),
    });
  }

  /** Every tab hears a world setting change. */
  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  get value(): Value {
    return store().get(SYSTEM_ID, this.#key) as Value;
  }

  async set(value: Value): Promise<void> {
    await store().set(SYSTEM_ID, this.#key, value);
  }
}

export const worldSwitch = (key: string): Setting<boolean> =>
  new Setting<boolean>(key, { scope: "world", initial: false });

/** A GM's button in the settings window. Its words are `MH.Setting.<key>.name`, `.label` and `.hint`. */
export function settingsMenu(key: string, icon: string, open: () => Promise<unknown>): { register(): void } {
  const [name, label, hint] = ["name", "label", "hint"].map((part) => `MH.Setting.${key}.${part}`);
  // Foundry wants a window's class at start-up, and ours are fetched when first opened.
  class Opener extends foundry.applications.api.ApplicationV2 {
    override render(): Promise<this> {
      return attempt(open).then(() => this);
    }
  }
  return {
    register: () =>
      store().registerMenu(SYSTEM_ID, key, {
        name,
        label,
        hint,
        icon: `fa-solid ${icon}`,
        type: Opener,
        restricted: true,
      }),
  };
}
