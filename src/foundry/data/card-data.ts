import type { Schema } from "./fields.ts";

/** Names what a card shows something of, so that it is drawn again when that changes: a document, or a kind of card. */
export type Watch = (...ids: string[]) => void;

/** A chat message's typed data, which knows how to draw itself for the user who is looking. */
export abstract class CardData<Fields extends Schema = Schema> extends foundry.abstract.TypeDataModel<
  Fields,
  ChatMessage.Implementation
> {
  /** Called for every user who can see the message at all, so it must check `isContentVisible` itself. */
  abstract draw(watch: Watch): Promise<string>;

  /** Answers a click on one of the card's `data-card` buttons. */
  press?(action: string, data: DOMStringMap, event: MouseEvent): Promise<unknown>;

  /** The ids of other messages whose cards show something of this one. */
  get related(): string[] {
    return [];
  }
}
