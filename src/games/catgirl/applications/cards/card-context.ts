import type { Words } from "../../../../engine/util/refusal.ts";
import { ChoiceOffers, joined } from "../../../../foundry/applications/buttons.ts";
import { NO_BATTLE } from "../../../../foundry/battle/adapter.ts";
import { callerOf, type Card, mayRead, scopeOf } from "../../../../foundry/battle/card.ts";
import { checkView } from "../../../../foundry/dice/check-roll.ts";
import type { Block } from "../../../../foundry/games/card-view.ts";
import { labelText } from "../../../../foundry/helpers/text.ts";
import { knownIds } from "../../actions/moves.ts";
import { checkNotes, word } from "../../actions/words.ts";
import { readContext } from "../../data/adapter.ts";
import type { CatgirlRecord } from "../../rules/battle/records.ts";
import type { BattleContext } from "../../rules/battle/state.ts";
import type { RolledCheck } from "../../rules/checks.ts";
import { validate } from "../../rules/engine.ts";

export const say = (key: string, words: Words = {}): string => word(`Card.${key}`, words);

/** One card as one user may see it. */
export interface CardContext {
  card: Card<CatgirlRecord>;
  context: BattleContext;
  offers: ChoiceOffers;
  /** False for a user who only has to answer a private card. */
  open: boolean;
  nameOf: (id: string) => string;
}

export function cardContextOf(card: Card<CatgirlRecord>): CardContext {
  const { record, participants } = card;
  const scope = scopeOf(card);
  if (record.kind === "use" && (record.move.area || !record.rows.length)) scope.ids.push(...knownIds());
  const context = readContext({ ...scope, battle: record.battle || NO_BATTLE }, callerOf(game.user, card));
  const offers = new ChoiceOffers((choice) => validate(context, choice, record));
  return {
    card,
    context,
    offers,
    open: mayRead(card),
    nameOf: (id) => participants.find((each) => each.id === id)?.name ?? "",
  };
}

export function rolledCheckView(
  rolled: RolledCheck,
  declared?: boolean,
): NonNullable<Block["roll"]> & { caption: string } {
  const { plan, target, under, faces } = rolled;
  const view = checkView(
    { game: "", title: {}, name: "", plan, declared, goal: { kind: "target", target, under } },
    faces,
  );
  return {
    ...view,
    chance: declared === undefined ? view.chance : undefined,
    caption: joined(...checkNotes(rolled).map(labelText), view.subtitle),
  };
}
