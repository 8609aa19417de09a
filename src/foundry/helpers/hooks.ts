/** The hooks that the system calls for modules, each as `magical-heroines.<name>`. */
import { SYSTEM_ID } from "./system.ts";

interface Caller {
  on(name: string, listener: (...parameters: never[]) => unknown): unknown;
  call(name: string, ...parameters: unknown[]): boolean;
  callAll(name: string, ...parameters: unknown[]): unknown;
}

const hooks = (): Caller => Hooks;

/** False when a listener has stopped it. */
export const mayGoOn = (name: "preRoll" | "preChange", ...parameters: unknown[]): boolean =>
  hooks().call(`${SYSTEM_ID}.${name}`, ...parameters);

export const announce = (name: "roll" | "change" | "action", ...parameters: unknown[]): void =>
  void hooks().callAll(`${SYSTEM_ID}.${name}`, ...parameters);

export const onCoreHook = (name: "preImportAdventure", listener: (...parameters: never[]) => unknown): void =>
  void hooks().on(name, listener);

/** Foundry's own hooks, for where the system takes over something that would have called them. */
export const callCoreHook = (name: "combatStart" | "combatTurn" | "combatRound", ...parameters: unknown[]): void =>
  void hooks().callAll(name, ...parameters);

/** The translation module Babele calls this hook, in a world that has it. */
export function onBabeleInit(folder: string): void {
  const hooks: {
    once(name: string, listener: (babele: { setSystemTranslationsDir(folder: string): void }) => void): unknown;
  } = Hooks;
  hooks.once("babele.init", (babele) => babele.setSystemTranslationsDir(folder));
}
