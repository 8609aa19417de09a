/** The campaign's clock. It runs toward twelve, which is Doomsday, and its time is kept in minutes past the hour of 0. */
import { clamp } from "../../../engine/util/records.ts";
import { readInteger } from "../../../engine/util/typed-input.ts";

export const HOUR = 60;
export const DOOMSDAY = 12 * HOUR;
export const FIRST_TIME = 8 * HOUR + 48;

const onTheClock = (minutes: number): number => clamp(minutes, 0, DOOMSDAY);

export const clockText = (minutes: number): string =>
  `${Math.floor(minutes / HOUR)}:${String(minutes % HOUR).padStart(2, "0")}`;

/** `9:15` sets it, and `+10` or `-5` moves it by minutes. Anything else gives `null`. */
export function readTime(typed: string, current: number): number | null {
  const text = typed.normalize("NFKC").trim();
  const [, hours, minutes = "0"] = /^(\d{1,2})(?:\s*[:.h]\s*([0-5]\d))?$/i.exec(text) ?? [];
  if (hours === undefined) {
    const by = /^\d/.test(text) ? null : readInteger(text);
    return by === null ? null : onTheClock(current + by);
  }
  const time = Number(hours) * HOUR + Number(minutes);
  return time <= DOOMSDAY ? time : null;
}

/** Something that happens when the clock reaches its time, such as `9:30`. */
export interface ClockEvent {
  time: string;
  text: string;
}

export const minutesOf = ({ time }: ClockEvent): number => readTime(time, 0) ?? 0;

export const reachedBetween = (events: readonly ClockEvent[], from: number, to: number): ClockEvent[] =>
  events.filter((each) => minutesOf(each) > from && minutesOf(each) <= to).sort((a, b) => minutesOf(a) - minutesOf(b));
