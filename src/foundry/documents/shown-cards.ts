/** The elements that show one card, in the chat log and wherever else Foundry draws its message. */
import { explainTerms } from "../games/terms.ts";
import { keepKeys, morph, parseElement } from "../helpers/dom.ts";

const hasKeyboard = (card: Element): boolean => card.matches(":focus-visible, :has(:focus-visible)");

/** To the card itself, since a key that is still held down would press whichever button was given the focus. */
function refocus(card: Element): void {
  const { activeElement, body } = card.ownerDocument;
  // A redrawing takes the attribute off a card that already has the keyboard.
  const focusable = Object.assign(card as HTMLElement, { tabIndex: -1 });
  if (activeElement === body) focusable.focus();
}

const elementOf = (html: string): HTMLElement => explainTerms(parseElement(html));

/** What each was last drawn from. Most redrawings change nothing. */
const drawnFrom = new WeakMap<Element, string>();

export class ShownCards {
  #shown: WeakRef<Element>[] = [];
  /** The card that is to get the keyboard in the next frame. A later drawing may take its place before then. */
  #awaitingKeyboard: Element | undefined;

  get elements(): Element[] {
    return this.#shown.flatMap((each) => each.deref() ?? []);
  }

  add(html: string): HTMLElement {
    const card = keepKeys(elementOf(html));
    drawnFrom.set(card, html);
    this.#shown = [...this.elements, card].map((each) => new WeakRef(each));
    return card;
  }

  update(html: string): void {
    for (const element of this.elements.filter((each) => drawnFrom.get(each) !== html)) {
      const focused = hasKeyboard(element);
      morph(element, elementOf(html));
      drawnFrom.set(element, html);
      if (focused) refocus(element);
    }
  }

  /** Foundry puts the new card in the old one's place, and the keyboard would start again from the top of the page. */
  keepKeyboard(card: Element): void {
    if (!this.#awaitingKeyboard && !this.elements.some(hasKeyboard)) return;
    this.#awaitingKeyboard = card;
    requestAnimationFrame(() => {
      if (this.#awaitingKeyboard !== card) return;
      this.#awaitingKeyboard = undefined;
      refocus(card);
    });
  }
}
