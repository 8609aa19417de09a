import { recordOf } from "../../engine/util/records.ts";
import type { WindowOptions } from "../helpers/app-types.ts";
import { closest, keepKeys, morph, trackDrafts } from "../helpers/dom.ts";
import { attempt, warn } from "../helpers/text.ts";
import { explainTerms } from "../games/terms.ts";

/** Answers to clicks on `data-action` elements, by the action's name. */
export type Actions<Self = unknown> = Record<string, (this: Self, data: DOMStringMap, event: MouseEvent) => unknown>;

/** Redraws in place the parts that are already on screen, and returns the others for Foundry to insert. */
export function morphParts(parts: Record<string, HTMLElement>, content: HTMLElement): Record<string, HTMLElement> {
  const sheet = content.closest(".mh-sheet, .mh-item-sheet");
  if (sheet) for (const part of Object.values(parts)) explainTerms(part, sheet);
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

/** What a number field holds instead of one that it cannot, and the reason. */
function corrected({ validity, min, max, valueAsNumber }: HTMLInputElement): [string, string] | undefined {
  if (validity.rangeOverflow) return [max, "most"];
  if (validity.rangeUnderflow) return [min, "least"];
  return validity.stepMismatch ? [String(Math.round(valueAsNumber)), "whole"] : undefined;
}

/** Before the form is read, a blank that may not be goes back to its saved value, and a number is brought within limits. */
function guardField(event: Event): void {
  const field = closest<HTMLInputElement>(event, "input");
  if (!field) return;
  if (field.required && field.value.trim() === "") field.value = field.defaultValue;
  const [value, reason] = corrected(field) ?? [];
  if (!value) return;
  warn(`MH.Corrected.${reason}`, { typed: field.value, value });
  field.value = value;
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
