import { findById } from "../../../engine/util/memo.ts";
import { Refusal, type Words, RESTED_ON } from "../../../engine/util/refusal.ts";
import { cardOf, isTrusted, mayRead, type StoredCard } from "../../battle/card.ts";
import { targetedIds } from "../../battle/targets.ts";
import { CardData, type Watch } from "../../data/card-data.ts";
import { flag, json, list, text } from "../../data/fields.ts";
import { CARD_FIELDS } from "../../data/stored-names.ts";
import { packChoice, type StepView, TARGETED, unpackChoice } from "../../games/card-view.ts";
import { runtimeOf } from "../../games/registry.ts";
import { renderTemplate } from "../../helpers/system.ts";
import { counted, listed, t } from "../../helpers/text.ts";
import { sendRequest } from "../../sockets/send.ts";

const stepSchema = () => ({
  game: text(),
  [CARD_FIELDS.record]: json(),
  [CARD_FIELDS.participants]: list(json()),
  [CARD_FIELDS.history]: list(json()),
  events: list(json()),
  last: json(),
  readers: list(text()),
  dice: json(),
  undone: text(),
  automatic: flag(),
  words: json(),
});

function footerOf(card: StoredCard, view: StepView): object {
  const kind = view.vetoable && game.user.isGM ? "veto" : "undo";
  return {
    undone: card.undone && t(`MH.Table.Undone.${card.undone === "veto" ? "veto" : "undo"}`),
    reused: !card.undone && card.dice?.reused && t("MH.Table.DiceReused"),
    secret: !mayRead(card) && t("MH.Roll.Hidden"),
    unvouched: !card.undone && !isTrusted(card.message) && t("MH.Table.WithoutGm"),
    undo: view.undoable && {
      label: t(`MH.Table.Undo.${kind}`),
      choice: packChoice({ kind: "undo", option: kind, card: card.id }),
    },
  };
}

async function nameOfCard(id: string): Promise<string[]> {
  const card = cardOf(game.messages.get(id));
  if (!card) return [];
  const { title } = await (await runtimeOf(card.game)).battle.cardView(card, () => undefined);
  const name = findById(card.participants, card.record.by)?.name;
  return [name ? t("MH.Table.CardOf", { title, name }) : title];
}

/** The rules know the cards that rest on this one only by their ids. */
async function explain(key: string, words: Words): Promise<string> {
  if (key !== RESTED_ON) return t(key, words);
  const names = (await Promise.all(String(words.cards).split(" ").map(nameOfCard))).flat();
  return counted(key, names.length, { cards: listed(names) });
}

/** The card of anything that the rules do. Its fields are those of `CardFields`. */
export class StepCard extends CardData<ReturnType<typeof stepSchema>> {
  static override defineSchema = stepSchema;

  override async draw(watch: Watch): Promise<string> {
    const card = cardOf(this.parent);
    if (!card || !this.parent.isContentVisible) return renderTemplate("core/roll", { hidden: true });
    // A card that its author has edited into nonsense must not stop the chat log from being drawn.
    const view = await runtimeOf(card.game)
      .then(({ battle }) => battle.cardView(card, watch))
      .catch((error: unknown) => console.warn(error));
    if (!view)
      return renderTemplate("core/item-card", {
        game: "core",
        name: t("TYPES.ChatMessage.step"),
        gone: t("MH.Table.Unreadable"),
      });
    return renderTemplate("core/step-card", {
      ...view,
      game: card.game,
      ...(await import("./card-speaker.ts")).speakerView(card),
      ...footerOf(card, view),
    });
  }

  override press(_action: string, { choice }: DOMStringMap): Promise<unknown> {
    const chosen = unpackChoice(choice);
    if (chosen.option !== TARGETED) return sendRequest(this.game, chosen, undefined, explain);
    const targets = targetedIds();
    if (!targets.length) throw new Refusal("MH.Table.NothingTargeted");
    return sendRequest(this.game, { ...chosen, targets });
  }
}
