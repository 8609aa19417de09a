import DOMPurify from "dompurify";
import type { Data } from "../../server/protocol.ts";
import { h, icon } from "../elements.ts";

function valueOf(control: HTMLInputElement): unknown {
  if (control.type === "checkbox") return control.checked;
  if (control.type === "number") return control.value === "" ? null : Number(control.value);
  return control.value;
}

/** Flat, with dotted keys. Disabled controls are left out, and two with one name give an array. */
export function readForm(form: HTMLFormElement): Data {
  const data: Data = {};
  for (const control of form.querySelectorAll<HTMLInputElement>("[name]:not(:disabled)")) {
    const name = control.getAttribute("name") ?? "";
    data[name] = name in data ? [data[name], valueOf(control)] : valueOf(control);
  }
  for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]"))
    data[image.dataset.edit ?? ""] = image.getAttribute("src");
  return data;
}

/** A toggled rich-text editor. What is typed stays out of `value` until it is saved, and is lost if it is removed. */
export class ProseMirrorElement extends HTMLElement {
  value = "";
  open = false;
  readonly type = "editor";

  connectedCallback(): void {
    if (this.querySelector(":scope > .toggle")) return;
    this.value = this.getAttribute("value") ?? "";
    const content = h("div", { className: "editor-content" }, ...this.childNodes);
    const toggle = h("button", { type: "button", className: "toggle", ariaLabel: "Edit" }, icon("pen"));
    toggle.onclick = (): void => {
      this.open = !this.open;
      content.contentEditable = String(this.open);
      toggle.dataset.action = this.open ? "save" : "";
      toggle.ariaLabel = this.open ? "Save" : "Edit";
      toggle.replaceChildren(icon(this.open ? "floppy-disk" : "pen"));
      if (this.open) {
        content.innerHTML = DOMPurify.sanitize(this.value);
        content.focus();
      } else {
        this.value = content.innerHTML;
        this.dispatchEvent(new Event("change", { bubbles: true }));
      }
    };
    this.replaceChildren(content, toggle);
  }
}
