import { latestMessages, nextPosition, POSITION } from "../battle/message-order.ts";
import type { Touched } from "../battle/watch.ts";
import { CardData } from "../data/card-data.ts";
import { cardPath } from "../data/stored-names.ts";
import { amend, sourceOf } from "../helpers/boundary.ts";
import { closest } from "../helpers/dom.ts";
import { attempt } from "../helpers/text.ts";
import { ShownCards } from "./shown-cards.ts";

export class HeroinesMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  get card(): CardData | null {
    const system: unknown = this.system;
    return system instanceof CardData ? (system as CardData) : null;
  }

  protected override async _preCreate(
    ...request: Parameters<ChatMessage<SubType>["_preCreate"]>
  ): Promise<boolean | undefined> {
    if (this.card && !sourceOf(this, POSITION)) amend(this, { [POSITION]: nextPosition() });
    return (await super._preCreate(...request)) === false ? false : undefined;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (!this.card || !content) return element;
    // The cards of one run of the autopilot are joined up by their styles.
    element.classList.toggle("mh-automatic", sourceOf(this, cardPath("automatic")) === true);
    const redraws = this.#redraws;
    const card = this.#shown.add(await this.#draw(this.card));
    content.replaceChildren(card);
    card.addEventListener("click", (event) => void this.#press(event));
    // What it shows may have changed while it was being drawn.
    if (redraws !== this.#redraws) await this.redraw();
    this.#shown.keepKeyboard(card);
    return element;
  }

  readonly #shown = new ShownCards();
  #redraws = 0;
  /** What its latest drawing shows. It is not known while that is under way. */
  #watched: { ids: string[]; complete: boolean } | undefined;

  async #draw(card: CardData): Promise<string> {
    this.#watched = { ids: [], complete: false };
    const watched = this.#watched;
    const html = await card.draw((...ids) => watched.ids.push(...ids));
    watched.complete = true;
    return html;
  }

  isTouchedBy(touched: Touched): boolean {
    return !this.#watched?.complete || this.#watched.ids.some(touched);
  }

  /** Redraws the card wherever it is shown, for when something that it shows has changed outside the message. */
  async redraw(): Promise<void> {
    const turn = ++this.#redraws;
    const html = this.#shown.elements.length && this.card ? await this.#draw(this.card) : undefined;
    if (html && turn === this.#redraws) this.#shown.update(html);
  }

  readonly #busy = new Set<string>();

  async #press(event: MouseEvent): Promise<void> {
    const data = closest(event, "[data-card]")?.dataset;
    const action = data?.card;
    const key = JSON.stringify(data);
    // The second half of a double click would land on whichever button the redraw has put under the pointer.
    if (!action || event.detail > 1 || this.#busy.has(key)) return;
    this.#busy.add(key);
    try {
      await attempt(() => this.card?.press?.(action, data, event));
    } finally {
      this.#busy.delete(key);
    }
  }
}

export function redrawRelated(message: HeroinesMessage): void {
  for (const id of message.card?.related ?? []) void game.messages.get(id)?.redraw();
}

/** An older card keeps the buttons that it had, and the rules refuse any that no longer hold. */
const LIVE_CARDS = 25;

export function redrawTouched(touched: Touched): void {
  for (const message of latestMessages(LIVE_CARDS)) if (message.isTouchedBy(touched)) void message.redraw();
}
