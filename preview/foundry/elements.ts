type Child = Node | string | false | null | undefined;

/** Builds an element. Text children stay text. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  // The preview's own controls keep their keys. The system has to see to its own.
  if (["a", "button", "summary"].includes(tag) || "tabIndex" in properties)
    element.setAttribute("data-keyboard-focus", "true");
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function icon(name: string): HTMLElement {
  return h("i", { className: `fa-solid fa-${name}`, ariaHidden: "true" });
}

export function select(
  label: string,
  options: [string, string][],
  chosen: string,
  choose: (value: string) => void,
): HTMLSelectElement {
  const element = h(
    "select",
    { ariaLabel: label },
    ...options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );
  element.addEventListener("change", () => {
    choose(element.value);
  });
  return element;
}
