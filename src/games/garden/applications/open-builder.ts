/** The window is fetched when first opened. */
export const openBuilder = async (actor?: Actor.Implementation): Promise<unknown> =>
  (await import("./builder.ts")).openBuilder(actor);
