import type { Explained, Label } from "../../engine/util/lines.ts";
import { Refusal, type Words } from "../../engine/util/refusal.ts";
import { nearUser } from "./windows.ts";

/** Plain text, never HTML: whoever puts it into a page escapes it. */
export function t(key: string, words: Words = {}): string {
  // Filled here in one pass, so that braces or dollar signs in a name stay as they were typed.
  return game.i18n.localize(key).replace(/\{(\w+)\}/g, (whole, word: string) => String(words[word] ?? whole));
}

let pluralRules: Intl.PluralRules | undefined;

/** Picks the phrase under `key` for the count's plural form, such as `one`. A language need only have `other`. */
export function counted(key: string, count: number, words: Words = {}): string {
  const form = `${key}.${(pluralRules ??= new Intl.PluralRules(game.i18n.lang)).select(count)}`;
  return t(game.i18n.has(form, false) ? form : `${key}.other`, { count, ...words });
}

/** With commas, and no "and". */
export const listed = (parts: readonly string[]): string =>
  game.i18n.getListFormatter({ type: "conjunction", style: "narrow" }).format(parts);

export function labelText({ key, name = "" }: Label): string {
  return key ? t(key, { name }) : name;
}

export function signed(value: number): string {
  return `${value < 0 ? "−" : "+"}${Math.abs(value)}`;
}

export function numeral(value: number): string {
  return String(value).replace("-", "−");
}

/** Shows 0% and 100% only for what is impossible or certain. */
export function percent(chance: number): string {
  const format = new Intl.NumberFormat(game.i18n.lang, { style: "percent", maximumFractionDigits: 1 });
  if (chance > 0 && chance < 0.001) return `<${format.format(0.001)}`;
  if (chance < 1 && chance > 0.999) return `>${format.format(0.999)}`;
  return format.format(chance);
}

export function explanation(title: string, { total, lines }: Explained): string {
  const parts = lines.map((line, index) => `${labelText(line)} ${(index ? signed : numeral)(line.value)}`);
  return t("MH.Explained", { title, total, parts: listed(parts) });
}

export function escapeHtml(text: string): string {
  return foundry.utils.escapeHTML(text);
}

export function warn(key: string, words: Words = {}): void {
  ui.notifications.warn(escapeHtml(t(key, words)));
}

export function inform(key: string, words: Words = {}): void {
  ui.notifications.info(escapeHtml(t(key, words)));
}

export const causeOf = (error: unknown): string =>
  error instanceof Refusal ? t(error.key, error.words) : String(error);

/** Runs what a user asked for. A refusal is shown to her and gives `null`; anything else is a fault and is thrown on. */
export async function attempt<Result>(action: () => Result | Promise<Result>): Promise<Result | null> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(error.key, error.words);
    return null;
  }
}

export function enrich(html: string, document: Actor.Implementation | Item.Implementation): Promise<string> {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    secrets: document.isOwner,
    relativeTo: document,
    rollData: ("actor" in document ? document.actor : document)?.getRollData(),
  });
}

/** `title` is a language key and `question` is plain text. */
export async function confirm(title: string, question: string): Promise<boolean> {
  const content = `<p>${escapeHtml(question)}</p>`;
  const opener = document.activeElement as HTMLElement | null;
  // Whether Foundry brings the keyboard to a dialog, or back from it, is unconfirmed.
  const render = (_event: Event, { element }: { element: HTMLElement }): void =>
    element.querySelector<HTMLElement>("[data-action=no]")?.focus();
  const asked = { window: { title }, content, render, renderOptions: nearUser() };
  const answer = await foundry.applications.api.DialogV2.confirm(asked);
  opener?.focus({ preventScroll: true });
  return answer === true;
}

/** A description as plain text. Enriching leaves out the GM's secrets, and turns links into their names. */
export async function plainText(html: string, owner: Actor.Implementation | Item.Implementation): Promise<string> {
  const { body } = new DOMParser().parseFromString(await enrich(html, owner), "text/html");
  for (const block of body.querySelectorAll("p, br, li, div, td, th, h1, h2, h3, h4, h5, h6")) block.after(" ");
  return body.textContent.replace(/\s+/g, " ").trim();
}
