/** The keys that packages register. The preview has no window for changing them. */
import { onlyOptions, strict } from "./strict.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

const bindings = new Map<string, Binding[]>();
let closed = false;

/** Foundry asks for them during `init`. */
export const closeKeybindings = (): void => void (closed = true);

export const keybindings = strict("game.keybindings", {
  register(namespace: string, action: string, config: { name: string; editable: Binding[] }): void {
    onlyOptions("a keybinding", config, ["name", "editable"]);
    if (closed) throw new Error(`The keybinding ${namespace}.${action} was registered after init.`);
    bindings.set(`${namespace}.${action}`, config.editable);
  },

  get(namespace: string, action: string): Binding[] {
    const found = bindings.get(`${namespace}.${action}`);
    if (!found) throw new Error(`${namespace}.${action} is not a registered keybinding.`);
    const asNamed = (modifier: string): string => modifier.charAt(0) + modifier.slice(1).toLowerCase();
    return found.map(({ key, modifiers = [] }) => ({ key, modifiers: modifiers.map(asNamed) }));
  },
});
