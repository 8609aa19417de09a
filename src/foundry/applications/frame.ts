import { recordOf } from "../../engine/util/records.ts";
import type { WindowOptions } from "../helpers/app-types.ts";
import { closest, keepKeys, morph, trackDrafts } from "../helpers/dom.ts";
import { attempt } from "../helpers/text.ts";

/** Answers to clicks on `data-action` elements, by the action's name. */
export type Actions<Self = unknown> = Record<string, (this: Self, data: DOMStringMap, event: MouseEvent) => unknown>;

/** Redraws in place the parts that are already on screen, and returns the others for Foundry to insert. */
export function morphParts(parts: Record<string, HTMLElement>, content: HTMLElement): Record<string, HTMLElement> {
  return Object.fromEntries(
    Object.entries(parts).filter(([id, next]) => {
      const current = content.querySelector(`[data-application-part="${id}"]`);
      if (current) morph(current, next);
      return !current;
    }),
  );
}

/** For a window's `actions` option. Each runs once for a double click, and a refusal is shown to the user. */
export function clickActions<Self>(actions: Actions<Self>): WindowOptions["actions"] {
  return recordOf(
    Object.keys(actions),
    (name) =>
      function (this: Self, event: MouseEvent, target: HTMLElement): void {
        if (event.detail <= 1 || "repeat" in target.dataset)
          void attempt(() => actions[name]?.call(this, target.dataset, event));
      },
  );
}

/** A field left blank or holding nonsense goes back to its saved value before the form is read. */
function guardField(event: Event): void {
  const field = closest<HTMLInputElement>(event, "input[required]");
  if (!field) return;
  if (field.value.trim() === "") field.value = field.defaultValue;
  else if (field.validity.rangeOverflow) field.value = field.max;
  else if (field.validity.rangeUnderflow) field.value = field.min;
  else if (field.validity.stepMismatch) field.value = String(Math.round(field.valueAsNumber));
}

/** The keys that a tab, and a picture acting as a button, are expected to answer to. */
function pressKey(event: KeyboardEvent): void {
  const tab = closest(event, "[role=tab]");
  const neighbours: Record<string, Element | null | undefined> = {
    ArrowLeft: tab?.previousElementSibling,
    ArrowRight: tab?.nextElementSibling,
  };
  const picture = ["Enter", " "].includes(event.key) ? closest(event, "img[role=button]") : null;
  const pressed = picture ?? (neighbours[event.key] as HTMLElement | null | undefined);
  if (!pressed) return;
  event.preventDefault();
  pressed.focus();
  pressed.click();
}

export function prepareFrame(frame: HTMLElement): void {
  frame.addEventListener("keydown", pressKey);
  keepKeys(frame);
  trackDrafts(frame);
  frame.addEventListener("change", guardField, true);
}
