/** Writing journals, and reading the packs of a season. These are the casts for both. */
import { looseFields } from "../../engine/util/loose.ts";
import { notSaved } from "../../engine/util/refusal.ts";
import { type Changes, createEmbedded, sourceOf } from "../helpers/boundary.ts";
import { flagPath, SYSTEM_ID } from "../helpers/system.ts";
import { escapeHtml } from "../helpers/text.ts";

export interface NewPage {
  name: string;
  html: string;
}

/** Escaped, and with each bracket on its own, or Foundry would take a name such as `[[/r 1d6]]` for a link. */
export const journalText = (text: string): string => escapeHtml(text).replaceAll("[", "<span>[</span>");

export const paragraph = (text: string): string => `<p>${journalText(text)}</p>`;

const pageData = ({ name, html }: NewPage, place: number): object => ({
  name,
  type: "text",
  sort: (place + 1) * CONST.SORT_INTEGER_DENSITY,
  text: { content: html, format: 1 },
});

export async function createJournal(
  data: Changes & { name: string },
  pages: NewPage[],
): Promise<JournalEntry.Implementation> {
  const journal = await JournalEntry.implementation.create({
    ...data,
    pages: pages.map(pageData),
  });
  if (!journal) throw notSaved(data.name);
  return journal;
}

/** Gives the new page's id. */
export async function addPage(journal: JournalEntry.Implementation, page: NewPage): Promise<string | null | undefined> {
  const [made] = await createEmbedded(journal, "JournalEntryPage", [pageData(page, journal.pages.size)]);
  return made?.id;
}

export const flagOf = (source: unknown, key: string): unknown =>
  foundry.utils.getProperty(looseFields(source), flagPath(key));

const packs = new Map<string, unknown[]>();

/** None when there is no such pack. An open window asks at every change to the table, so each is read once. */
export async function packDocuments<Each>(name: string): Promise<Each[]> {
  if (!packs.has(name)) packs.set(name, (await game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments()) ?? []);
  return packs.get(name) as Each[];
}

/** For the GM alone. Its flags hold whatever else a game's season needs. */
export async function planOf(id: string): Promise<JournalEntry.Implementation | undefined> {
  const plans = await packDocuments<JournalEntry.Implementation>("core-seasons");
  return plans.find((each) => sourceOf(each, flagPath("game")) === id);
}
