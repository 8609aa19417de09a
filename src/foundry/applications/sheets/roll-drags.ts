import { closest } from "../../helpers/dom.ts";
import type { RollDrag } from "../hotbar.ts";

/** Lets each button with `data-roll` be dragged to the hotbar. */
export function bindRollDrags(frame: HTMLElement, { uuid }: Actor.Implementation): void {
  frame.addEventListener(
    "dragstart",
    (event) => {
      const button = closest(event, "[data-roll]");
      if (!button) return;
      // It may lie in an item's row, which would put the item in its place.
      event.stopPropagation();
      const { roll = "", stat, difficulty, label = "" } = button.dataset;
      event.dataTransfer?.setData(
        "text/plain",
        JSON.stringify({ type: "HeroinesRoll", uuid, roll, stat, difficulty, label } satisfies RollDrag),
      );
    },
    true,
  );
}
