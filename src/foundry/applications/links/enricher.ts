/** Inline links in journals and descriptions, such as `[[/check agility 9]]{Leap the gap}`. */
import { gameById } from "../../games/registry.ts";
import { closest, keepKeys, parseElement } from "../../helpers/dom.ts";
import { attempt, escapeHtml, t } from "../../helpers/text.ts";
import type { LinkKind } from "./follow.ts";

const ICONS: Record<LinkKind, string> = {
  check: "dice",
  pool: "dice-d20",
  damage: "burst",
  status: "bolt",
  battle: "chess-board",
  forecast: "chart-simple",
  title: "clapperboard",
  season: "tv",
  clock: "clock",
};

const PATTERN = new RegExp(
  `\\[\\[/(${Object.keys(ICONS).join("|")})\\s+([^\\]]{1,200})\\]\\](?:\\{([^}]{1,200})\\})?`,
  "gi",
);

function enricher([, typed = "", argument = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  const kind = typed.toLowerCase() as LinkKind;
  const [first = "", ...rest] = argument.trim().split(/\s+/);
  const told = gameById(first.toLowerCase()) ? rest : [first, ...rest];
  const text = label ?? t(`MH.Link.Label.${kind}`, { argument: told.join(" ") });
  const link = parseElement(
    `<a class="mh-inline" role="button" tabindex="0"><i class="fa-solid fa-${ICONS[kind]}" inert></i>${escapeHtml(text)}</a>`,
  );
  Object.assign(link.dataset, { mhLink: kind, argument: argument.trim() });
  return Promise.resolve(link);
}

function follow(event: MouseEvent | KeyboardEvent): void {
  const data = closest(event, "[data-mh-link]")?.dataset;
  if (!data || ("key" in event ? !["Enter", " "].includes(event.key) : event.detail > 1)) return;
  event.stopPropagation();
  event.preventDefault();
  void attempt(async () => (await import("./follow.ts")).followLink(data.mhLink as LinkKind, data.argument ?? ""));
}

function onRender(element: HTMLElement): void {
  keepKeys(element);
  for (const type of ["click", "keydown"] as const) element.addEventListener(type, follow);
}

export const INLINE_LINKS = { id: "magical-heroines-link", pattern: PATTERN, enricher, onRender };
