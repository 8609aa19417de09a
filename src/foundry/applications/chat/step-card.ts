import { Refusal } from "../../../engine/util/refusal.ts";
import { callerOf, type Card, cardOf, isTrusted, mayRead, mayUndo } from "../../battle/card.ts";
import { targetedIds } from "../../battle/targets.ts";
import { CardData } from "../../data/card-data.ts";
import { json, type JsonField, list, type ListField, text, type TextField } from "../../data/fields.ts";
import { CARD_FIELDS } from "../../data/stored-names.ts";
import { packChoice, type StepView, TARGETED, unpackChoice } from "../../games/card-view.ts";
import { runtimeOf } from "../../games/registry.ts";
import { renderTemplate } from "../../helpers/system.ts";
import { t } from "../../helpers/text.ts";
import { ask } from "../../sockets/send.ts";

type StepCardSchema = {
  game: TextField;
  [CARD_FIELDS.record]: JsonField;
  [CARD_FIELDS.participants]: ListField<JsonField>;
  [CARD_FIELDS.history]: ListField<JsonField>;
  last: JsonField;
  readers: ListField<TextField>;
  undone: TextField;
};

function footerOf(card: Card, view: StepView): object {
  const caller = callerOf(game.user, card);
  const kind = view.vetoable && caller.gm ? "veto" : "undo";
  return {
    undone: card.undone && t(`MH.Table.Undone.${card.undone === "veto" ? "veto" : "undo"}`),
    secret: !mayRead(card) && t("MH.Roll.Hidden"),
    unvouched: !card.undone && !isTrusted(card.message) && t("MH.Table.WithoutGm"),
    undo: mayUndo(card, caller) &&
      !view.final && {
        label: t(`MH.Table.Undo.${kind}`),
        choice: packChoice({ kind: "undo", option: kind, card: card.id }),
      },
  };
}

/** The card of anything that the rules do. Its fields are those of `CardRecord`. */
export class StepCard extends CardData<StepCardSchema> {
  static override defineSchema(): StepCardSchema {
    return {
      game: text(),
      [CARD_FIELDS.record]: json(),
      [CARD_FIELDS.participants]: list(json()),
      [CARD_FIELDS.history]: list(json()),
      last: json(),
      readers: list(text()),
      undone: text(),
    };
  }

  override async draw(): Promise<string> {
    const card = cardOf(this.parent);
    if (!card || !this.parent.isContentVisible) return renderTemplate("core/roll", { hidden: true });
    // A card that its author has edited into nonsense must not stop the chat log from being drawn.
    const view = await runtimeOf(card.game)
      .then(({ table }) => table.cardView(card))
      .catch((error: unknown) => console.warn(error));
    if (!view)
      return renderTemplate("core/item-card", {
        game: "core",
        name: t("TYPES.ChatMessage.step"),
        gone: t("MH.Table.Unreadable"),
      });
    return renderTemplate("core/step-card", { ...view, game: card.game, ...footerOf(card, view) });
  }

  override press(_action: string, { choice }: DOMStringMap): Promise<unknown> {
    const chosen = unpackChoice(choice);
    if (chosen.option !== TARGETED) return ask(this.game, chosen);
    const targets = targetedIds();
    if (!targets.length) throw new Refusal("MH.Table.NothingTargeted");
    return ask(this.game, { ...chosen, targets });
  }
}
