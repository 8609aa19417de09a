/** The figures beside their aims, in the order of priority. */
import { advance, awardFor } from "../../src/games/crisis/rules/career/advance.ts";
import type { CrisisFigures, Played } from "./episodes.ts";

export interface Row {
  measure: string;
  aim: string;
  cells: { text: string; fits: boolean }[];
}

type Cell = Row["cells"][number];

const percent = (share: number): string => `${(share * 100).toFixed(share < 0.05 ? 1 : 0)}%`;

const within = (share: number, low: number, high: number): Cell => ({
  text: percent(share),
  fits: share >= low && share <= high,
});

const roundsOf = ({ rounds }: Played, least: number, most: number): Cell => ({
  text: rounds.map((each) => each.toFixed(1)).join(", "),
  fits: rounds.every((each) => each >= least && each <= most),
});

const winOf = ({ win }: Played): Cell => within(win, 0.75, 0.9);

function favouriteOf({ favourites }: Pick<CrisisFigures, "favourites">): Cell {
  const [{ move, share } = { move: "", share: 0 }] = favourites.toSorted((a, b) => b.share - a.share);
  return { text: `${percent(share)} ${move}`, fits: share <= 0.7 };
}

const CRISIS: [string, string, (figures: CrisisFigures) => Cell][] = [
  ["Hits on armour that are direct", "15–45%", (f) => within(f.direct, 0.15, 0.45)],
  ["The others that break a part", "30–70%", (f) => within(f.breaks, 0.3, 0.7)],
  ["Won with “dice alone”", "50–97%", (f) => within(f.diceAlone, 0.5, 0.97)],
  ["Direct with “dice alone”", "above 0%", (f) => within(f.diceAloneDirect, Number.MIN_VALUE, 1)],
  ["Won by random play", "30 points less", (f) => within(f.random, 0, f.win - 0.3)],
  ["Won never defending", "5 points less", (f) => within(f.neverDefend, 0, f.win - 0.05)],
  ["Won never covering", "5 points less", (f) => within(f.neverCover, 0, f.win - 0.05)],
  ["Won with a random part", "5 points less", (f) => within(f.randomPart, 0, f.win - 0.05)],
  ["Won with her biggest attack", "no more", (f) => within(f.biggestAttack, 0, f.win)],
  ["A heroine’s most used full action", "at most 70%", favouriteOf],
  ["The back row’s CP, of the front’s", "at least 50%", (f) => within(f.backRowCp, 0.5, Infinity)],
  ["Battles with a fall before her first turn", "under 1%", (f) => within(f.earlyFalls, 0, 0.01)],
  ["Won by the bot", "75–90%", winOf],
  ["Rounds of each battle", "3–5", (f) => roundsOf(f, 3, 5)],
];

export const crisisRows = (levels: CrisisFigures[]): Row[] =>
  CRISIS.map(([measure, aim, cellOf]) => ({ measure, aim, cells: levels.map(cellOf) }));

export const seasonRows = (episodes: Played[]): Row[] => [
  { measure: "Won by the bot", aim: "75–90%", cells: episodes.map(winOf) },
  { measure: "Rounds of each battle", aim: "3–5", cells: episodes.map((each) => roundsOf(each, 3, 5)) },
];

/** The episodes are the whole season's usual routes, in order. Each heroine keeps what she earns and the episode's award. */
export function paceRows(episodes: Played[]): Row[] {
  let party = (episodes[0]?.earned ?? []).map(() => ({ level: 1, experience: 0 }));
  const range = (numbers: number[]): string =>
    [...new Set([Math.min(...numbers), Math.max(...numbers)].map(Math.round))].join("–");
  const levels = episodes.map(({ earned }, place): Cell => {
    const reached = party.map(({ level }) => level);
    party = party.map(({ level, experience }, her) =>
      advance(level, experience + (earned[her] ?? 0) + awardFor(place + 1)),
    );
    return { text: range(reached), fits: reached.every((level) => Math.abs(level - place - 1) <= 1) };
  });
  return [
    { measure: "Level at its start", aim: "within 1 of its number", cells: levels },
    {
      measure: "CP that each earns",
      aim: "",
      cells: episodes.map(({ earned }) => ({ text: range(earned), fits: true })),
    },
    {
      measure: "Its award",
      aim: "",
      cells: episodes.map((_, place) => ({ text: String(awardFor(place + 1)), fits: true })),
    },
  ];
}

/** With a line for each column, which suits a whole season. */
export const listOf = (title: string, lines: string[], rows: Row[]): string =>
  markdownTable(
    [title, ...rows.map(({ measure, aim }) => `${measure} (${aim})`)],
    lines.map((line, index) => [line, ...rows.map(({ cells }) => textOf(cells[index]))]),
  );

/** The other two games are gentler. They open with a skirmish, which may be short, and their blows are smaller. */
export const episodeRows = (episodes: Played[]): Row[] => [
  { measure: "Won by the bot", aim: "75–97%", cells: episodes.map(({ win }) => within(win, 0.75, 0.97)) },
  { measure: "Rounds of each battle", aim: "at most 6", cells: episodes.map((each) => roundsOf(each, 0, 6)) },
];

export const catgirlRows = (episodes: (Played & Pick<CrisisFigures, "favourites">)[]): Row[] => [
  ...episodeRows(episodes),
  { measure: "An avenger’s most used move", aim: "at most 70%", cells: episodes.map(favouriteOf) },
];

const textOf = (cell?: Cell): string => (cell?.fits ? cell.text : `${cell?.text} (misses)`);

const markdownTable = (head: string[], lines: string[][]): string =>
  [head, head.map(() => "---"), ...lines].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

export const tableOf = (title: string, columns: string[], rows: Row[]): string =>
  markdownTable(
    [title, "Aim", ...columns],
    rows.map(({ measure, aim, cells }) => [measure, aim, ...cells.map(textOf)]),
  );
