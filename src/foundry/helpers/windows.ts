/** A user can move any window of Foundry's into a browser window of its own. */

interface Shown {
  element?: HTMLElement | null;
  window: { windowId?: string | null };
}

const allShown = (): Shown[] => [...foundry.applications.instances.values()] as unknown as Shown[];

/** The page of each browser window that Foundry is showing something in. */
export function allPages(): Document[] {
  return [...new Set([document, ...allShown().flatMap(({ element }) => element?.ownerDocument ?? [])])];
}

/** Render options that open a window where the user is working, so that a click never seems to do nothing. */
export function nearUser(): { force: true } {
  const inUse = allShown().find(({ element, window }) => window.windowId && element?.ownerDocument.hasFocus());
  return { force: true, ...(inUse && { window: { detached: true, windowId: inUse.window.windowId } }) };
}
