import { readResource } from "../../../engine/util/typed-input.ts";
import { afterPendingStep } from "../../battle/step-log.ts";
import { closest } from "../../helpers/dom.ts";
import { warn } from "../../helpers/text.ts";

export interface Resource {
  value: number;
  /** Stores the value, within the resource's limits. */
  set(value: number): Promise<void>;
}

/**
 * Makes every `input[data-resource]` in the frame save by itself. The inputs have no name, so the form's submit never
 * writes back an HP that someone else has changed meanwhile.
 */
export function bindResources(frame: HTMLElement, actor: string, find: (id: string) => Resource | undefined): void {
  // One at a time, so that "+3" typed straight after "-2" starts from the result of the first.
  let queue: Promise<unknown> = Promise.resolve();
  const write = new Set<HTMLInputElement>();

  async function save(field: HTMLInputElement, typed: string): Promise<void> {
    const id = field.dataset.resource ?? "";
    await afterPendingStep(actor);
    const resource = find(id);
    if (!resource) return;
    const value = readResource(typed, resource.value);
    if (value !== null) await resource.set(value);
    else if (typed.trim()) warn("MH.Refusal.Resource", { typed });
    if (field.value !== typed) return;
    field.value = String(find(id)?.value);
    if (field.matches(":focus")) field.select();
  }

  frame.addEventListener("focusin", (event) => closest<HTMLInputElement>(event, "input[data-resource]")?.select());
  // Typing that came back to where it began fires no change, yet kept the field from following the actor meanwhile.
  frame.addEventListener("focusout", (event) => {
    const field = closest<HTMLInputElement>(event, "input[data-resource]");
    const resource = field && find(field.dataset.resource ?? "");
    if (resource && !write.has(field)) field.value = String(resource.value);
  });
  frame.addEventListener(
    "change",
    (event) => {
      const field = closest<HTMLInputElement>(event, "input[data-resource]");
      if (!field) return;
      event.stopPropagation();
      const typed = field.value;
      write.add(field);
      queue = queue
        .then(() => save(field, typed))
        .catch(reportError)
        .finally(() => write.delete(field));
    },
    true,
  );
}
