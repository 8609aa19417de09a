/** The Doomsday clock at the top of everyone's screen. */
import { onTableChange } from "../../../foundry/battle/watch.ts";
import { closest, keepKeys, morph, parseElement, trackDrafts } from "../../../foundry/helpers/dom.ts";
import { renderTemplate } from "../../../foundry/helpers/system.ts";
import { attempt, t } from "../../../foundry/helpers/text.ts";
import { doomsday, doomsdayTime, setDoomsday } from "../actions/doomsday.ts";
import { worldKnights } from "../data/actors.ts";
import { clockText, DOOMSDAY, HOUR } from "../rules/doomsday.ts";
import { word } from "../word.ts";
import { GARDEN } from "../rules/vocabulary.ts";

const STEP = 5;
const FULL_TURN = 360;

function clockView(): Record<string, unknown> & { time: string; left: string } {
  const time = doomsdayTime();
  const left = DOOMSDAY - time;
  const [hours, minutes] = [Math.floor(left / HOUR), left % HOUR];
  return {
    // A table that has no knights yet, and has not touched the clock, is playing another game.
    shown: worldKnights().length > 0 || doomsday.value !== "",
    gm: game.user.isGM,
    time: clockText(time),
    left: word(`Doomsday.${hours ? "hours" : minutes ? "minutes" : "now"}`, { hours, minutes }),
    hourHand: (time / DOOMSDAY) * FULL_TURN,
    minuteHand: ((time % HOUR) / HOUR) * FULL_TURN,
    back: { by: `-${STEP}`, label: word("Doomsday.back", { minutes: STEP }) },
    on: { by: `+${STEP}`, label: word("Doomsday.on", { minutes: STEP }) },
  };
}

const drawn = async (): Promise<HTMLElement> => parseElement(await renderTemplate("garden/doomsday", clockView()));

async function tollFor(...times: [from: number, to: number]): Promise<void> {
  const { time, left } = clockView();
  const hands = {
    hour: times.map((each) => (each / DOOMSDAY) * FULL_TURN),
    minute: times.map((each) => (each / HOUR) * FULL_TURN),
  };
  const { playCutIn } = await import("../../../foundry/applications/show/cut-in.ts");
  playCutIn({
    kind: "doomsday",
    game: GARDEN,
    caption: t("MH.Show.Caption.doomsday"),
    title: time,
    line: left,
    faces: [],
    hands,
  });
}

export async function showDoomsday(): Promise<void> {
  const element = keepKeys(await drawn());
  const redraw = async (): Promise<void> => morph(element, await drawn());
  trackDrafts(element);
  element.addEventListener("click", (event) => {
    const by = closest(event, "[data-by]")?.dataset.by;
    if (by) void attempt(() => setDoomsday(by));
    if (closest(event, "[data-events]"))
      void attempt(async () => (await import("./clock-events.ts")).openClockEvents());
  });
  element.addEventListener("change", (event) => {
    const typed = closest<HTMLInputElement>(event, "input")?.value ?? "";
    void attempt(() => typed.trim() && setDoomsday(typed)).then(redraw);
  });
  element.addEventListener("focusin", (event) => closest<HTMLInputElement>(event, "input")?.select());
  document.querySelector("#ui-top")?.append(element);
  onTableChange(() => void redraw());
  let shown = doomsdayTime();
  doomsday.onChange(() => {
    const [from, to] = [shown, (shown = doomsdayTime())];
    if (to > from) void tollFor(from, to);
  });
}
