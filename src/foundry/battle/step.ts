/** One step of a battle: the documents are read, the engine applies the choice, and the card and changes are committed. */
import type { Card } from "../../engine/card.ts";
import { type ChoiceRequest, readRequest } from "../../engine/choice-request.ts";
import { type Change, entitiesOf, netChanges, same } from "../../engine/ledger.ts";
import type { Caller } from "../../engine/rule.ts";
import type { BaseState } from "../../engine/state.ts";
import { looseText } from "../../engine/util/loose.ts";
import { findById } from "../../engine/util/memo.ts";
import { isOneOf } from "../../engine/util/records.ts";
import { Refusal } from "../../engine/util/refusal.ts";
import { amendmentId } from "../dice/contest.ts";
import { needsShowing, wasShown } from "../dice/dice-so-nice.ts";
import { type RollLog, withDice } from "../dice/with-dice.ts";
import { actorAt, documentAt, MESSAGE_MODES, type MessageMode } from "../helpers/boundary.ts";
import { announce, mayGoOn } from "../helpers/hooks.ts";
import { adapterOf, type BattleAdapter, callerOf, combatFor, NO_BATTLE } from "./adapter.ts";
import {
  type CardFields,
  cardOf,
  cardsAfter,
  forEngine,
  isTrusted,
  openCardsIn,
  scopeOf,
  type StoredCard,
} from "./card.ts";
import { commit, nextStamp } from "./commit.ts";
import { placedId } from "./copies.ts";
import { cardWrite, readersFor, withHistory } from "./posting.ts";
import { type CardWrite, hostLog, isPendingOn } from "./step-log.ts";

export interface StepRequest {
  id?: string;
  game: string;
  choice: Partial<ChoiceRequest>;
  mode: MessageMode;
  /** Overrules a warning. It counts only from a GM. */
  force?: boolean;
}

/** Dice that the table must see stop before the step lands. */
export interface Rolling {
  rolls: foundry.dice.Roll[];
  readers: string[];
}

/** With no GM, a player changes only what she owns, and nothing that the host left half written. */
function requireWritable(changes: Change[], caller: Caller): void {
  if (changes.some(({ who }) => !caller.writable(who))) throw new Refusal("MH.Table.NeedsGm");
  if (!game.user.isGM && changes.some(({ who }) => isPendingOn(hostLog, who))) throw new Refusal("MH.Saving.AwaitsGm");
}

/** The card that the choice goes on with. Only a GM takes up another's word, and only for what its author owns. */
function cardFor(choice: ChoiceRequest, sender: User.Implementation): StoredCard | null {
  const card = cardOf(game.messages.get(choice.card || amendmentId(choice.check)));
  if (choice.card && !card) throw new Refusal("MH.Table.CardGone");
  if (choice.card && card?.undone) throw new Refusal("MH.Table.AlreadyUndone");
  if (!card || (isTrusted(card.message) && game.user.isGM)) return card;
  const { author } = card.message;
  if (!sender.isGM && author !== game.user)
    throw new Refusal(game.user.isGM ? "MH.Table.Unvouched" : "MH.Table.NeedsGm");
  const owned = ({ who }: Change): boolean => Boolean(author && documentAt(who)?.testUserPermission(author, "OWNER"));
  return { ...card, history: card.history.filter(owned) };
}

/** An undo is given the cards that came after its own, and any other step its battle's open ones. */
async function readFor(
  adapter: BattleAdapter,
  choice: ChoiceRequest,
  card: StoredCard | null,
): Promise<{ state: BaseState; others: StoredCard[] }> {
  const known = card ? scopeOf(card) : { ids: [], battle: choice.battle };
  const ids = [...known.ids, choice.by, ...choice.targets];
  const battle = combatFor({ ...known, ids })?.uuid ?? NO_BATTLE;
  const undoes = card && choice.kind === "undo";
  const others = undoes ? cardsAfter(card) : openCardsIn(battle).filter(({ id }) => id !== card?.id);
  if (!undoes) ids.push(...others.flatMap((each) => scopeOf(each).ids));
  const state = await adapter.read({ ids, battle, check: choice.check, kind: choice.kind });
  state.cards = others.map(({ id, record, history }) => ({ id, record, history, latest: false }));
  if (card) state.cards.unshift({ ...forEngine(card), id: choice.card || choice.check });
  return { state, others };
}

function participantsFor(
  { engine }: BattleAdapter,
  state: BaseState,
  { record, history }: Card,
  before: StoredCard | null,
): CardFields["participants"] {
  const named = [...engine.participantsOf(record), ...history.map(({ who }) => who)];
  const known = before?.participants ?? [];
  const added = entitiesOf(state).filter(({ id }) => named.includes(id) && !known.some((each) => each.id === id));
  return [...known, ...added.map(({ id, name }) => ({ id, name }))];
}

/** The later cards whose history an undo has altered. */
const rebasedCards = (others: StoredCard[], { cards }: BaseState): CardWrite[] =>
  others.flatMap((other) => {
    const { history } = findById(cards, other.id) ?? other;
    return same(history, other.history) ? [] : withHistory(other, history);
  });

/** Gives the id of its card, if it has one. */
export async function runStep(
  request: StepRequest,
  sender: User.Implementation,
  rollLog: RollLog,
): Promise<string | Rolling> {
  const choice = readRequest(request.choice);
  if (!isOneOf(MESSAGE_MODES, request.mode)) throw new Refusal("MH.Refusal.Mode", { modes: MESSAGE_MODES.join(", ") });
  Object.assign(choice, { by: placedId(choice.by), targets: [...new Set(choice.targets.map(placedId))] });
  const before = cardFor(choice, sender);
  const adapter = await adapterOf(before?.game ?? request.game);
  const { engine } = adapter;
  const caller = callerOf(sender);
  const read = await readFor(adapter, choice, before);
  const { result, rolls } = await withDice(
    (dice) => {
      const state = engine.fork(read.state);
      return { state, ...engine.apply(state, engine.fromRequest(choice), dice, caller, request.force) };
    },
    rollLog,
    actorAt(choice.by),
    adapter.rollOf,
  );
  const { state, card, events } = result;
  const changes = netChanges(result.changes);
  if (!card && !changes.length) return "";
  requireWritable(changes, caller);
  const readers = before?.readers ?? (card?.record.discreet ? readersFor(request.mode, sender) : []);
  if (card && needsShowing(rolls)) return { rolls, readers };

  const about = { game: adapter.game, choice, user: sender };
  if (changes.length && !mayGoOn("preChange", structuredClone(changes), about)) throw new Refusal("MH.Table.Stopped");
  const stamp = nextStamp(changes.map(({ who }) => who));
  const id = card ? (before?.id ?? (amendmentId(choice.check) || foundry.utils.randomID())) : "";
  const cards = rebasedCards(read.others, state);
  if (card) {
    const last = { stamp: game.user.isGM ? stamp : hostLog.value.count, changes };
    const fields: CardFields = {
      game: adapter.game,
      record: card.record,
      participants: participantsFor(adapter, state, card, before),
      history: card.history,
      events: [...(before?.events ?? []), ...events.map((event) => ({ ...event, stamp: last.stamp }))],
      last,
      readers,
      undone: choice.kind !== "undo" ? "" : choice.option === "veto" && caller.gm ? "veto" : "undo",
    };
    cards.unshift(
      cardWrite(
        fields,
        rolls.filter((roll) => !wasShown(roll)),
        before,
        id,
      ),
    );
  }
  const battle = card?.record.battle ?? choice.battle;
  await commit({ stamp, request: looseText(request.id), game: adapter.game, battle, changes, cards });
  if (changes.length) announce("change", changes, { ...about, message: game.messages.get(id) ?? null });
  return id;
}
