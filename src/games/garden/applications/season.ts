/** Heaven's Garden in a recap, on the season page and in the episode maker. */
import { word } from "../word.ts";
import type { SeasonDefinition } from "../../../foundry/games/season.ts";
import { t } from "../../../foundry/helpers/text.ts";
import { doomsdayTime } from "../actions/doomsday.ts";
import { asKnight } from "../data/actors.ts";
import { clockText } from "../rules/doomsday.ts";
import { openClockEvents } from "./clock-events.ts";

const standing = (): string => word("Doomsday.Stands", { time: clockText(doomsdayTime()) });

export const season: SeasonDefinition = {
  bondsOf(actor) {
    const items: Item.Implementation[] = actor.items.contents;
    return [
      { kind: "flower", name: asKnight(actor).system.flower },
      ...items.map(({ name }) => ({ kind: "power", name })),
    ];
  },
  rested: { warmth: { value: null } },
  goalAt: () => "2",
  momentsOn: ({ events }, nameOf) =>
    events.flatMap((event) =>
      event.kind === "covered"
        ? t("MH.Season.Recap.Shielded", { name: nameOf(event.by), target: nameOf(event.target) })
        : [],
    ),
  closingLines: () => [standing()],
  status: () => ({ text: standing(), label: word("Doomsday.Events"), open: openClockEvents }),
};
