import { getDragEventData } from "../foundry/applications/text-editor.ts";
import { currentUser } from "../foundry/documents/document.ts";
import type { Macro } from "../foundry/documents/macro.ts";
import { h, icon } from "../foundry/elements.ts";
import { Hooks } from "../foundry/hooks.ts";
import { worldCollection } from "../foundry/session.ts";
import { strict } from "../foundry/strict.ts";

const SLOTS = 10;

export const macroInSlot = (slot: number): Macro | undefined =>
  worldCollection<Macro>("Macro").get(currentUser().hotbar[slot] ?? "");

function slotButton(slot: number): HTMLElement {
  const macro = macroInSlot(slot);
  const label = macro?.name ?? `Hotbar slot ${slot}. Drag a roll or an item here.`;
  const img = macro?._source.img;
  const button = h(
    "button",
    { type: "button", ariaLabel: label, title: label, onclick: () => void macro?.execute() },
    typeof img === "string" && img ? h("img", { src: img, alt: "" }) : macro ? icon("code") : String(slot % SLOTS),
  );
  button.ondragover = (event): void => event.preventDefault();
  button.ondrop = (event): void => {
    event.preventDefault();
    const data = getDragEventData(event);
    if (!Hooks.call("hotbarDrop", strict("Hotbar", { locked: false }), data, slot)) return;
    const dropped = worldCollection("Macro").find(({ uuid }) => uuid === data.uuid);
    if (dropped) void currentUser().assignHotbarMacro(dropped, slot);
  };
  return button;
}

export function hotbar(): HTMLElement {
  const bar = h("nav", { id: "hotbar", ariaLabel: "Hotbar" });
  const draw = (): void => bar.replaceChildren(...Array.from({ length: SLOTS }, (_, index) => slotButton(index + 1)));
  draw();
  Hooks.on("updateUser", draw);
  return bar;
}
