import { actorAt } from "./helpers/boundary.ts";
import { Setting, worldSwitch } from "./helpers/settings.ts";

export const confirmChanges = worldSwitch("confirmChanges");
export const showEnemyNumbers = worldSwitch("showEnemyNumbers");

/** Whether this user last folded a board to see the map. */
export const besideMap = new Setting<boolean>("besideMap", { scope: "client", initial: false, hidden: true });

export function seesEnemyNumbers(id: string): boolean {
  return showEnemyNumbers.value || (actorAt(id)?.testUserPermission(game.user, "OBSERVER") ?? game.user.isGM);
}

/** Whether this user has answered the offer of a tour. */
export const tourOffered = new Setting<boolean>("tourOffered", { scope: "user", initial: false, hidden: true });
