/** Foundry's own keys. They are live unless the focus is in a field, in a form, or on something marked to keep them. */
import { canvas } from "../foundry/canvas.ts";
import { currentUser } from "../foundry/documents/document.ts";
import { game } from "../foundry/globals.ts";
import { macroInSlot } from "./hotbar.ts";
import { hoveredToken } from "./map.ts";

const STEPS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function hasFocus(): boolean {
  const focused = document.activeElement as HTMLElement;
  return (
    focused.isContentEditable || focused.matches("input, select, textarea, form button, [data-keyboard-focus=true]")
  );
}

function closeTopWindow(): void {
  const windows = [...document.querySelectorAll<HTMLElement>(".application")].sort(
    (a, b) => Number(b.style.zIndex) - Number(a.style.zIndex),
  );
  windows[0]?.querySelector<HTMLElement>("[data-action=close]")?.click();
}

/** The preview shows a pause in this seat only. */
function togglePause(): void {
  if (currentUser().isGM) game.paused = !game.paused;
  document.querySelector("#table")?.classList.toggle("paused", game.paused);
}

function actionFor({ key, shiftKey }: KeyboardEvent): (() => unknown) | undefined {
  if (key === " ") return togglePause;
  if (/^\d$/.test(key)) return () => macroInSlot(Number(key) || 10)?.execute();
  const { scene, tokens } = canvas;
  if (!scene || !tokens) return undefined;
  const { controlled, placeables } = tokens;
  const step = STEPS[key]?.map((squares) => squares * scene.grid.size);
  if (step)
    return () =>
      controlled.map(({ document }) =>
        document.update({ x: document.x + (step[0] ?? 0), y: document.y + (step[1] ?? 0) }),
      );
  if (key === "Delete" && currentUser().isGM) return () => controlled.map(({ document }) => document.delete());
  if (key === "Tab") {
    const hers = placeables.filter(({ actor }) => actor?.isOwner);
    return () => hers[(hers.findIndex((each) => each === controlled[0]) + 1) % hers.length]?.control();
  }
  const hovered = key.toLowerCase() === "t" ? hoveredToken() : undefined;
  return hovered && (() => hovered.setTarget(!currentUser().targets.has(hovered), { releaseOthers: !shiftKey }));
}

export function bindKeys(): void {
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") return closeTopWindow();
    const action = hasFocus() || event.ctrlKey || event.metaKey || event.altKey ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
