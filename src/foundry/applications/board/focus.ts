/** Where the keyboard goes on a board, whose buttons come and go with every step. */

const READY = "[data-choice]:not(.mh-button--blocked, .mh-fold [data-choice])";

/** The most pressing first. The head's button is End turn, or Begin. */
const NEXT = [
  ".mh-token--aimable [data-choice]",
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
