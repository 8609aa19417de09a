/** What one step reads: the card that it goes on with, the other cards that it can reach, and the state. */
import type { ChoiceRequest } from "../../engine/choice-request.ts";
import type { KeptDice } from "../../engine/dice.ts";
import type { BaseState } from "../../engine/state.ts";
import { Refusal } from "../../engine/util/refusal.ts";
import { amendmentId } from "../dice/contest.ts";
import { actorAt, sourceOf } from "../helpers/boundary.ts";
import { type BattleAdapter, combatFor, NO_BATTLE } from "./adapter.ts";
import {
  cardOf,
  cardsSince,
  forEngine,
  isLatest,
  isTrusted,
  openCardsIn,
  roundCardIn,
  scopeOf,
  type StoredCard,
  vouched,
} from "./card.ts";
import { combatAt } from "./combats.ts";
import { makeReserves, readReserves } from "./reserves.ts";
import { KEPT_DICE_PATH } from "./step-log.ts";

/** Only a GM takes up another's word. */
export function cardFor(choice: ChoiceRequest, sender: User.Implementation): StoredCard | null {
  const card = cardOf(game.messages.get(choice.card || amendmentId(choice.check)));
  if (choice.card && !card) throw new Refusal("MH.Table.CardGone");
  if (choice.card && card?.undone) throw new Refusal("MH.Table.AlreadyUndone");
  if (!card || (isTrusted(card.message) && game.user.isGM)) return card;
  if (!sender.isGM && card.message.author !== game.user)
    throw new Refusal(game.user.isGM ? "MH.Table.Unvouched" : "MH.Table.NeedsGm");
  return vouched(card);
}

/** Every game's characters keep dice, so no game's adapter has to know of them. */
export function readKeptDice({ fighters }: BaseState): void {
  for (const { id, values } of fighters) {
    const actor = actorAt(id);
    values.keptDice = (actor && (sourceOf(actor, KEPT_DICE_PATH) as KeptDice | undefined)) ?? null;
  }
}

/** Oldest first, except that the card being answered leads. */
function cardsFor({ kind }: ChoiceRequest, card: StoredCard | null, battle: string): StoredCard[] {
  if (card && kind === "undo") return cardsSince(card);
  const others = [...(card ? [] : roundCardIn(battle)), ...openCardsIn(battle)];
  return card ? [card, ...others.filter(({ id }) => id !== card.id)] : others;
}

export async function readFor(
  adapter: BattleAdapter,
  choice: ChoiceRequest,
  card: StoredCard | null,
): Promise<{ state: BaseState; others: StoredCard[] }> {
  const known = card ? scopeOf(card) : { ids: [], battle: choice.battle };
  const ids = [...known.ids, choice.by, ...choice.targets];
  const own = combatFor({ ...known, ids });
  // A check whose change was undone begins a new card, with the dice that she has kept.
  const cards = cardsFor(choice, card?.undone ? null : card, own?.uuid ?? NO_BATTLE);
  // A card of no battle, such as the end of a scene, may take a battle's cards back with it.
  const battle = own ?? (known.battle ? undefined : cards.map(({ record }) => combatAt(record.battle)).find(Boolean));
  const state = await adapter.read({
    ids: [
      ...new Set([...ids, ...(await makeReserves(adapter, choice)), ...cards.flatMap((each) => scopeOf(each).ids)]),
    ],
    battle: battle?.uuid ?? NO_BATTLE,
    check: choice.check,
    kind: choice.kind,
  });
  readKeptDice(state);
  readReserves(state);
  state.cards = cards.map((each) =>
    each.id === card?.id ? { ...forEngine(card, isLatest(card)), id: choice.card || choice.check } : forEngine(each),
  );
  return { state, others: cards.filter(({ id }) => id !== card?.id) };
}
