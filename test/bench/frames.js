// Main-thread time for each frame, from a trace of the browser.
import * as inPage from "./in-page.js";

/** Each task's processor time goes to the frame in which it began. */
export async function showFrameMs(page) {
  const browser = page.context().browser();
  await page.evaluate(inPage.transformations, 1);
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await page.evaluate(inPage.transformations, 3);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const marks = traceEvents.filter(({ name }) => name === "TimeStamp").sort((a, b) => a.ts - b.ts);
  const [{ pid, tid }] = marks;
  const tasks = traceEvents.filter((each) => each.name === "RunTask" && each.pid === pid && each.tid === tid);
  const frames = marks.flatMap((mark, place) => {
    if (mark.args.data.message !== "frame") return [];
    const within = tasks.filter(({ ts }) => ts >= mark.ts && ts < marks[place + 1].ts);
    return within.reduce((total, { tdur = 0 }) => total + tdur / 1000, 0);
  });
  return frames.sort((a, b) => a - b)[Math.floor(frames.length * 0.95)];
}
