/** The keys of a battle. What they do is fetched when it is first needed. */
import { Keybinding } from "../../helpers/keybinding.ts";

export const endTurnKey = new Keybinding("endTurn", { key: "KeyN", modifiers: ["ALT"] });
export const awaitedKey = new Keybinding("awaited", { key: "KeyA", modifiers: ["ALT"] });
