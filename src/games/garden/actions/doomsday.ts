import { requireGm } from "../../../engine/rule.ts";
import { Setting } from "../../../foundry/helpers/settings.ts";
import { sendCommand } from "../../../foundry/sockets/send.ts";
import { FIRST_TIME, readTime, type ClockEvent } from "../rules/doomsday.ts";
import { GARDEN } from "../rules/vocabulary.ts";

/** Blank until the GM has moved it. */
export const doomsday = new Setting<string>("doomsday", { scope: "world", initial: "", hidden: true });

/** Until the GM changes any, the events are the season's. */
export const clockEvents = new Setting<{ list?: ClockEvent[] }>("clockEvents", {
  scope: "world",
  initial: {},
  hidden: true,
});

export const doomsdayTime = (): number => readTime(doomsday.value, FIRST_TIME) ?? FIRST_TIME;

/** Takes what the clock's field takes, and gives the new time. */
export function setDoomsday(typed: string): Promise<string> {
  requireGm({ gm: game.user.isGM });
  return sendCommand(GARDEN, "moveDoomsday", String(typed), { repeatable: true });
}
