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

interface Closable {
  close(): Promise<unknown>;
  render(options: { force: true }): Promise<unknown>;
}

/** For a kind of window of which one is open at a time: each that it is given takes the place of the last. */
export function oneOpen(): (next: Closable) => Promise<void> {
  let shown: Closable | undefined;
  return async (next) => {
    await shown?.close();
    await (shown = next).render(nearUser());
  };
}
