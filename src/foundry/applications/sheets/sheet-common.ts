import { deletion, sourceOf, update } from "../../helpers/boundary.ts";
import { hasOpenEditor } from "../../helpers/dom.ts";
import { confirm, enrich, t } from "../../helpers/text.ts";

export const SHEET_FORM = { submitOnChange: true, closeOnSubmit: false };

export interface EditorView {
  name: string;
  uuid: string;
  raw: string;
  enriched: string;
  editable: boolean;
  /** Changes whenever the editor has to be built anew. */
  key: string;
}

export async function editorView(
  document: Actor.Implementation | Item.Implementation,
  name: string,
  editable: boolean,
): Promise<EditorView> {
  const raw = String(sourceOf(document, name));
  const enriched = await enrich(raw, document);
  return { name, uuid: document.uuid, raw: editable ? raw : "", enriched, editable, key: `${editable}${enriched}` };
}

/** Foundry disables every control of a read-only sheet, but those that only change the view should keep working. */
export function enableViewControls(frame: HTMLElement): void {
  for (const control of frame.querySelectorAll<HTMLButtonElement>("[data-view]")) control.disabled = false;
}

export function confirmRemoval(name: string): Promise<boolean> {
  return confirm("MH.Sheet.RemoveTitle", t("MH.Sheet.RemoveQuestion", { name }));
}

interface Sheet {
  rendered: boolean;
  element: HTMLElement;
  document: { uuid: string };
}

/** Asks before closing a sheet whose editor holds unsaved text, unless its document has been deleted. */
export async function mayClose(sheet: Sheet): Promise<boolean> {
  if (!sheet.rendered || !hasOpenEditor(sheet.element) || !(await fromUuid(sheet.document.uuid))) return true;
  return confirm("MH.Sheet.UnsavedTitle", t("MH.Sheet.UnsavedQuestion"));
}

type Owner = Actor.Implementation | Item.Implementation;

/** For the keyed lists under `system`. */
export const addEntry = (owner: Owner, list: string, entry?: object): Promise<void> =>
  update(owner, { [`system.${list}.${foundry.utils.randomID()}`]: entry });

export const removeEntry = (owner: Owner, path = ""): Promise<void> =>
  update(owner, { [`system.${path}`]: deletion() });
