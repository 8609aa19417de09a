/** Moving the Doomsday clock, and telling the GM of each event that it reaches. */
import { no } from "../rules/battle/state.ts";
import { word } from "../word.ts";
import { requireGm } from "../../../engine/rule.ts";
import { looseText } from "../../../engine/util/loose.ts";
import type { GmCommand } from "../../../foundry/battle/adapter.ts";
import { sourceOf, createMessage } from "../../../foundry/helpers/boundary.ts";
import { flagPath, renderTemplate } from "../../../foundry/helpers/system.ts";
import { journalText, planOf } from "../../../foundry/season/journals.ts";
import { type ClockEvent, readTime, clockText, reachedBetween } from "../rules/doomsday.ts";
import { GARDEN } from "../rules/vocabulary.ts";
import { clockEvents, doomsdayTime, doomsday } from "./doomsday.ts";

export async function allClockEvents(): Promise<ClockEvent[]> {
  if (clockEvents.value.list) return clockEvents.value.list;
  const plan = await planOf(GARDEN);
  return plan ? (sourceOf(plan, flagPath("clock")) as ClockEvent[]) : [];
}

async function tell({ time, text }: ClockEvent): Promise<void> {
  const content = await renderTemplate("garden/clock-card", {
    title: word("Doomsday.Reached", { time }),
    text: journalText(text),
  });
  const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  await createMessage({ speaker: { alias: word("Doomsday.Title") }, content, whisper }, null);
}

/** The host moves it, so that the second of two quick clicks starts from the result of the first, whoever made them. */
export const moveDoomsday: GmCommand = async (typed, sender) => {
  requireGm({ gm: sender.isGM });
  const from = doomsdayTime();
  const time = readTime(looseText(typed), from);
  if (time === null) throw no("time", { typed: looseText(typed) });
  await doomsday.set(clockText(time));
  for (const event of reachedBetween(await allClockEvents(), from, time)) await tell(event);
  return clockText(time);
};
