/** Prints how the ready parties fare in each game's episodes. It fails when a figure misses its aim. */
import { crisisFigures, EPISODES, playCatgirl, playGarden } from "./balance/episodes.ts";
import { catgirlRows, crisisRows, episodeRows, type Row, tableOf } from "./balance/table.ts";

const TIMES = 1000;

function print(title: string, columns: string[], rows: Row[]): void {
  console.log(`${tableOf(title, columns, rows)}\n`);
  if (rows.some(({ cells }) => cells.some(({ fits }) => !fits))) process.exitCode = 1;
}

const levels = Object.keys(EPISODES.crisis);
print(
  "Heroine Crisis",
  levels.map((level) => `Level ${level}`),
  crisisRows(levels.map((level) => crisisFigures(Number(level), TIMES))),
);
print(
  "Heaven’s Garden",
  Object.keys(EPISODES.garden),
  episodeRows(Object.values(EPISODES.garden).map((each) => playGarden(each, TIMES))),
);
print(
  "Catgirl Avengers",
  Object.keys(EPISODES.catgirl),
  catgirlRows(Object.values(EPISODES.catgirl).map((each) => playCatgirl(each, TIMES))),
);
