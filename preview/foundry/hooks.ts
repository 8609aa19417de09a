import { notModelled, strict } from "./strict.ts";

type Listener = (...parameters: unknown[]) => unknown;

const NAMED = `init i18nInit setup ready chatMessage userConnected dropActorSheetData hotbarDrop modifyTokenAttribute
  combatStart combatTurn combatRound canvasReady targetToken controlToken preImportAdventure importAdventure babele.init`.split(
  /\s+/,
);
const FAMILIES = /^((render|create|update|delete|preCreate|preUpdate|preDelete)[A-Z]\w+|magical-heroines\..+)$/;
const listeners = new Map<string, Listener[]>();

function run(listener: Listener, parameters: unknown[]): unknown {
  try {
    return listener(...parameters);
  } catch (error) {
    // Foundry logs a listener's error and carries on with the next.
    reportError(error);
    return undefined;
  }
}

export const Hooks = strict("Hooks", {
  on(name: string, listener: Listener): void {
    if (!(NAMED.includes(name) || FAMILIES.test(name)) || name === "renderChatMessage")
      throw notModelled(`the hook "${name}"`);
    listeners.set(name, [...(listeners.get(name) ?? []), listener]);
  },

  off(name: string, listener: Listener): void {
    listeners.set(name, listeners.get(name)?.filter((each) => each !== listener) ?? []);
  },

  once(name: string, listener: Listener): void {
    const wrapper: Listener = (...parameters) => {
      this.off(name, wrapper);
      return listener(...parameters);
    };
    this.on(name, wrapper);
  },

  /** Listeners are never awaited. */
  callAll(name: string, ...parameters: unknown[]): void {
    for (const listener of listeners.get(name) ?? []) run(listener, parameters);
  },

  call(name: string, ...parameters: unknown[]): boolean {
    return (listeners.get(name) ?? []).every((listener) => run(listener, parameters) !== false);
  },
});
