/** A plain map: tokens on a grid, to select, target, drag and toggle into combat. It has no walls and no light. */
import { getDragEventData } from "../foundry/applications/text-editor.ts";
import { canvas, type Token } from "../foundry/canvas.ts";
import type { Actor } from "../foundry/documents/actor.ts";
import { currentUser } from "../foundry/documents/document.ts";
import { fromUuid } from "../foundry/documents/lookup.ts";
import type { Scene, TokenDocument } from "../foundry/documents/scene.ts";
import { h } from "../foundry/elements.ts";
import { Hooks } from "../foundry/hooks.ts";
import { notifications } from "../foundry/notifications.ts";
import { debounce } from "../foundry/utils.ts";
import { hudElement, tokenElement } from "./map-token.ts";

/** The size of a square on screen, in CSS pixels. */
const SQUARE = 64;

const ground = h("div", { className: "ground" });
const map = h("section", { id: "map", ariaLabel: "Map", hidden: true }, ground);
let withHud: Token | undefined;

const tokenAt = (target: EventTarget | null): Token | undefined =>
  canvas.tokens?.get((target as Element | null)?.closest<HTMLElement>(".map-token")?.dataset.tokenId ?? "");

export const hoveredToken = (): Token | undefined => tokenAt(ground.querySelector(".map-token:hover"));

function placed(element: HTMLElement, scene: Scene, { x, y, width }: TokenDocument): HTMLElement {
  const { size, sceneX, sceneY } = scene.getDimensions();
  const [left, top] = [x - sceneX, y - sceneY].map((length) => `${(length / size) * SQUARE}px`);
  Object.assign(element.style, { left, top });
  element.style.setProperty("--side", `${width * SQUARE}px`);
  return element;
}

/** On a scene with token vision, a player sees only through a token of hers that has sight. */
const isBlind = ({ tokenVision, tokens }: Scene): boolean =>
  tokenVision && !currentUser().isGM && !tokens.some(({ actor, sight }) => actor?.isOwner && sight.enabled);

function redraw(): void {
  const { scene } = canvas;
  map.hidden = !scene;
  if (!scene) return;
  const { size, sceneWidth, sceneHeight } = scene.getDimensions();
  ground.style.cssText = `--square: ${SQUARE}px; width: ${(sceneWidth / size) * SQUARE}px; height: ${(sceneHeight / size) * SQUARE}px`;
  const picture = scene.levels[0]?.background.src;
  if (picture) ground.style.background = `url("${picture}") center / cover`;
  map.classList.toggle("blind", isBlind(scene));
  const seen = isBlind(scene)
    ? []
    : (canvas.tokens?.placeables ?? []).filter(({ document }) => currentUser().isGM || !document.hidden);
  const wanted = seen.flatMap((token) =>
    [tokenElement(token), ...(token === withHud ? [hudElement(token)] : [])].map((each) =>
      placed(each, scene, token.document),
    ),
  );
  // What has not changed stays, so that a hover or a drag outlasts a redraw.
  const kept = wanted.map((next) => [...ground.children].find((old) => old.isEqualNode(next)) ?? next);
  for (const old of [...ground.children]) if (!kept.includes(old)) old.remove();
  ground.append(...kept.filter(({ isConnected }) => !isConnected));
}

async function drop(event: DragEvent, scene: Scene): Promise<void> {
  const { size, sceneX, sceneY } = scene.getDimensions();
  const { left, top } = ground.getBoundingClientRect();
  const snapped = (length: number): number => Math.floor(length / SQUARE) * size;
  const place = { x: sceneX + snapped(event.clientX - left), y: sceneY + snapped(event.clientY - top) };
  const dropped = await fromUuid(String(getDragEventData(event).uuid));
  if (dropped?.documentName === "Token") await dropped.update(place);
  if (dropped?.documentName !== "Actor") return;
  if (dropped.pack || !currentUser().isGM)
    notifications.warn("The preview’s map takes a GM’s drops from the Actors tab.");
  else await scene.createEmbeddedDocuments("Token", [(await (dropped as Actor).getTokenDocument(place)).toObject()]);
}

function centre(): void {
  map.scrollTo((map.scrollWidth - map.clientWidth) / 2, (map.scrollHeight - map.clientHeight) / 2);
}

export function mapPanel(): HTMLElement {
  const soon = debounce(redraw, 0);
  ground.onclick = ({ target, shiftKey }): void => {
    if ((target as Element).closest("#token-hud")) return;
    withHud = tokenAt(target);
    if (!shiftKey) for (const token of canvas.tokens?.controlled ?? []) token.release();
    withHud?.control({ releaseOthers: false });
    soon();
  };
  ground.ondblclick = ({ target }): void => void tokenAt(target)?.actor?.sheet?.render({ force: true });
  ground.ondragstart = ({ target, dataTransfer }): void =>
    dataTransfer?.setData("text/plain", JSON.stringify(tokenAt(target)?.document.toDragData()));
  ground.ondragover = (event): void => event.preventDefault();
  ground.ondrop = (event): void => {
    event.preventDefault();
    if (canvas.scene) drop(event, canvas.scene).catch(reportError);
  };
  for (const name of ["Scene", "Token", "Actor", "Item", "ActiveEffect", "Combat", "Combatant"])
    for (const action of ["create", "update", "delete"]) Hooks.on(`${action}${name}`, soon);
  for (const hook of ["targetToken", "controlToken"]) Hooks.on(hook, soon);
  const open = (): void => {
    redraw();
    centre();
  };
  Hooks.on("canvasReady", open);
  Hooks.once("ready", open);
  return map;
}
