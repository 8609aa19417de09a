/** Whom this user has targeted. Picking someone on a board targets her token, and only one with no token is noted here. */
import { actorAt } from "../helpers/boundary.ts";
import { placedId } from "./copies.ts";

const picked = new Set<string>();
/** Whether the board, and not the map, is targeting a token at this moment. */
let picking = false;
const listeners: ((id: string, targeted: boolean) => void)[] = [];

/** In the order in which they were targeted, those with tokens last. */
export const targetedActors = (): Actor.Implementation[] => [
  ...new Set([
    ...[...picked].flatMap((id) => actorAt(id) ?? []),
    ...[...game.user.targets].flatMap(({ actor }) => actor ?? []),
  ]),
];

export const targetedIds = (): string[] => targetedActors().map(({ uuid }) => uuid);

export const onTargeting = (listener: (id: string, targeted: boolean) => void): void => void listeners.push(listener);

const tell = (id: string, targeted: boolean): void => listeners.forEach((listener) => listener(id, targeted));

export function untarget(id: string): void {
  for (const token of [...game.user.targets])
    if (token.actor?.uuid === id) token.setTarget(false, { releaseOthers: false });
  if (picked.delete(id)) tell(id, false);
}

const tokenInView = (id: string): foundry.canvas.placeables.Token | undefined =>
  canvas.ready ? canvas.tokens?.placeables.find(({ actor }) => actor?.uuid === id) : undefined;

/** With `only`, she lets go of all the others. */
export function target(id: string, { only = false } = {}): void {
  if (only) for (const other of targetedIds()) if (other !== id) untarget(other);
  const token = tokenInView(id);
  if (!token) {
    picked.add(id);
    return tell(id, true);
  }
  picking = true;
  token.setTarget(true, { releaseOthers: false });
  picking = false;
}

export const toggleTarget = (id: string, options?: { only: boolean }): void =>
  targetedIds().includes(id) ? untarget(id) : target(id, options);

/** For when a battle ends. Tokens stay targeted, as they do in any system. */
export const forgetPicks = (): void => picked.clear();

/** Someone who was picked and has since been given a token is targeted through it. */
export function movePicksToTokens(): void {
  for (const id of [...picked]) {
    const placed = placedId(id);
    if (placed === id && !tokenInView(id)) continue;
    picked.delete(id);
    target(placed);
  }
}

export function listenForTargets(): void {
  Hooks.on("canvasReady", movePicksToTokens);
  Hooks.on("targetToken", (user, { actor }, targeted) => {
    if (user !== game.user || !actor) return;
    // Targeting on the map lets go of the others, and Foundry knows nothing of those who have no token.
    if (targeted && !picking && game.user.targets.size === 1) [...picked].forEach(untarget);
    tell(actor.uuid, targeted);
  });
}
