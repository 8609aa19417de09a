import DOMPurify from "dompurify";
import { DocumentSheetV2 } from "../foundry/applications/document-sheets.ts";
import { enrichHTML } from "../foundry/applications/text-editor.ts";
import { CONST } from "../foundry/config.ts";
import type { Adventure } from "../foundry/documents/adventure.ts";
import { sheetClasses } from "../foundry/documents/document.ts";
import type { JournalEntry, JournalEntryPage } from "../foundry/documents/journal.ts";
import { h, icon } from "../foundry/elements.ts";
import type { Data } from "../server/protocol.ts";

const slugOf = (heading: Element): string =>
  heading.textContent
    .toLowerCase()
    .replace(/[^\w\s-]/g, "")
    .trim()
    .replace(/\s+/g, "-");

/** Far less than Foundry's own sheet: a list of pages, and one of them to read or edit. */
class JournalSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["journal-sheet"],
    position: { width: 800, height: 660 },
    window: { resizable: true },
  };

  #pageId: unknown;

  override get title(): string {
    return this.document.name;
  }

  override async _renderHTML(_context: Data, options: Data): Promise<HTMLElement> {
    const pages = (this.document as JournalEntry).pages.contents.sort((a, b) => a.sort - b.sort);
    this.#pageId = options.pageId ?? this.#pageId;
    const shown = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const links = pages.map(({ id, name }) =>
      h(
        "button",
        { type: "button", ariaPressed: String(id === shown?.id), onclick: () => void this.render({ pageId: id }) },
        name,
      ),
    );
    const article = h("article", { innerHTML: await enrichHTML(shown?.text.content ?? ""), tabIndex: 0 });
    article.prepend(h("h1", {}, shown?.name));
    return h(
      "div",
      { className: "journal" },
      h("nav", {}, ...links),
      article,
      this.isEditable && this.#tools(pages, shown),
    );
  }

  #tools(pages: JournalEntryPage[], shown: JournalEntryPage | undefined): HTMLElement {
    const add = async (): Promise<void> => {
      const data = { name: "New page", sort: (pages.at(-1)?.sort ?? 0) + CONST.SORT_INTEGER_DENSITY };
      const [page] = await this.document.createEmbeddedDocuments("JournalEntryPage", [data], { renderSheet: true });
      await this.render({ pageId: page?.id });
    };
    const edit = (): void => void shown?.sheet?.render({ force: true });
    return h(
      "div",
      { className: "toolbar" },
      h("button", { type: "button", onclick: add }, icon("plus"), "Add page"),
      shown && h("button", { type: "button", onclick: edit }, icon("pen"), "Edit page"),
    );
  }

  override _onRender(_context: Data, { anchor }: Data): Promise<void> {
    [...this.element.querySelectorAll("article :is(h2, h3)")]
      .find((heading) => slugOf(heading) === anchor)
      ?.scrollIntoView();
    return Promise.resolve();
  }
}

class PageSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS = { classes: ["page-sheet"], position: { width: 560 } };

  override get title(): string {
    return this.document.name;
  }

  override _renderHTML(): Promise<HTMLElement> {
    const page = this.document as JournalEntryPage;
    const name = h("input", { value: page.name, ariaLabel: "Page name" });
    const innerHTML = DOMPurify.sanitize(page.text.content ?? "");
    const text = h("div", {
      className: "editor-content",
      contentEditable: "true",
      role: "textbox",
      ariaLabel: "Text",
      innerHTML,
    });
    const save = async (): Promise<void> => {
      await page.update({ name: name.value.trim() || page.name, "text.content": DOMPurify.sanitize(text.innerHTML) });
      await this.close();
    };
    return Promise.resolve(
      h("div", { className: "standard-form" }, name, text, h("button", { type: "button", onclick: save }, "Save")),
    );
  }
}

class AdventureSheet extends DocumentSheetV2 {
  override get title(): string {
    return this.document.name;
  }

  override _renderHTML(): Promise<HTMLElement> {
    const onclick = (): void => void (this.document as Adventure).import({ dialog: true }).then(() => this.close());
    const caption = h("div", { innerHTML: String(this.document._source.caption) });
    return Promise.resolve(
      h("div", { className: "standard-form" }, caption, h("button", { type: "button", onclick }, "Import Adventure")),
    );
  }

  override _onRender(): Promise<void> {
    return Promise.resolve();
  }
}

export function registerJournalSheets(): void {
  sheetClasses
    .set("JournalEntry.base", JournalSheet)
    .set("JournalEntryPage.text", PageSheet)
    .set("Adventure.base", AdventureSheet);
}
