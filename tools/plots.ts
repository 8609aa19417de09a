/** Prints plots from a game's tables, for reading: `npm run plots -- crisis 20`, with the first seed after that. */
import { PLOT_PARTS, seedsFrom, writePlot } from "../src/foundry/season/plot.ts";
import { SAMPLE_CAST, readPlotTables } from "./build/plots.ts";

const [game = "crisis", count = "20", first = "1"] = process.argv.slice(2);
const tables = await readPlotTables(game);

for (let seed = Number(first); seed < Number(first) + Number(count); seed++) {
  const { texts, words } = writePlot(tables, SAMPLE_CAST, seedsFrom(seed));
  console.log(`\n# ${seed}: ${texts.title}\n\n${words.monster}, with ${words.attack} and ${words.minion}\n`);
  for (const part of PLOT_PARTS.filter((each) => each !== "title")) console.log(`- ${part}: ${texts[part]}`);
  console.log(`- hazard (${words.stat}): ${words.hazard}`);
}
