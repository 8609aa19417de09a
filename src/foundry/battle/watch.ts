import { looseFields } from "../../engine/util/loose.ts";
import { cardPath } from "../data/stored-names.ts";
import { amendmentId } from "../dice/contest.ts";
import { sourceOf } from "../helpers/boundary.ts";
import { SYSTEM_ID } from "../helpers/system.ts";

const KINDS = ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant", "ChatMessage", "Setting"];
const QUIET_MS = 30;

/** Every step writes these twice, and nothing on screen shows them. */
const LOGS: unknown[] = [`${SYSTEM_ID}.stepLog`, `${SYSTEM_ID}.playerStepLog`];

/** Whether a burst of writes may have changed the document with this id or UUID, or the cards of this kind. */
export type Touched = (id: string) => boolean;

const EVERYTHING = "*";

/** An unlinked token's actor goes by its base actor's id, since it changes with it. */
const idIn = (uuid: string): string => uuid.slice(uuid.lastIndexOf(".") + 1);

type Written = foundry.abstract.Document.Any;

function touchedBy(action: string, document: Written, changed: object): unknown[] {
  const { id, parent, documentName } = document as { id: string; parent: Written | null; documentName: string };
  // Who exists and who owns her decide whom any card may offer.
  if (documentName === "Setting" || (documentName === "Actor" && (action !== "update" || "ownership" in changed)))
    return [EVERYTHING];
  if (documentName !== "ChatMessage")
    return [id, sourceOf(document, "actorId"), ...(parent ? touchedBy("update", parent, {}) : [])];
  const { by, kind } = looseFields(sourceOf(document, cardPath("record")));
  return [id, amendmentId(id), sourceOf(document, "system.actor"), by, kind];
}

/** Calls back soon after anything that a card or a board may show has changed, once for a burst of writes. */
export function onTableChange(listener: (touched: Touched) => void): void {
  let ids = new Set<string>();
  const soon = foundry.utils.debounce(() => {
    const burst = ids;
    ids = new Set();
    listener((id) => burst.has(EVERYTHING) || burst.has(idIn(id)));
  }, QUIET_MS);
  const note = (touched: unknown[]): void => {
    for (const each of touched) if (typeof each === "string" && each) ids.add(idIn(each));
    soon();
  };
  const hooks: { on(name: string, listener: (document: Written, changed: object) => void): unknown } = Hooks;
  for (const kind of KINDS)
    for (const action of ["create", "update", "delete"])
      hooks.on(`${action}${kind}`, (document, changed) => {
        if (!("key" in document && LOGS.includes(document.key))) note(touchedBy(action, document, changed));
      });
  for (const name of ["canvasReady", "userConnected"]) hooks.on(name, () => note([EVERYTHING]));
}
