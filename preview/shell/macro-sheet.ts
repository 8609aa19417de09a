import { DocumentSheetV2 } from "../foundry/applications/document-sheets.ts";
import { readForm } from "../foundry/applications/forms.ts";
import { sheetClasses } from "../foundry/documents/document.ts";
import type { Macro } from "../foundry/documents/macro.ts";
import { h, select } from "../foundry/elements.ts";

const TYPES: [string, string][] = [
  ["script", "Script"],
  ["chat", "Chat"],
];

class MacroSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS = { position: { width: 560 } };

  override get title(): string {
    return this.document.name;
  }

  override _renderHTML(): Promise<HTMLElement> {
    const macro = this.document as Macro;
    const run = async (): Promise<unknown> => {
      await macro.update(readForm(this.element as HTMLFormElement));
      return macro.execute();
    };
    return Promise.resolve(
      h(
        "div",
        { className: "standard-form" },
        h("label", {}, "Name", h("input", { name: "name", value: macro.name, required: true })),
        h(
          "label",
          {},
          "Type",
          Object.assign(
            select("Type", TYPES, macro.type, () => undefined),
            { name: "type" },
          ),
        ),
        h("textarea", { name: "command", ariaLabel: "Command", rows: 10, value: macro.command, spellcheck: false }),
        h("footer", {}, h("button", {}, "Save"), h("button", { type: "button", onclick: run }, "Execute")),
      ),
    );
  }
}

export function registerMacroSheet(): void {
  for (const [type] of TYPES) sheetClasses.set(`Macro.${type}`, MacroSheet);
}
