/** Where the keyboard goes on a board, whose buttons come and go with every step. */
import { closest } from "../../helpers/dom.ts";

const READY = "[data-choice]:not(.mh-button--blocked, .mh-fold [data-choice])";

/** The most pressing first. The head's button is End turn, or Begin. */
const NEXT = [
  ".mh-token--aimable [data-choice]",
  ".mh-body:has([data-key=aim]) .mh-token [data-action=shift]",
  `.mh-board__awaiting ${READY}.mh-button--main`,
  `.mh-board__awaiting ${READY}`,
  `.mh-board__bar [data-usual] ${READY}`,
  `.mh-board__bar ${READY}`,
  ".mh-board__head [data-choice].mh-button--main",
  ".mh-board__ground",
];

export function focusNextChoice(board: HTMLElement | null): void {
  const isShown = (element: HTMLElement | null | undefined): boolean => Boolean(element?.offsetParent);
  NEXT.map((selector) => board?.querySelector<HTMLElement>(selector))
    .find(isShown)
    ?.focus();
}

/** Keeps the keyboard somewhere useful while a board is redrawn. */
export class BoardFocus {
  /** A token that changes area is built anew, and would lose the focus. */
  moved = "";
  /** The choice on the button that has the focus, if she has pressed it. */
  #pressed: string | undefined;

  bind(board: HTMLElement): void {
    const choiceAt = (event: Event): string | undefined => closest(event, "[data-choice]")?.dataset.choice;
    board.addEventListener("focusin", (event) => {
      this.moved = "";
      // A dialog gives the focus back to the button that opened it.
      if (choiceAt(event) !== this.#pressed) this.#pressed = undefined;
    });
    board.addEventListener("click", (event) => void (this.#pressed = choiceAt(event)));
  }

  keepDuring(content: HTMLElement, redraw: () => void): void {
    const page = content.ownerDocument;
    const focused = content.querySelector<HTMLElement>(":focus-visible");
    const offered = focused?.dataset.choice;
    redraw();
    const token = this.moved && content.querySelector<HTMLElement>(`[data-fighter="${CSS.escape(this.moved)}"] button`);
    if (token && !content.contains(page.activeElement)) token.focus();
    // A button that has gone, or is spent, or now stands for something else.
    else if (focused && (page.activeElement !== focused || (offered && !this.#stillOffers(focused, offered))))
      focusNextChoice(content);
  }

  #stillOffers({ dataset: { choice, key }, classList }: HTMLElement, offered: string): boolean {
    const pressed = this.#pressed === offered;
    if (choice === offered) return !(pressed && classList.contains("mh-button--blocked"));
    // The head's buttons have keys, and stay what they are while others move the turn on, or she takes it back.
    return key !== undefined && !(pressed && classList.contains("mh-button--main"));
  }
}
