/** Far less than Foundry's tours: one box beside each step's element. A step whose element is missing is an error here. */
import DOMPurify from "dompurify";
import { h } from "../foundry/elements.ts";
import { i18n } from "../foundry/i18n.ts";
import { onlyOptions, strict, strictClass } from "../foundry/strict.ts";
import { placeBy } from "./tooltips.ts";

interface Config {
  title: string;
  steps: { id: string; title: string; content: string; selector: string }[];
}

const registered = new Map<string, Tour>();
let running: Tour | undefined;

export class Tour {
  readonly #config: Config;
  #box: HTMLElement | undefined;

  constructor(config: Config) {
    onlyOptions("a Tour", config, ["namespace", "id", "title", "description", "display", "restricted", "steps"]);
    this.#config = config;
  }

  reset(): Promise<void> {
    return Promise.resolve(this.#exit());
  }

  start(): Promise<void> {
    if (running) throw new Error("Another tour is running.");
    if (![...registered.values()].includes(this)) throw new Error("A tour is registered before it starts.");
    return Promise.resolve(this.#show(0));
  }

  #exit(): void {
    this.#box?.remove();
    document.querySelector(".tour-target")?.classList.remove("tour-target");
    if (running === this) running = undefined;
  }

  #show(place: number): void {
    this.#exit();
    const { steps } = this.#config;
    const step = steps[place];
    if (!step) return;
    const target = document.querySelector(step.selector);
    if (!target) throw new Error(`Nothing matches the tour step ${step.selector}.`);
    const next = h(
      "button",
      { type: "button", onclick: () => this.#show(place + 1) },
      place + 1 < steps.length ? "Next" : "Finish",
    );
    this.#box = h(
      "aside",
      { className: "tour", role: "dialog", ariaLabel: i18n.localize(this.#config.title) },
      h("h3", {}, i18n.localize(step.title)),
      h("p", { innerHTML: DOMPurify.sanitize(i18n.localize(step.content)) }),
      h(
        "footer",
        {},
        `${place + 1} / ${steps.length}`,
        h("button", { type: "button", onclick: () => this.#exit() }, "Exit"),
        next,
      ),
    );
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- only one tour runs at a time
    running = this;
    target.classList.add("tour-target");
    document.body.append(this.#box);
    placeBy(this.#box, target);
    next.focus();
  }
}
strictClass(Tour);

export const tours = strict("game.tours", {
  get: (key: string): Tour | undefined => registered.get(key),
  register(namespace: string, id: string, tour: Tour): void {
    if (registered.has(`${namespace}.${id}`)) throw new Error(`The tour ${id} is registered already.`);
    registered.set(`${namespace}.${id}`, tour);
  },
});
