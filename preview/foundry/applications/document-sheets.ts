import type { Data } from "../../server/protocol.ts";
import { CONST } from "../config.ts";
import type { Actor, Item } from "../documents/actor.ts";
import { type Document, sheetClasses } from "../documents/document.ts";
import { fromUuid } from "../documents/lookup.ts";
import { Hooks } from "../hooks.ts";
import { i18n } from "../i18n.ts";
import { chooseImage } from "../media.ts";
import { notifications } from "../notifications.ts";
import { ApplicationV2 } from "./application.ts";
import { readForm } from "./forms.ts";
import { getDragEventData } from "./text-editor.ts";

/** Stands in for the file picker, keeping the picture in the world as a data URL. */
function editImage(this: ApplicationV2, _event: MouseEvent, image: HTMLElement): void {
  chooseImage((address) => {
    image.setAttribute("src", address);
    this.element.dispatchEvent(new Event("change"));
  });
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { tag: "form", classes: ["sheet"], actions: { editImage } };

  get document(): Document {
    return this.options.document as Document;
  }

  get isEditable(): boolean {
    return this.document.isOwner && !this.document.pack;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    return type === "base" ? name : `${i18n.localize(`TYPES.${documentName}.${type}`)}: ${name}`;
  }

  override _canRender(): boolean {
    if (!this.document.visible) notifications.warn("You do not have permission to view this sheet.");
    return this.document.visible;
  }

  override _prepareContext(_options: Data): Promise<Data> {
    const { document, isEditable, id } = this;
    return Promise.resolve({ document, source: document._source, editable: isEditable, rootId: id });
  }

  override _onFirstRender(_context: Data, _options: Data): Promise<void> {
    this.document.apps[this.id] = this;
    const submit = (event: Event): void => {
      event.preventDefault();
      // Each change submits the whole form.
      if (this.isEditable) this.document.update(readForm(this.element as HTMLFormElement)).catch(reportError);
    };
    this.element.addEventListener("submit", submit);
    if (this.options.form.submitOnChange) this.element.addEventListener("change", submit);
    return Promise.resolve();
  }

  override _onRender(_context: Data, _options: Data): Promise<void> {
    const controls = this.element.querySelectorAll<HTMLInputElement>(
      ".window-content :is(input, select, textarea, button)",
    );
    if (!this.isEditable) for (const control of controls) control.disabled = true;
    return Promise.resolve();
  }

  override _onClose(_options: Data): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Item {
    return this.document as Item;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): Actor {
    return this.document as Actor;
  }

  override async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    for (const row of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      row.ondragstart = ({ dataTransfer }): void => {
        dataTransfer?.setData(
          "text/plain",
          JSON.stringify(this.actor.items.get(row.dataset.itemId ?? "")?.toDragData()),
        );
      };
    }
    this.element.ondragover = (event): void => {
      event.preventDefault();
    };
    this.element.ondrop = (event): void => {
      event.preventDefault();
      if (this._canDragDrop()) this._onDrop(event).catch(reportError);
    };
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || typeof data.uuid !== "string") return;
    if (data.type === "Folder") await this._onDropFolder();
    const dropped = await fromUuid(data.uuid);
    if (dropped?.documentName === "Item") await this._onDropItem(event, dropped as Item);
    if (dropped?.documentName === "Actor") await this._onDropActor(event, dropped as Actor);
  }

  _onDropFolder(): Promise<unknown> {
    return Promise.resolve(null);
  }

  _onDropActor(_event: DragEvent, _actor: Actor): Promise<unknown> {
    return Promise.resolve(null);
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (item.parent !== this.actor) return (await this.actor.createEmbeddedDocuments("Item", [item.toObject()]))[0];
    const target = (event.target as Element).closest<HTMLElement>("[data-item-id]");
    const siblings = [...(target?.parentElement?.children ?? [])].flatMap(
      (row) => (row as HTMLElement).dataset.itemId ?? [],
    );
    if (!siblings.includes(item.id)) return item;
    const order = siblings
      .filter((id) => id !== item.id)
      .toSpliced(siblings.indexOf(target?.dataset.itemId ?? ""), 0, item.id);
    await this.actor.updateEmbeddedDocuments(
      "Item",
      order.map((_id, index) => ({ _id, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY })),
    );
    return item;
  }
}

export function registerSheet(
  kind: typeof Document,
  _scope: string,
  sheet: typeof DocumentSheetV2,
  { types }: { types: string[] },
): void {
  for (const type of types) sheetClasses.set(`${kind.documentName}.${type}`, sheet);
}
