import { SYSTEM_ID } from "../helpers/system.ts";

const KINDS = ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant", "ChatMessage", "Setting"];
const QUIET_MS = 30;

/** Every step writes these twice, and nothing on screen shows them. */
const LOGS: unknown[] = [`${SYSTEM_ID}.stepLog`, `${SYSTEM_ID}.playerStepLog`];

/** Calls back soon after anything that a card or a board may show has changed, once for a burst of writes. */
export function onTableChange(listener: () => void): void {
  const soon = foundry.utils.debounce(listener, QUIET_MS);
  const hooks: { on(name: string, listener: (document: object) => void): unknown } = Hooks;
  const onWrite = (document: object): void => void (("key" in document && LOGS.includes(document.key)) || soon());
  for (const kind of KINDS) for (const action of ["create", "update", "delete"]) hooks.on(`${action}${kind}`, onWrite);
  hooks.on("canvasReady", () => soon());
}
