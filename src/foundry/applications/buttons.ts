/** Turns what the rules would allow this user into buttons, for the cards and the board alike. */
import { type Choice, choiceOf } from "../../engine/choice.ts";
import type { Validation } from "../../engine/step.ts";
import { type Button, type ButtonGroup, packChoice } from "../games/card-view.ts";
import { t } from "../helpers/text.ts";

export type ButtonLabel = Omit<Button, "choice">;

export function group(buttons: Button[], label?: string, folded = false): ButtonGroup[] {
  return buttons.length ? [{ buttons, label, folded }] : [];
}

export const joined = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(" · ");

export class ChoiceOffers {
  readonly #validate: (choice: Choice) => Validation | null;

  constructor(validate: (choice: Choice) => Validation | null) {
    this.#validate = validate;
  }

  /** A button even for what the rules object to, with the reason. */
  shown(choice: Partial<Choice>, label: ButtonLabel): Button[] {
    const found = this.#validate(choiceOf(choice));
    if (found?.final) return [];
    const blocked = found && { blocked: true, main: false, hint: t(found.reason.key, found.reason.words) };
    return [{ ...label, ...blocked, choice: packChoice(choice) }];
  }

  allowed(choice: Partial<Choice>, label: ButtonLabel): Button[] {
    return this.shown(choice, label).filter(({ blocked }) => !blocked);
  }
}
