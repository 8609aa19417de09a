import { strict } from "../foundry/strict.ts";
import { h } from "../foundry/elements.ts";

const DELAY_MS = 400;

const tooltip = h("div", { id: "tooltip", role: "tooltip", hidden: true });

/** Puts a box under its anchor, or else over it, and keeps it on the screen. */
export function placeBy(box: HTMLElement, anchor: Element): void {
  const { left, width, top, bottom } = anchor.getBoundingClientRect();
  const fitsBelow = bottom + box.offsetHeight + 8 < innerHeight;
  box.style.left = `${Math.max(4, Math.min(left + (width - box.offsetWidth) / 2, innerWidth - box.offsetWidth - 4))}px`;
  box.style.top = `${Math.max(4, fitsBelow ? bottom + 6 : top - box.offsetHeight - 6)}px`;
}

function show(anchor: HTMLElement): void {
  tooltip.textContent = anchor.dataset.tooltipText ?? "";
  tooltip.hidden = !anchor.isConnected || !tooltip.textContent;
  placeBy(tooltip, anchor);
}

export const tooltipManager = strict("game.tooltip", {
  activate: show,
  deactivate: (): void => void (tooltip.hidden = true),
});

/** `data-tooltip-text` is the only kind that the system uses, because it is never read as HTML or as a language key. */
export function watchTooltips(): void {
  document.body.append(tooltip);
  let timer = 0;
  for (const type of ["pointerover", "pointerdown"]) {
    document.addEventListener(type, ({ target }) => {
      clearTimeout(timer);
      tooltip.hidden = true;
      const anchor = (target as Element).closest<HTMLElement>("[data-tooltip-text]");
      if (anchor && type === "pointerover") timer = setTimeout(show, DELAY_MS, anchor);
    });
  }
}
