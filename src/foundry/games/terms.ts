/** Lets the games' own words explain themselves, on hover and on focus, wherever one labels something. */
import { t } from "../helpers/text.ts";
import { allGames } from "./registry.ts";

const LONGEST_LABEL = 40;
const LABELS = "dt, th, h3, li, small, span, p";
const NOT_LABELS = "button, a, summary, .mh-prose, .mh-card__head, [data-tooltip-text]";

interface Term {
  pattern: RegExp;
  text: string;
}

const known = new Map<string, Term[]>();

/** A game's phrase lists them as `Word / another form: what it means | …`. */
function termsOf(id: string): Term[] {
  const phrase = game.i18n.has(`MH.Terms.${id}`, true) ? t(`MH.Terms.${id}`) : "";
  return phrase.split(" | ").flatMap((entry) => {
    const [, forms = "", meaning] = /^([^:]+): (.*)$/.exec(entry) ?? [];
    const words = forms.split(" / ");
    const pattern = new RegExp(
      `(?<![a-z])(${words.map((word) => word.replace(/[^\p{L}\p{N} ]/gu, ".")).join("|")})(?![a-z])`,
      "iu",
    );
    return meaning ? { pattern, text: `${words[0]}: ${meaning}` } : [];
  });
}

/** Each term takes the focus only once, to keep the way by Tab short. `themed` has the class of its game. */
export function explainTerms(root: HTMLElement, themed: Element = root): HTMLElement {
  const id = allGames().find((each) => themed.classList.contains(`mh-${each.id}`))?.id ?? "";
  const terms = known.get(id) ?? termsOf(id);
  known.set(id, terms);
  const reached = new Set<Term>();
  for (const label of root.querySelectorAll<HTMLElement>(LABELS)) {
    const text = label.firstElementChild ? "" : label.textContent;
    const term = text && text.length <= LONGEST_LABEL && terms.find(({ pattern }) => pattern.test(text));
    if (!term || label.closest(NOT_LABELS)) continue;
    label.dataset.tooltipText = term.text;
    label.classList.add("mh-term");
    if (!label.closest("[aria-hidden]") && reached.size < reached.add(term).size) label.tabIndex = 0;
  }
  return root;
}
