/** Turns Markdown into journals: the manual into the rules, and each adventure's story into its pages. */
import { Marked } from "marked";
import { existsSync } from "node:fs";
import { readYaml } from "./files.ts";
import { GAMES } from "../balance/seasons.ts";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Source } from "../../preview/server/protocol.ts";
import { RULES_ID, rulesLink, rulesPageId } from "../../src/foundry/helpers/rules-pages.ts";
import {
  actorDocument,
  common,
  type Entry,
  flagsOf,
  idOf,
  type Library,
  paragraphs,
  referredTo,
  SORT_STEP,
  STATS,
} from "./entries.ts";

/** The pages of the manual that are about playing. */
const RULES_PAGES = [
  "gm",
  "crisis",
  "battles",
  "career",
  "garden",
  "catgirl",
  "autopilot",
  "forecast",
  "show",
  "season",
];

const markdown = new Marked({
  renderer: {
    image: () => "",
    link({ href, tokens }) {
      const [, page = "", anchor] = /^(\w+)\.md(?:#(.*))?$/.exec(href) ?? [];
      const text = this.parser.parseInline(tokens);
      return RULES_PAGES.includes(page) ? `${rulesLink(page, anchor)}{${text}}` : text;
    },
    // Foundry would turn an example of an inline link into the link itself, if it were one run of text.
    codespan: ({ text }) => (text.includes("[[") ? `<code>${text.replaceAll("[[", "<span>[</span>[")}</code>` : false),
  },
});

/** `text` begins with the page's title, as a heading. */
function page(journal: string, _id: string, text: string, index: number): Source {
  const [, name, body = ""] = /^# (.+?)\r?\n(.*)$/s.exec(text.trim()) ?? [];
  if (!name) throw new Error("a page begins with a # heading");
  const content = markdown.parse(body, { async: false }).replaceAll("<p></p>", "");
  return {
    _id,
    _key: `!journal.pages!${journal}.${_id}`,
    name,
    type: "text",
    title: { show: true, level: 1 },
    text: { content, format: 1 },
    sort: (index + 1) * SORT_STEP,
    _stats: STATS,
  };
}

export async function rulesJournal(manual: string): Promise<Source> {
  const texts = await Promise.all(RULES_PAGES.map((name) => readFile(join(manual, `${name}.md`), "utf8")));
  const pages = RULES_PAGES.map((name, index) => page(RULES_ID, rulesPageId(name), texts[index] ?? "", index));
  return { _id: RULES_ID, _key: `!journal!${RULES_ID}`, name: "Magical Heroines: the rules", pages, _stats: STATS };
}

/** Each game's `season.md`, with the events of a `clock.yml` beside it. */
export async function seasonPlans(sources: string): Promise<Source[]> {
  const plans = GAMES.map(async (game) => {
    const [_id, clock] = [idOf(`${game}/season`), join(sources, game, "clock.yml")];
    const plan = page(_id, idOf(`${game}/season/0`), await readFile(join(sources, game, "season.md"), "utf8"), 0);
    const flags = flagsOf({ game, clock: existsSync(clock) ? await readYaml(clock) : [] });
    return { _id, _key: `!journal!${_id}`, name: plan.name, pages: [plan], flags, _stats: STATS };
  });
  return Promise.all(plans);
}

/** Its story is the Markdown file beside it. `system.heroes` are seen by all players, and `system.cast` by the GM alone. */
export async function adventureDocument(library: Library, path: string, entry: Entry): Promise<Source> {
  const { _id, name, img } = await common(library, path, entry);
  const { heroes = [], cast = [] } = (entry.system ?? {}) as Record<string, string[] | undefined>;
  const folders = ["Actor", "JournalEntry"].map((type) => ({
    _id: idOf(`${path}/${type}`),
    name,
    type,
    folder: null,
    sorting: "a",
    _stats: STATS,
  }));
  const actors = [];
  for (const reference of [...heroes, ...cast]) {
    const actor = await actorDocument(library, ...referredTo(library, path, reference));
    actors.push({ ...actor, folder: folders[0]?._id, ownership: { default: Number(heroes.includes(reference)) } });
  }
  const story = await readFile(join(library.sources, `${path}.md`), "utf8");
  const flags = flagsOf({ episode: entry.system?.episode });
  const journalId = idOf(`${path}/journal`);
  const pages = story
    .split(/^(?=# )/m)
    .map((text, index) => page(journalId, idOf(`${path}/journal/${index}`), text, index));
  const journal = [{ _id: journalId, name, pages, folder: folders[1]?._id, flags, _stats: STATS }];
  // An adventure is one record, so what it holds has no keys of its own.
  const held = JSON.parse(JSON.stringify({ actors, journal, folders }), (key, value: unknown) =>
    key === "_key" ? undefined : value,
  ) as object;
  return {
    _id,
    _key: `!adventures!${_id}`,
    name,
    img,
    caption: paragraphs(entry.description),
    description: paragraphs(entry.description),
    ...held,
    flags,
    _stats: STATS,
  };
}
