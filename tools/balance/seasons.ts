/** Each game's season, read from the links in its adventures, so that what is measured is what the GM will click. */
import { readFile } from "node:fs/promises";
import { parse } from "node:path";
import { readYaml, yamlFiles } from "../build/files.ts";

export const GAMES = ["crisis", "garden", "catgirl"] as const;
export type Game = (typeof GAMES)[number];

export interface Episode {
  slug: string;
  name: string;
  number: number;
  story: string;
  cast: string[];
  /** The battles of each way through it, from its forecast links that have several. The first is the usual one. */
  routes: string[][];
  /** Every battle that it can stage. */
  battles: string[];
}

const linksIn = (story: string, kind: string): string[] => [
  ...new Set(
    [...story.matchAll(new RegExp(`\\[\\[/${kind} \\w+ for 4(?: at \\w+)?: ([^\\]]+)\\]\\]`, "g"))].map(
      ([, list = ""]) => list,
    ),
  ),
];

async function readEpisode(file: string): Promise<Episode> {
  const { name, system } = (await readYaml(file)) as { name: string; system: { episode: number; cast: string[] } };
  const story = await readFile(file.replace(/yml$/, "md"), "utf8");
  const routes = linksIn(story, "forecast")
    .map((list) => list.split(";").map((each) => each.trim()))
    .filter(({ length }) => length > 1);
  const battles = linksIn(story, "battle");
  return { slug: parse(file).name, name, number: system.episode, cast: system.cast, story, routes, battles };
}

export async function seasonOf(game: Game): Promise<Episode[]> {
  const episodes = await Promise.all((await yamlFiles(`packs/${game}/adventure`)).map(readEpisode));
  return episodes.sort((a, b) => a.number - b.number);
}
