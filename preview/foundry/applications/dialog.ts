import DOMPurify from "dompurify";
import type { Data } from "../../server/protocol.ts";
import { h } from "../elements.ts";
import { ApplicationV2 } from "./application.ts";

interface ButtonOptions {
  label?: string;
  callback?: () => unknown;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { tag: "dialog", classes: ["dialog"] };

  #resolve: (answer: unknown) => void = () => undefined;

  /** `null` when dismissed. */
  static confirm(options: Data): Promise<unknown> {
    const dialog = new DialogV2(options);
    return new Promise((resolve, reject) => {
      dialog.#resolve = resolve;
      const rendered = options.render as ((event: Event, dialog: DialogV2) => void) | undefined;
      dialog
        .render({ force: true, ...(options.renderOptions as Data | undefined) })
        .then(() => rendered?.(new Event("render"), dialog), reject);
    });
  }

  override _renderHTML(): Promise<HTMLElement> {
    const button = (name: "yes" | "no", usual: string): HTMLElement => {
      const { label = usual, callback } = (this.options[name] ?? {}) as ButtonOptions;
      // The dialog stays up until the callback has finished.
      const onclick = async (): Promise<void> => {
        this.#resolve((await callback?.()) ?? name === "yes");
        await this.close();
      };
      const element = h("button", { type: "button", onclick }, label);
      element.dataset.action = name;
      return element;
    };
    const content = h("div", { innerHTML: DOMPurify.sanitize(String(this.options.content)) });
    return Promise.resolve(
      h("div", { className: "standard-form" }, content, h("footer", {}, button("yes", "Yes"), button("no", "No"))),
    );
  }

  /** Behind a modal dialog the whole page is inert, dialogs that open later included. */
  override _onFirstRender(): Promise<void> {
    const dialog = this.element as HTMLDialogElement;
    if (this.options.modal) {
      dialog.open = false;
      dialog.showModal();
      dialog.oncancel = (): void => void this.close();
    }
    return Promise.resolve();
  }

  override _onClose(): void {
    this.#resolve(null);
  }
}

class TypeDialog extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { tag: "dialog", classes: ["dialog"] };

  override _renderHTML(): Promise<HTMLElement> {
    const types = this.options.types as [string, string][];
    const answer = this.options.answer as (type: string) => void;
    const buttons = types.map(([type, label]) =>
      h("button", { type: "button", onclick: () => void this.close().then(() => answer(type)) }, label),
    );
    return Promise.resolve(h("div", { className: "standard-form" }, ...buttons));
  }
}

/** `types` are pairs of a type and its name. It never resolves if the dialog is dismissed. */
export function askForType(title: string, types: [string, string][]): Promise<string> {
  return new Promise((answer, reject) => {
    new TypeDialog({ window: { title }, types, answer }).render({ force: true }).catch(reject);
  });
}
