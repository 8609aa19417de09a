import { closest } from "./dom.ts";
import { SYSTEM_ID } from "./system.ts";

const MODIFIERS = ["Alt", "Control", "Shift"] as const;

interface Keys {
  key: string;
  modifiers: Uppercase<(typeof MODIFIERS)[number]>[];
}

/** On some keyboards Alt and a letter type another letter. */
const TEXT_FIELDS = "input, textarea, [contenteditable]";

/** A key that each user can change in Foundry's controls. Its name is `MH.Key.<id>`. */
export class Keybinding {
  readonly #id: string;
  readonly #usual: Keys;

  constructor(id: string, usual: Keys) {
    this.#id = id;
    this.#usual = usual;
  }

  register(): void {
    game.keybindings.register(SYSTEM_ID, this.#id, { name: `MH.Key.${this.#id}`, editable: [this.#usual] });
  }

  /** As in "Alt+A". It is blank if the user has taken its keys away. */
  get keys(): string {
    const [first] = game.keybindings.get(SYSTEM_ID, this.#id);
    return first ? [...(first.modifiers ?? []), first.key.replace(/^(Key|Digit)/, "")].join("+") : "";
  }

  #matches(event: KeyboardEvent): boolean {
    const held = MODIFIERS.filter((each) => event.getModifierState(each)).join();
    // A modifier is registered in capitals, and read back as the keyboard names it.
    const areHeld = (modifiers: string[]): boolean => modifiers.toSorted().join().toUpperCase() === held.toUpperCase();
    return game.keybindings
      .get(SYSTEM_ID, this.#id)
      .some(({ key, modifiers }) => key === event.code && areHeld(modifiers ?? []));
  }

  /** Foundry's own `onDown` is silent while a sheet's or a board's control has the focus, where a keyboard user is. */
  onPress(listener: () => void): void {
    document.addEventListener("keydown", (event) => {
      if (event.repeat || closest(event, TEXT_FIELDS) || !this.#matches(event)) return;
      event.preventDefault();
      listener();
    });
  }
}
