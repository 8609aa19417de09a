import { CardData } from "../documents/card-data.ts";
import { json, type JsonField, list, type ListField, text, type TextField } from "../foundry/fields.ts";
import { renderTemplate } from "../foundry/system.ts";
import { t } from "../foundry/text.ts";
import { packChoice, type StepView, TARGETED, unpackChoice } from "../games/card-view.ts";
import { playOf } from "../games/register.ts";
import { ask } from "../table/asking.ts";
import { type Card, cardOf, isTrusted, mayRead, mayUndo, meansOf } from "../table/card.ts";
import { targetedIds } from "../table/targets.ts";
import { Refusal } from "../values/refusal.ts";

type StepCardSchema = {
  game: TextField;
  story: JsonField;
  cast: ListField<JsonField>;
  ledger: ListField<JsonField>;
  last: JsonField;
  readers: ListField<TextField>;
  undone: TextField;
};

function footerOf(card: Card, view: StepView): object {
  const means = meansOf(game.user, card);
  const kind = view.vetoable && means.gm ? "veto" : "undo";
  return {
    undone: card.undone && t(`MH.Table.Undone.${card.undone === "veto" ? "veto" : "undo"}`),
    secret: !mayRead(card) && t("MH.Roll.Hidden"),
    unvouched: !card.undone && !isTrusted(card.message) && t("MH.Table.WithoutGm"),
    undo: mayUndo(card, means) &&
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
      story: json(),
      cast: list(json()),
      ledger: list(json()),
      last: json(),
      readers: list(text()),
      undone: text(),
    };
  }

  override async draw(): Promise<string> {
    const card = cardOf(this.parent);
    if (!card || !this.parent.isContentVisible) return renderTemplate("core/roll", { hidden: true });
    // A card that its author has edited into nonsense must not stop the chat log from being drawn.
    const view = await playOf(card.game)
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
