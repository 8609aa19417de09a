/**
 * Writes an episode's plot from a game's tables. Each part is one row, whose text and words are Tracery rules. A row's
 * words can be used by the parts after it, so that rerolling the victim carries through to the title.
 */
import tracery from "tracery-grammar";
import { Refusal } from "../../engine/util/refusal.ts";
import { recordOf } from "../../engine/util/records.ts";

export const PLOT_PARTS = ["victim", "place", "monster", "stake", "hook", "twist", "ending", "title"] as const;
export type PlotPart = (typeof PLOT_PARTS)[number];

export interface PlotRow {
  text: string;
  /** `needs` is the kind of bond that a stake is about. */
  words: Record<string, string>;
}

export type PlotTables = Record<PlotPart, PlotRow[]>;

/** Something of a hero's own that an episode can be about, such as an emotion or her totem flower. */
export interface Bond {
  hero: string;
  kind: string;
  name: string;
}

export interface Cast {
  heroes: string[];
  bonds: Bond[];
}

export interface Plot {
  texts: Record<PlotPart, string>;
  words: Record<string, string>;
}

/** The next seed gives the next row, so that nothing comes round again until its table has run out. */
const bySeed = <Each>(all: readonly Each[], seed: number): Each | undefined => all[seed % all.length];

export const seedsFrom = (seed: number): Record<PlotPart, number> => recordOf(PLOT_PARTS, () => seed);

/** The names are users' text, and would be read as rules. Marks stand in for them until the end. */
const MARKED = /\uE000(\w+)\uE001/g;

export function writePlot(tables: PlotTables, { heroes, bonds }: Cast, seeds: Record<PlotPart, number>): Plot {
  const fits = ({ text, words: { needs } }: PlotRow): boolean =>
    (!needs || bonds.some(({ kind }) => kind === needs)) && (heroes.length > 1 || !text.includes("#friend#"));
  const rows = recordOf(PLOT_PARTS, (part) => bySeed(tables[part].filter(fits), seeds[part]));
  const bond = bySeed(
    bonds.filter(({ kind }) => kind === rows.stake?.words.needs),
    seeds.stake,
  );
  const hero = bond?.hero ?? bySeed(heroes, seeds.stake) ?? "";
  const friend =
    bySeed(
      heroes.filter((each) => each !== hero),
      seeds.stake,
    ) ?? hero;
  const names: Record<string, string> = { hero, friend, bond: bond?.name ?? "" };
  const words: Record<string, string> = recordOf(Object.keys(names), (key) => `\uE000${key}\uE001`);

  function expand(part: PlotPart, rule: string): string {
    const grammar = tracery.createGrammar(words);
    grammar.addModifiers(tracery.baseEngModifiers);
    const text = grammar.flatten(rule);
    const [, word] = /\(\((.*?)\)\)/.exec(text) ?? [];
    if (word !== undefined) throw new Refusal("MH.Plot.NoWord", { part, word });
    return text;
  }

  const named = (text = ""): string => text.replace(MARKED, (_, key: string) => names[key] ?? "");
  const texts = recordOf(PLOT_PARTS, (part) => {
    const row = rows[part];
    if (!row) throw new Refusal("MH.Plot.NoTable", { part });
    for (const [key, rule] of Object.entries(row.words)) words[key] = expand(part, rule);
    return named(expand(part, row.text));
  });
  return { texts, words: recordOf(Object.keys(words), (key) => named(words[key])) };
}
