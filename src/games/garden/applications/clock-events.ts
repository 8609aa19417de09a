/** The GM's list of what happens as the Doomsday clock goes on. */
import { no } from "../rules/battle/state.ts";
import { word } from "../word.ts";
import { requireGm } from "../../../engine/rule.ts";
import { clickActions } from "../../../foundry/applications/frame.ts";
import { LiveWindow } from "../../../foundry/applications/live-window.ts";
import type { WindowOptions } from "../../../foundry/helpers/app-types.ts";
import { templatePath } from "../../../foundry/helpers/system.ts";
import { allClockEvents } from "../actions/clock-events.ts";
import { clockEvents, doomsdayTime } from "../actions/doomsday.ts";
import { confirm } from "../../../foundry/helpers/text.ts";
import { type ClockEvent, clockText, DOOMSDAY, readTime, minutesOf } from "../rules/doomsday.ts";
import { oneAtATime } from "../../../engine/util/in-turn.ts";

const STEP = 15;
const MAX_EVENT_TEXT = 500;

const inTurn = oneAtATime();

/** Leaving a field and pressing a button come together, and each must start from what the other saved. */
const edit = (change: (events: ClockEvent[]) => ClockEvent[]): Promise<void> =>
  inTurn(async () => clockEvents.set({ list: change(await allClockEvents()) }));

class ClockEvents extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["mh-season", "mh-garden"],
    position: { width: 620, height: 600 },
    window: { title: "MH.Garden.Doomsday.Events", icon: "fa-solid fa-clock", resizable: true },
    actions: clickActions<ClockEvents>({
      add: () =>
        edit((events) => [...events, { time: clockText(Math.min(DOOMSDAY, doomsdayTime() + STEP)), text: "" }]),
      async remove({ place }) {
        const { time = "", text } = (await inTurn(allClockEvents))[Number(place)] ?? {};
        if (!text || (await confirm("MH.Garden.Doomsday.Events", word("Doomsday.RemoveQuestion", { time }))))
          await edit((events) => events.filter((each, index) => index !== Number(place) || each.time !== time));
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("garden/clock-events") } };

  protected override async onChange({ name, value }: HTMLInputElement): Promise<void> {
    const [key = "", place] = name.split(".");
    const time = key === "time" ? readTime(value, doomsdayTime()) : 0;
    if (time === null) throw no("time", { typed: value });
    const changed = key === "time" ? { time: clockText(time) } : { text: value.trim() };
    await edit((events) => events.map((each, index) => (index === Number(place) ? { ...each, ...changed } : each)));
  }

  protected override async view(): Promise<object> {
    const events = (await allClockEvents()).map((event, place) => ({ ...event, place, minutes: minutesOf(event) }));
    return {
      intro: word("Doomsday.EventsIntro", { time: clockText(doomsdayTime()) }),
      maxLength: MAX_EVENT_TEXT,
      events: events
        .sort((a, b) => a.minutes - b.minutes)
        .map(({ time, text, place, minutes }) => ({
          text,
          place,
          field: {
            name: `time.${place}`,
            value: time,
            label: word(minutes <= doomsdayTime() ? "Doomsday.Past" : "Doomsday.At"),
          },
          remove: word("Doomsday.Remove", { time }),
        })),
    };
  }
}

let shown: ClockEvents | undefined;

export function openClockEvents(): Promise<unknown> {
  requireGm({ gm: game.user.isGM });
  return (shown ??= new ClockEvents()).render({ force: true });
}
