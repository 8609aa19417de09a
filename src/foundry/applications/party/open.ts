/** The window is fetched when first opened. */
export const openParty = async (id: string): Promise<void> => (await import("./window.ts")).openParty(id);
