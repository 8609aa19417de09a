/**
 * Prints how the ready parties fare in each game's season. It fails when a figure misses its aim.
 * `npm run balance -- crisis 4 --times 200` plays one episode quickly, and `--styles` adds the other ways to play it.
 */
import { parseArgs } from "node:util";
import { crisisFigures, playCatgirl, playCrisis, playGarden } from "./balance/episodes.ts";
import { type Episode, type Game, GAMES, seasonOf } from "./balance/seasons.ts";
import {
  catgirlRows,
  crisisRows,
  episodeRows,
  listOf,
  paceRows,
  type Row,
  seasonRows,
  tableOf,
} from "./balance/table.ts";

const CLOSELY_MEASURED = [1, 3, 5, 10];

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { times: { type: "string", default: "500" }, styles: { type: "boolean" } },
});
const [only, ...numbers] = positionals;
const times = Number(values.times);

function print(layout: typeof tableOf, title: string, episodes: string[], rows: Row[]): void {
  console.log(`${layout(title, episodes, rows)}\n`);
  if (rows.some(({ cells }) => cells.some(({ fits }) => !fits))) process.exitCode = 1;
}

function printSeason(game: Game, season: Episode[]): void {
  const routes = season.flatMap(({ number, name, routes }) =>
    routes.map((battles, index) => ({
      number,
      battles,
      label: `${number}. ${name}${index ? `, route ${index + 1}` : ""}`,
    })),
  );
  const labels = routes.map(({ label }) => label);
  if (game === "garden")
    print(listOf, "Heaven’s Garden", labels, episodeRows(routes.map(({ battles }) => playGarden(battles, times))));
  else if (game === "catgirl")
    print(listOf, "Catgirl Avengers", labels, catgirlRows(routes.map(({ battles }) => playCatgirl(battles, times))));
  else {
    const played = routes.map(({ battles, number }) => playCrisis(battles, number, times));
    print(listOf, "Heroine Crisis", labels, seasonRows(played));
    const usual = played.filter((_, place) => routes[place]?.number !== routes[place - 1]?.number);
    if (!numbers.length)
      print(
        tableOf,
        "Experience",
        season.map(({ number }) => String(number)),
        paceRows(usual),
      );
  }
}

function printStyles(episodes: Episode[]): void {
  const figures = episodes.map(({ routes: [battles = []], number }) => crisisFigures(battles, number, times));
  print(
    tableOf,
    "Heroine Crisis",
    episodes.map(({ number }) => `Level ${number}`),
    crisisRows(figures),
  );
}

if (only && !GAMES.some((game) => game === only)) throw new Error(`${only} is not one of ${GAMES.join(", ")}.`);
for (const game of GAMES.filter((each) => !only || each === only)) {
  const season = (await seasonOf(game)).filter(({ number }) => !numbers.length || numbers.includes(String(number)));
  printSeason(game, season);
  if (game === "crisis" && (values.styles || !only))
    printStyles(season.filter(({ number }) => numbers.length || CLOSELY_MEASURED.includes(number)));
}
