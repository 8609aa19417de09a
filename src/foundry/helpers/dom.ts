import morphdom from "morphdom";

/** No `instanceof` here or below: the elements of a detached window belong to that window's classes. */
export function closest<Found extends HTMLElement = HTMLElement>(event: Event, selector: string): Found | null {
  return (event.target as Element | null)?.closest<Found>(selector) ?? null;
}

export function parseElement(html: string): HTMLElement {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  return holder.firstElementChild as HTMLElement;
}

const KEYBOARD_FOCUS = "data-keyboard-focus";

const drafts = new WeakSet<EventTarget>();

/** Remembers which fields hold typing that is not yet saved, so that `morph` leaves them alone. */
export function trackDrafts(root: HTMLElement): void {
  root.addEventListener("input", ({ target }) => target && drafts.add(target), true);
  for (const type of ["change", "focusout"]) {
    root.addEventListener(type, ({ target }) => target && drafts.delete(target), true);
  }
}

/** Safari has ended the composition by the time of its Enter, and marks that key only by its old code. */
function guardComposition(event: KeyboardEvent): void {
  if (event.key !== "Enter" || !(event.isComposing || event.keyCode === COMPOSING)) return;
  event.stopPropagation();
  event.preventDefault();
}

/** Foundry shows a tooltip only for the pointer. */
function showTooltip(event: FocusEvent): void {
  const anchor = closest(event, "[data-tooltip-text]:focus-visible:not(input)");
  if (anchor) game.tooltip.activate(anchor, { text: anchor.dataset.tooltipText });
}

const COMPOSING = 229;

const NAVIGATION_KEYS = /^(Tab|Enter| |Arrow\w+)$/;

/**
 * Keeps Foundry's keybindings, which pause the game and move tokens, from taking the keys of these controls. Only one
 * that was reached by keyboard is marked to keep them all, so that T still targets a token after a click on a button.
 */
export function keepKeys<Root extends HTMLElement>(root: Root): Root {
  root.addEventListener("keydown", (event) => void (NAVIGATION_KEYS.test(event.key) && event.stopPropagation()));
  root.addEventListener("keydown", guardComposition, true);
  root.addEventListener("focusin", (event) => closest(event, ":focus-visible")?.setAttribute(KEYBOARD_FOCUS, "true"));
  root.addEventListener("focusin", showTooltip);
  root.addEventListener(
    "focusout",
    (event) => void (closest(event, "[data-tooltip-text]") && game.tooltip.deactivate()),
  );
  root.addEventListener("focusout", (event) => closest(event, "*")?.removeAttribute(KEYBOARD_FOCUS));
  return root;
}

export function hasOpenEditor(root: HTMLElement): boolean {
  return Boolean(root.querySelector<HTMLElement & { open: boolean }>("prose-mirror")?.open);
}

/**
 * Changes `current` to match `next` in place. Replacing it instead would lose the scroll position, the focus, unsaved
 * typing and a click that has begun.
 */
export function morph(current: Element, next: Element): void {
  const editors: [HTMLElement, HTMLElement][] = [];
  morphdom(current, next, {
    getNodeKey: (node) => (node as Partial<HTMLElement>).dataset?.key,
    onBeforeElUpdated(from, to) {
      if ("editor" in from.dataset && "editor" in to.dataset) {
        // Foundry's editor builds its own insides, so it is kept or replaced whole.
        if (from.dataset.editor !== to.dataset.editor && !hasOpenEditor(from)) editors.push([from, to]);
        return false;
      }
      if (from.tagName === "DETAILS") to.toggleAttribute("open", from.hasAttribute("open"));
      if (from.hasAttribute(KEYBOARD_FOCUS)) to.setAttribute(KEYBOARD_FOCUS, "true");
      return !drafts.has(from);
    },
  });
  for (const [from, to] of editors) from.replaceWith(to);
}

/** The words of some HTML, without the GM's secrets. */
export function htmlText(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret")) secret.remove();
  return body.textContent.trim();
}
