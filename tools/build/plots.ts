/** The episode maker's tables, as they are written in `packs/<game>/plots/`. */
import { type Cast, PLOT_PARTS, type PlotRow, type PlotTables } from "../../src/foundry/season/plot.ts";
import type { Entry } from "./entries.ts";
import { readYaml } from "./files.ts";

export const plotRows = ({ system }: Entry): PlotRow[] =>
  ((system?.rows ?? []) as Record<string, string>[]).map(({ text = "", ...words }) => ({ text, words }));

export async function readPlotTables(game: string): Promise<PlotTables> {
  const tables = PLOT_PARTS.map(
    async (part) => [part, plotRows((await readYaml(`packs/${game}/plots/${part}.yml`)) as Entry)] as const,
  );
  return Object.fromEntries(await Promise.all(tables)) as PlotTables;
}

/** A party with every kind of bond that any game has. */
export const SAMPLE_CAST: Cast = {
  heroes: ["Akari", "Mizuki", "Nobuko"],
  bonds: Object.entries({
    ideals: "Nobody walks home alone",
    affection: "Her little brother",
    hostility: "The Hollow Duchess",
    seal: "Seal of Doubt",
    enemy: "The King of Lost Property",
    flower: "Sunflower",
    power: "Heart Shield",
    talent: "Kung-Fu Fightin’",
    gadget: "Enormous Mallet",
  }).map(([kind, name]) => ({ hero: "Akari", kind, name })),
};
