/** A window's frame: its markup, stacking, dragging and place on screen. */
import { h } from "../elements.ts";
import type { Options } from "./application.ts";

export interface Position {
  width?: number;
  height?: number;
  left?: number;
  top?: number;
}

const SIDEBAR_WIDTH = 330;
const BANNER_HEIGHT = 40;
let topmost = 100;

export function bringToFront(frame: HTMLElement): void {
  frame.style.zIndex = String(++topmost);
}

function moveTo(frame: HTMLElement, left: number, top: number): void {
  const y = Math.max(BANNER_HEIGHT, Math.min(top, innerHeight - frame.offsetHeight));
  frame.style.left = `${Math.max(0, Math.min(left, innerWidth - frame.offsetWidth))}px`;
  frame.style.top = `${y}px`;
  frame.style.maxHeight = `${innerHeight - y - 4}px`;
}

export function placeFrame(frame: HTMLElement, { width = 400, height, left, top }: Position): void {
  frame.style.width = `${width}px`;
  if (height) frame.style.height = `${height}px`;
  // A negative `left` is measured from the sidebar.
  const free = innerWidth - SIDEBAR_WIDTH - width;
  const x = left === undefined ? free * (height ? 0.2 : 0.5) : left < 0 ? free + left : left;
  moveTo(frame, x, top ?? (innerHeight - frame.offsetHeight) / 3);
}

function makeDraggable(frame: HTMLElement, handle: HTMLElement): void {
  handle.addEventListener("pointerdown", (start) => {
    if ((start.target as Element).closest("button")) return;
    const { offsetLeft, offsetTop } = frame;
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = ({ clientX, clientY }): void => {
      moveTo(frame, offsetLeft + clientX - start.clientX, offsetTop + clientY - start.clientY);
    };
    handle.onpointerup = (): void => {
      handle.onpointermove = null;
    };
  });
}

export function buildFrame(id: string, { tag, classes, window }: Options): HTMLElement {
  const close = h("button", {
    type: "button",
    className: "header-control fa-solid fa-xmark",
    ariaLabel: "Close window",
  });
  close.dataset.action = "close";
  const header = h(
    "header",
    { className: "window-header" },
    h("i", { className: `window-icon ${window.icon ?? ""}`, ariaHidden: "true" }),
    h("h1", { className: "window-title" }),
    close,
  );
  const frame: HTMLElement = h(
    tag,
    { id, className: classes.join(" ") },
    header,
    h("section", { className: "window-content" }),
  );
  frame.toggleAttribute("open", tag === "dialog");
  frame.classList.toggle("resizable", window.resizable === true);
  frame.addEventListener("pointerdown", () => {
    bringToFront(frame);
  });
  header.addEventListener("dblclick", () => frame.classList.toggle("minimized"));
  makeDraggable(frame, header);
  return frame;
}
