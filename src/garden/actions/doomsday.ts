import { Setting } from "../../core/foundry/settings.ts";
import { requireGm } from "../../core/steps/step.ts";
import { sendErrand } from "../../core/table/asking.ts";
import type { Errand } from "../../core/table/rulebook.ts";
import { looseText } from "../../core/values/loose.ts";
import { no } from "../rules/battle/world.ts";
import { clockText, FIRST_TIME, readTime } from "../rules/doomsday.ts";
import { GARDEN } from "../rules/vocabulary.ts";

/** Blank until the GM has moved it. */
export const doomsday = new Setting<string>("doomsday", { scope: "world", initial: "", hidden: true });

export const doomsdayTime = (): number => readTime(doomsday.value, FIRST_TIME) ?? FIRST_TIME;

/** The host moves it, so that the second of two quick clicks starts from the result of the first, whoever made them. */
export const moveDoomsday: Errand = async (typed, sender) => {
  requireGm({ gm: sender.isGM });
  const time = readTime(looseText(typed), doomsdayTime());
  if (time === null) throw no("time", { typed: looseText(typed) });
  await doomsday.set(clockText(time));
  return clockText(time);
};

/** Takes what the clock's field takes, and gives the new time. */
export function setDoomsday(typed: string): Promise<string> {
  requireGm({ gm: game.user.isGM });
  return sendErrand(GARDEN, "moveDoomsday", String(typed), { repeatable: true });
}
