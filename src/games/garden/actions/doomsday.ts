import { requireGm } from "../../../engine/rule.ts";
import { looseText } from "../../../engine/util/loose.ts";
import type { GmCommand } from "../../../foundry/battle/adapter.ts";
import { Setting } from "../../../foundry/helpers/settings.ts";
import { sendCommand } from "../../../foundry/sockets/send.ts";
import { no } from "../rules/battle/state.ts";
import { clockText, FIRST_TIME, readTime } from "../rules/doomsday.ts";
import { GARDEN } from "../rules/vocabulary.ts";

/** Blank until the GM has moved it. */
export const doomsday = new Setting<string>("doomsday", { scope: "world", initial: "", hidden: true });

export const doomsdayTime = (): number => readTime(doomsday.value, FIRST_TIME) ?? FIRST_TIME;

/** The host moves it, so that the second of two quick clicks starts from the result of the first, whoever made them. */
export const moveDoomsday: GmCommand = async (typed, sender) => {
  requireGm({ gm: sender.isGM });
  const time = readTime(looseText(typed), doomsdayTime());
  if (time === null) throw no("time", { typed: looseText(typed) });
  await doomsday.set(clockText(time));
  return clockText(time);
};

/** Takes what the clock's field takes, and gives the new time. */
export function setDoomsday(typed: string): Promise<string> {
  requireGm({ gm: game.user.isGM });
  return sendCommand(GARDEN, "moveDoomsday", String(typed), { repeatable: true });
}
