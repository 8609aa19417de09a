/** Moving a token from one `data-area` of a board to another, by drag or by arrow key. */
import { closest } from "../../helpers/dom.ts";
import { attempt } from "../../helpers/text.ts";

const FIGHTER = "application/x-magical-heroines-fighter";

export interface Gestures {
  /** The area that an arrow key leads to. */
  toward: (from: HTMLElement, key: string) => HTMLElement | null | undefined;
  move: (id: string, from: DOMStringMap, to: DOMStringMap) => unknown;
}

export const isTokenDrop = ({ dataTransfer }: DragEvent): boolean => Boolean(dataTransfer?.getData(FIGHTER));

export function bindGestures(root: HTMLElement, { toward, move }: Gestures): void {
  const go = (id: string, from?: HTMLElement | null, to?: HTMLElement | null): void => {
    if (from && to && to !== from) void attempt(() => move(id, from.dataset, to.dataset));
  };
  root.addEventListener("dragstart", (event) => {
    const id = closest(event, "[data-fighter]")?.dataset.fighter;
    if (id) event.dataTransfer?.setData(FIGHTER, id);
  });
  root.addEventListener("drop", (event) => {
    const id = event.dataTransfer?.getData(FIGHTER) ?? "";
    const token = root.querySelector(`[data-fighter="${CSS.escape(id)}"]`);
    go(id, token?.closest<HTMLElement>("[data-area]"), closest(event, "[data-area]"));
  });
  root.addEventListener("keydown", (event) => {
    const id = closest(event, "[data-fighter][draggable=true]")?.dataset.fighter;
    const from = closest(event, "[data-area]");
    if (!id || !from || !event.key.startsWith("Arrow")) return;
    event.preventDefault();
    go(id, from, toward(from, event.key));
  });
}
