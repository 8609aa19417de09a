import { createMessage, type MessageMode } from "../helpers/boundary.ts";
import { announce, mayGoOn } from "../helpers/hooks.ts";
import { renderTemplate } from "../helpers/system.ts";
import type { RollView } from "./roll-view.ts";

export interface Posting {
  actor?: Actor.Implementation | null;
  mode: MessageMode;
  /** For a roll that has no actor. */
  speaker?: object;
}

/**
 * A roll that draws itself as a card. Foundry stores only a roll's formula, terms and options, so all that a subclass
 * knows beyond its dice is plain JSON under `options.setup`, and everything else is worked out from that.
 */
export abstract class CardRoll<Setup extends object & { call?: string }> extends foundry.dice.Roll {
  declare options: foundry.dice.Roll.Options & { setup?: Setup };

  constructor(
    formula: string,
    data: Record<string, never> = {},
    options: foundry.dice.Roll.Options & { setup?: Setup } = {},
  ) {
    super(formula, data, options);
  }

  /** The faces rolled, in the order of the formula. */
  get faces(): number[] {
    return this.dice.flatMap((die) => die.results.filter((each) => each.active !== false).map((each) => each.result));
  }

  /** The id of the GM's card that asked for it, if one did. */
  get call(): string | undefined {
    return this.options.setup?.call;
  }

  /** `null` while there is nothing to compare the total with. */
  get success(): boolean | null {
    return null;
  }

  /** `null` for a roll that a macro made from a bare formula, which is then drawn as plain dice. */
  protected abstract view(): RollView | null;

  override async render(options: { isPrivate?: boolean } = {}): Promise<string> {
    if (this.total === undefined) await this.evaluate();
    // Nothing of a private roll is even put into the view, so no template can leak it.
    const view = options.isPrivate ? { hidden: true } : (this.view() ?? this.#plainView());
    return renderTemplate("core/roll", view);
  }

  #plainView(): RollView {
    return { game: "core", title: this.formula, dice: [], lines: [], total: String(this.total) };
  }

  /** Rolls and posts the card. */
  async post({ actor, mode, speaker }: Posting): Promise<ChatMessage.Implementation | null> {
    if (!mayGoOn("preRoll", this, { actor: actor ?? null })) return null;
    // Entering dice by hand would show the roller a blind result.
    await this.evaluate({ allowInteractive: mode !== "blind" });
    announce("roll", this, { actor: actor ?? null });
    const data = {
      type: "roll",
      speaker: speaker ?? ChatMessage.getSpeaker(actor ? { actor } : undefined),
      rolls: [JSON.stringify(this)],
      sound: this.dice.length ? CONFIG.sounds.dice : null,
      system: { actor: actor?.uuid ?? "" },
    };
    return createMessage(data, mode);
  }
}
